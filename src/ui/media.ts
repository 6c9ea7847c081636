const SIDEWAYS = matchMedia("(min-width: 560px) and (max-height: 479px)");
const UPRIGHT = matchMedia("(max-width: 759px)");

export const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
export const FINGER = matchMedia("(pointer: coarse)");

/**
 * Style sheets cannot share a media query, so the breakpoints stand here once. They read
 * `data-compact`, which a small window has, as `upright` or `sideways`.
 */
export function followWindowSize(): void {
  function apply(): void {
    const { dataset } = document.documentElement;
    if (SIDEWAYS.matches || UPRIGHT.matches) dataset.compact = SIDEWAYS.matches ? "sideways" : "upright";
    else delete dataset.compact;
  }
  for (const query of [SIDEWAYS, UPRIGHT]) query.addEventListener("change", apply);
  apply();
}

/** The board keeps its touches from the browser, which then takes a moved focus for the keyboard's, and rings it. */
export function followTouch(): void {
  const mark = (touched: boolean): boolean =>
    document.documentElement.toggleAttribute("data-touched", touched);
  window.addEventListener("pointerdown", ({ pointerType }) => mark(pointerType !== "mouse"), {
    capture: true,
  });
  window.addEventListener("keydown", () => mark(false), { capture: true });
}
