import { useSyncExternalStore } from "react";

const SIDEWAYS = matchMedia(
  "(min-width: 480px) and (max-height: 479px), (min-width: 560px) and (max-width: 859px) and (orientation: landscape)",
);
const UPRIGHT = matchMedia("(max-width: 859px)");

export const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
export const FINGER = matchMedia("(pointer: coarse)");

type Compact = "upright" | "sideways" | undefined;

function compactness(): Compact {
  if (SIDEWAYS.matches) return "sideways";
  return UPRIGHT.matches ? "upright" : undefined;
}

function onResize(listener: () => void): () => void {
  for (const query of [SIDEWAYS, UPRIGHT]) query.addEventListener("change", listener);
  return () => [SIDEWAYS, UPRIGHT].forEach((query) => query.removeEventListener("change", listener));
}

/** How a small window is held. A large one is neither. */
export function useCompact(): Compact {
  return useSyncExternalStore(onResize, compactness);
}

/** Style sheets cannot share a media query, so the breakpoints stand here once, and they read `data-compact`. */
export function followWindowSize(): void {
  function apply(): void {
    const [{ dataset }, compact] = [document.documentElement, compactness()];
    if (compact) dataset.compact = compact;
    else delete dataset.compact;
  }
  onResize(apply);
  apply();
}

/** Tells style sheets what was used last: the pegs' digits are for the keys, and no focus ring follows a finger. */
export function followInput(): void {
  function mark(input: "keys" | "mouse" | "touch"): void {
    const { dataset } = document.documentElement;
    if (dataset.input !== input) dataset.input = input;
  }
  window.addEventListener(
    "pointerdown",
    ({ pointerType }) => mark(pointerType === "mouse" ? "mouse" : "touch"),
    {
      capture: true,
    },
  );
  window.addEventListener("keydown", () => mark("keys"), { capture: true });
}
