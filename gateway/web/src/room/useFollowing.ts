import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * Each time that `moment` changes, brings the newest words into view, with as much as fits of what is below them.
 * The focus is moved only on arrival, or when its element has gone.
 */
export function useFollowing(room: RefObject<HTMLElement | null>, moment: string): void {
  const arrived = useRef(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the moment stands for what is on the page
  useEffect(() => {
    const find = (selector: string) => room.current?.querySelector<HTMLElement>(selector);
    const words = find(".newest .words");
    find(".next")?.scrollIntoView({ block: "end" });
    find(".conversation > :last-child")?.scrollIntoView({ block: "nearest" });
    if (!arrived.current || document.activeElement?.matches("body, :disabled")) {
      // On a touch screen the keyboard would come up over the question.
      const goesOn = arrived.current && matchMedia("(pointer: fine)").matches;
      ((goesOn && find(".next :is(textarea, a.primary)")) || words)?.focus({ preventScroll: true });
    }
    arrived.current = true;
  }, [moment]);
}
