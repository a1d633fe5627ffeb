import { forget, type Stored, stored } from "../lib/storage";

export const session = stored<{ token: string; userId: string } | null>("session", null);

/** Keys of what a user keeps in this browser. They outlive an expired token, and no other user's pages read them. */
export const ownKey = (name: string) => `user.${session.value?.userId}.${name}`;

export const own = <T>(name: string, fallback: T): Stored<T> => stored(ownKey(name), fallback);

/** Runs a call that ends the session, and removes what the user kept here even if the token had lapsed already. */
export async function leaveAfter(call: () => Promise<unknown>): Promise<void> {
  const keys = ownKey("");
  await call();
  forget(keys);
  session.value = null;
}
