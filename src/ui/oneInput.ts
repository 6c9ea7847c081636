// One input does one thing: a control that appears under a double tap, or under a held key, ignores it.

const DOUBLE_PRESS_MS = 400;
/** How far apart the two presses of a double one may land. */
const REACH = { mouse: 5, finger: 20 };
const CONTROL = 'button, a, input, label, summary, dialog, [role="option"], [data-board], [data-single]';
/** A second press on one of these would undo the first. */
const SWITCH = "[aria-expanded], [aria-pressed], [data-playing], [data-single]";

export function distanceBetween(a: PointerEvent, b: PointerEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

function controlAt({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}

function isDouble(first: PointerEvent, second: PointerEvent): boolean {
  const reach = REACH[second.pointerType === "mouse" ? "mouse" : "finger"];
  return second.timeStamp - first.timeStamp < DOUBLE_PRESS_MS && distanceBetween(first, second) < reach;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function listen<Type extends keyof WindowEventMap>(
  type: Type,
  hear: (event: WindowEventMap[Type]) => void,
): void {
  window.addEventListener(type, hear, { capture: true });
}

function guardPresses(): void {
  let last: { press: PointerEvent; control: Element | null } | undefined;
  let stray = false;
  listen("pointerdown", (press) => {
    const control = controlAt(press);
    stray = last !== undefined && control !== last.control && isDouble(last.press, press);
    if (stray) ignore(press);
    else last = { press, control };
  });
  listen("mousedown", (event) => stray && ignore(event));
  listen("click", (click) => {
    // `detail` counts the presses in a row, and is 0 for a key.
    const switchesBack = click.detail > 1 && controlAt(click)?.matches(SWITCH);
    if ((stray && click.detail > 0) || switchesBack) ignore(click);
  });
}

function guardHeldKeys(): void {
  let pressedOn: EventTarget | null = null;
  listen("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    if (!event.repeat) pressedOn = event.target;
    else if (event.target !== pressedOn || controlAt(event)?.matches(SWITCH)) ignore(event);
  });
}

export function guardInputs(): void {
  guardPresses();
  guardHeldKeys();
}
