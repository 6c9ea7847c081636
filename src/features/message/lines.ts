import { towerPeg } from "../../engine/position";
import { nothingToSolve } from "../../engine/puzzle";
import { refusal } from "../../engine/rules";
import { hasMoves } from "../../game/game";
import { levelOf } from "../../game/levels";
import { describeIf } from "../../i18n/describe";
import type { Catalog } from "../../i18n/load";
import { scoreLine } from "../../i18n/score";
import { clearShown, type Derived } from "../../state/derived";
import { faultAhead, isCoached, isSecret, wrongPeg } from "../../state/queries";
import { FINGER } from "../../ui/media";

/** Until this level, a newcomer is told the rule before the idea. */
const LAST_FIRST_LEVEL = 2;

/** What matters about the board as it stands, and takes the place of its goal. */
export function situation(state: Derived, { message: text, clear }: Catalog): string | undefined {
  const { mode, game, hint, cleared } = state;
  const fault = faultAhead(state);
  if (fault) {
    const refused = refusal(game.puzzle, state.position, fault);
    return refused ? text.slips.refused({ kind: "refused", refusal: refused }) : text.wasted;
  }
  if (mode.kind === "watching")
    return mode.source === "run" && cleared ? scoreLine(state, clear) : text.watching[mode.source];
  if (nothingToSolve(game.puzzle)) return text.nothingToSolve;
  if (hint) return text.hint(hint);
  const peg = wrongPeg(state);
  if (peg !== undefined) return text.wrongPeg(peg, game.puzzle.goal[0] ?? peg);
  return mode.kind === "second-try" && !cleared ? text.secondTry : undefined;
}

export function goalLine({ game }: Derived, { message: text }: Catalog): string {
  return text.goal(towerPeg(game.puzzle.goal));
}

export function howToBegin({ game }: Derived, { message: text }: Catalog): string | undefined {
  return hasMoves(game) ? undefined : text.begin[FINGER.matches ? "tap" : "click"];
}

/** The rule at first, and a level's idea as soon as the rule can be taken as known. */
export function advice(state: Derived, { message: text, levels }: Catalog): string | undefined {
  const { game } = state;
  const level = isSecret(state) ? undefined : levelOf(game);
  if (level && (hasMoves(game) || level > LAST_FIRST_LEVEL)) return levels.ideas[level - 1];
  return hasMoves(game) ? undefined : text.ruleInWords[game.puzzle.rules];
}

export function coachWarning(state: Derived, { coach }: Catalog): string | undefined {
  const { game } = state;
  return isCoached(state) && hasMoves(game) && !game.assisted && !game.result ? coach.coachCounts : undefined;
}

/** What the eye has just seen. */
export function narration(state: Derived, { message: text, clear }: Catalog): string | undefined {
  const told = describeIf(text.narrations, state.message);
  return clearShown(state) ? `${told ?? ""} ${clear.cleared} ${scoreLine(state, clear)}` : told;
}
