import { movesPerSecond } from "../../game/pace";
import { MAX_STARS } from "../../game/stars";
import { describeIf } from "../../i18n/describe";
import type { Catalog } from "../../i18n/load";
import { noRecordLine, scoreLine } from "../../i18n/score";
import { nameOnBoard } from "../../i18n/subject";
import { clearShown, isLesson, starsShown, type Derived } from "../../state/derived";
import { isShowingTrick, paceOf } from "../../state/queries";
import { ideaIsNew, ideaLine } from "./idea";
import {
  adviceLine,
  coachWarning,
  folded,
  goalLine,
  remarkOn,
  ruleLine,
  situation,
  type Player,
} from "./lines";

type Sentences = (string | undefined | false)[];

function clearSpoken(state: Derived, { clear, names }: Catalog): Sentences {
  const stars = starsShown(state);
  return [
    isLesson(state) ? clear.lesson : clear.cleared,
    !!stars && `${names.stars(stars, MAX_STARS)}.`,
    scoreLine(state, clear),
    noRecordLine(state, clear),
  ];
}

/** The move comes first, since the listener may not wait for the reason. */
function adviceSpoken({ advice }: Derived, { coach, message }: Catalog): Sentences {
  if (!advice) return [];
  if (advice.kind === "wasted") return [adviceLine(advice, coach), `${coach.takeBack}.`];
  const { move, steps } = advice;
  return [
    message.instruction(move),
    steps.length > 1 ? coach.chain(folded(steps)) : adviceLine(advice, coach),
  ];
}

function boardSpoken(state: Derived, text: Catalog, player: Player): Sentences {
  const { message, advice } = state;
  if (clearShown(state)) return clearSpoken(state, text);
  const opened = message.kind === "opened" || message.kind === "resumed";
  return [
    opened && `${nameOnBoard(state, text.names).join(", ")}.`,
    opened && goalLine(state, text),
    opened && ruleLine(state, text, player),
    situation(state, text),
    ...adviceSpoken(state, text),
    coachWarning(state, text),
    !advice && (opened || ideaIsNew(state)) && ideaLine(state, text, player),
  ];
}

/** Speech keeps up with playback only at its slowest, and in few words. */
function playbackSpoken(state: Derived, { message: text }: Catalog): string {
  const { message } = state;
  const isSlow = movesPerSecond(paceOf(state)) < 1;
  return isSlow && message.kind === "moved"
    ? text.inBrief(message.move)
    : text.narrations.playing({ kind: "playing" });
}

/** All that a screen reader says of the last event: what happened, and then what is new on the board. */
export function speech(state: Derived, text: Catalog, player: Player): Sentences {
  const { message, notice } = state;
  if (isShowingTrick(state)) return [situation(state, text)];
  if (state.playing) return [playbackSpoken(state, text)];
  const told = describeIf(text.message.narrations, message);
  const boardChanged = told !== undefined && !["lifted", "put-back", "reviewed"].includes(message.kind);
  return [
    told ?? remarkOn(message, text.message),
    ...(boardChanged ? boardSpoken(state, text, player) : []),
    notice && remarkOn(notice, text.message),
  ];
}
