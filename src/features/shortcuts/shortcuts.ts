import type { Event } from "../../state/events";
import { dispatch, getState } from "../../store/store";
import { focusBoard } from "../../ui/focus";

type Action = () => void;

const send =
  (event: Event): Action =>
  () =>
    dispatch(event);

const TAKES_EVERY_KEY = 'input[type="text"], textarea, select, [role="textbox"]';
const TAKES_ARROWS = 'input, [role="tablist"], [role="tabpanel"]';

const SINGLE_KEYS: Partial<Record<string, Action>> = {
  h: send({ kind: "hint" }),
  r: send({ kind: "restart" }),
  "?": send({ kind: "dialog", dialog: "keys" }),
};

/** The key's character; or its place, where the layout gives no Latin letter or needs Shift for digits. */
function nameOf({ key, code }: KeyboardEvent): string {
  const typed = key.normalize("NFKC").toLowerCase();
  if (/^[a-z\d?]$/.test(typed)) return typed;
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? key;
}

function actionFor(event: KeyboardEvent, within: (selector: string) => boolean): Action | undefined {
  const name = nameOf(event);
  if (event.altKey || within(TAKES_EVERY_KEY)) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (name === "z") return send({ kind: event.shiftKey ? "redo" : "undo" });
    return name === "y" ? send({ kind: "redo" }) : undefined;
  }
  if (name === "Escape") return getState().held && send({ kind: "put-back" });
  if (name.startsWith("Arrow")) {
    return within(TAKES_ARROWS) ? undefined : () => focusBoard(/Left|Up/.test(name) ? -1 : 1);
  }
  if (event.repeat || !getState().settings.shortcuts) return undefined;
  return /^[1-6]$/.test(name) ? send({ kind: "choose", peg: Number(name) - 1 }) : SINGLE_KEYS[name];
}

function handleKey(event: KeyboardEvent): void {
  const { target } = event;
  if (event.defaultPrevented || getState().dialog) return;
  const action = actionFor(
    event,
    (selector) => target instanceof Element && target.closest(selector) !== null,
  );
  if (!action) return;
  event.preventDefault();
  action();
  // The key may have removed the button that had the focus.
  if (target instanceof HTMLButtonElement) requestAnimationFrame(() => target.isConnected || focusBoard());
}

export function listenForShortcuts(): void {
  window.addEventListener("keydown", handleKey);
}
