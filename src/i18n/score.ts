import { isProved } from "../engine/optimum";
import { optimumShown, type Derived } from "../state/derived";
import type { ClearText } from "./en/clear";

/** The score of the game that has just ended on the board. A second try's clock timed only a part of it. */
export function scoreLine(state: Derived, text: ClearText): string {
  const { cursor, clock, origin, puzzle } = state.game;
  return text.score(cursor, origin ? 0 : clock.elapsed, optimumShown(state), isProved(puzzle));
}
