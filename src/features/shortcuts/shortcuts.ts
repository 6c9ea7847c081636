import { restart } from "../../store/games";
import { hint } from "../../store/help";
import { redo, undo } from "../../store/history";
import { choosePeg, putBack } from "../../store/moving";
import { getState, setState } from "../../store/state";
import { afterPaint } from "../../store/trailing";
import { focusBoard } from "../../ui/focus";

type Action = () => void;

const TAKES_EVERY_KEY = 'input[type="text"], textarea, select, dialog';
const TAKES_ARROWS = 'input, [role="tablist"], [role="tabpanel"], [popover]';

const SINGLE_KEYS: Partial<Record<string, Action>> = {
  h: hint,
  r: restart,
  "?": () => setState({ dialog: "keys" }),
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
    if (name === "z") return event.shiftKey ? redo : undo;
    return name === "y" ? redo : undefined;
  }
  if (name === "Escape") return getState().held && putBack;
  if (name.startsWith("Arrow")) {
    return within(TAKES_ARROWS) ? undefined : () => focusBoard(/Left|Up/.test(name) ? -1 : 1);
  }
  if (event.repeat || !getState().settings.shortcuts) return undefined;
  return /^[1-6]$/.test(name) ? () => choosePeg(Number(name) - 1) : SINGLE_KEYS[name];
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
  afterPaint(() => {
    if (target instanceof Element && !target.isConnected) focusBoard();
  });
}

export function listenForShortcuts(): () => void {
  window.addEventListener("keydown", handleKey);
  return () => window.removeEventListener("keydown", handleKey);
}
