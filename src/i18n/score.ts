import { isProved } from "../engine/optimum";
import { isLesson, optimumShown, type Derived } from "../state/derived";
import type { ClearText } from "./en/clear";

/** The score of the game that has just ended on the board. A second try's clock timed only a part of it. */
export function scoreLine(state: Derived, text: ClearText): string {
  const { cursor, clock, origin, puzzle } = state.game;
  return text.score(cursor, origin ? 0 : clock.elapsed, optimumShown(state), isProved(puzzle));
}

/** Why the clear on the board sets no record, if it sets none. */
export function noRecordLine(state: Derived, text: ClearText): string | undefined {
  const { game, mode } = state;
  if (game.origin)
    return text.secondTry(mode.kind === "second-try" ? mode.reviewed.result?.moves : undefined);
  if (isLesson(state)) return text.afterLesson;
  if (!game.assisted) return undefined;
  return game.daily ? text.assistedDaily : text.assisted;
}
