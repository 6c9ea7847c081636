import type { Event, Stamp } from "./events";
import {
  again,
  challenge,
  forgetClears,
  leave,
  openDay,
  restart,
  resume,
  retry,
  review,
  setDisks,
  start,
  takeUp,
  watch,
} from "./games";
import { askFor, stepRecursion, markAssisted, tableChanged } from "./help";
import { advance, goTo, pause, play, redo, seek, undo } from "./history";
import { choose, drop, grab, makeMove, putBack } from "./moving";
import type { State } from "./state";
import { catchUp, setAway } from "./tabs";
import { introduce, showTrick, yieldTrick } from "./trick";
import { adoptSettings, changeSettings, openDialog, openPanel, toggleSheet } from "./window";

/** The only way that the state changes. */
export function step(state: State, event: Event & Stamp): State {
  const dated = state.today === event.day ? state : { ...state, today: event.day };
  return apply(yieldTrick(dated, event), event);
}

function apply(state: State, event: Event & Stamp): State {
  switch (event.kind) {
    case "choose":
      return choose(state, event.peg, event);
    case "grab":
      return grab(state, event.disk, event);
    case "drop":
      return drop(state, event.peg, event);
    case "put-back":
      return putBack(state);
    case "move":
      return makeMove(state, event.move, event);

    case "undo":
      return undo(state, event);
    case "redo":
      return redo(state, event);
    case "play":
      return play(state, event);
    case "pause":
      return pause(state);
    case "seek":
      return seek(state, event.cursor, event);
    case "advance":
      return advance(state, event.cursor, event);
    case "go-to":
      return goTo(state, event.typed, event);

    case "hint":
    case "solve":
      return askFor(state, event.kind, event);
    case "show-spoilers":
      return markAssisted(state, event);
    case "show-trick":
      return showTrick(state, event);
    case "again":
      return again(state, event.coached, event);
    case "step-recursion":
      return stepRecursion(state, event.done, event);
    case "review":
      return review(state, event.move, event);
    case "retry":
      return retry(state, event.move, event);

    case "start":
      return start(state, event.subject, event);
    case "take-up":
      return introduce(takeUp(state, event.subject, event), event);
    case "open-day":
      return openDay(state, event.daily, event);
    case "forget-clears":
      return forgetClears(state, event);
    case "challenge":
      return challenge(state, event);
    case "restart":
      return restart(state, event);
    case "leave":
      return leave(state, event);
    case "set-disks":
      return setDisks(state, event.typed, event);
    case "resume":
      return resume(state, event.id, event);
    case "watch":
      return watch(state, event.show, event);

    case "settings":
      return changeSettings(state, event.change);
    case "panel":
      return openPanel(state, event.panel, event);
    case "dialog":
      return openDialog(state, event.dialog, event);
    case "toggle-sheet":
      return toggleSheet(state, event);
    case "roles":
      return { ...state, roles: event.roles };

    case "say":
      return { ...state, message: event.message };
    case "notice":
      return { ...state, notice: event.message };
    case "table":
      return tableChanged(state, event.table, event);
    case "found":
      return catchUp(state, event, event);
    case "found-settings":
      return adoptSettings(state, event.settings, event);
    case "away":
      return setAway(state, event.away, event);
  }
}
