const LONGEST_AUTOMATIC_WAIT_SECONDS = 60;

/** A failure with a stable reason. Status 0 means that no reply arrived. */
export class Problem extends Error {
  constructor(
    readonly reason: string,
    detail: string,
    readonly status = 400,
    readonly retryAfterSeconds = 0,
  ) {
    super(detail);
  }
}

export const unreachable = () =>
  new Problem("UNREACHABLE", "Greenroom cannot be reached. Check your connection, and that it is running.", 0);

export async function problemOf(response: Response): Promise<Problem> {
  // A proxy in front of the gateway answers with pages of its own.
  const body = await response.json().catch(() => null);
  const detail = body?.detail ?? `The server answered ${response.status}. Try again in a moment.`;
  return new Problem(
    body?.reason ?? "UNEXPECTED",
    detail,
    response.status,
    Number(response.headers.get("Retry-After")),
  );
}

/** Whether sending the same request again soon may work. */
export function canPass(error: unknown): boolean {
  return (
    error instanceof Problem &&
    [0, 429, 502, 503, 504].includes(error.status) &&
    error.retryAfterSeconds <= LONGEST_AUTOMATIC_WAIT_SECONDS
  );
}

export function retryDelayMs(failures: number, error: unknown): number {
  const asked = error instanceof Problem ? error.retryAfterSeconds * 1000 : 0;
  return (asked || Math.min(500 * 2 ** failures, 5000)) * (1 + Math.random() / 4);
}
