import { at, towerPeg } from "../../engine/position";
import { nothingToSolve } from "../../engine/puzzle";
import type { Advice } from "../../game/advice";
import { hasMoves, reachedIn } from "../../game/game";
import { levelOf } from "../../game/levels";
import type { PlanStep } from "../../game/plan";
import { beatAt } from "../../game/trick";
import { describe, describeIf } from "../../i18n/describe";
import type { CoachText } from "../../i18n/en/coach";
import type { MessageText } from "../../i18n/en/message";
import type { Catalog } from "../../i18n/load";
import { scoreLine } from "../../i18n/score";
import type { Derived } from "../../state/derived";
import type { Message } from "../../state/message";
import { faultAhead, hasLeftClear, isCoached, isLookingBack, wrongPeg } from "../../state/queries";

export function complaintIn(message: Message, text: MessageText): string | undefined {
  return describeIf(text.slips, message) ?? describeIf(text.troubles, message);
}

/** The words for any message but a narration, which is only spoken. */
export function remarkOn(message: Message, text: MessageText): string | undefined {
  return complaintIn(message, text) ?? describeIf(text.remarks, message);
}

/** What matters about the board as it stands, and takes the place of its goal. */
export function situation(state: Derived, { message: text, clear, coach }: Catalog): string | undefined {
  const { mode, game, cleared } = state;
  const fault = faultAhead(state);
  if (fault?.violation) return text.illegal(Number(fault.cursor) + 1, fault.violation);
  if (fault) return text.wasted;
  if (mode.kind === "watching") {
    if (mode.source === "trick") return at(coach.trick, beatAt(game.cursor));
    return mode.source === "run" && cleared ? scoreLine(state, clear) : text.watching[mode.source];
  }
  if (nothingToSolve(game.puzzle)) return text.nothingToSolve;
  if (cleared || state.advice) return undefined;
  if (isLookingBack(state) && state.message.kind !== "stepped")
    return text.lookingBack(game.cursor, reachedIn(game));
  if (hasLeftClear(state)) return text.beforeClear;
  const peg = wrongPeg(state);
  if (peg !== undefined) return text.wrongPeg(peg, game.puzzle.goal[0] ?? peg);
  return mode.kind === "second-try" ? text.secondTry : undefined;
}

export function goalLine({ game }: Derived, { message: text }: Catalog): string {
  return text.goal(towerPeg(game.puzzle.goal));
}

/** What the words depend on, of all that the player has done before. */
export interface Player {
  /** They have yet to clear a puzzle. */
  readonly isNewcomer: boolean;
  /** They have cleared this one at its optimum, and need no tutor. */
  readonly isRacing: boolean;
}

/** Before the first move, the rule, unless the player can be taken to know it. */
export function ruleLine(
  { game }: Derived,
  { message: text }: Catalog,
  { isNewcomer }: Player,
): string | undefined {
  const { rules } = game.puzzle;
  const isNew = isNewcomer || (rules !== "classic" && !levelOf(game));
  return isNew && !hasMoves(game) ? text.ruleInWords[rules] : undefined;
}

export function adviceLine(advice: Advice, text: CoachText): string {
  if (advice.kind === "wasted") return describe(text.wastes, advice.waste);
  const last = advice.steps.at(-1);
  return last ? text.reason(last, advice.steps.at(-2)) : text.noRule(advice.move);
}

/** A chain that is too long for a phone keeps its ends. The gap is undefined. */
export function folded(steps: readonly PlanStep[]): readonly (PlanStep | undefined)[] {
  const room = steps.some(({ via }) => via !== undefined) ? 3 : 5;
  return steps.length <= room ? steps : [steps[0], undefined, ...steps.slice(-Math.max(2, room - 2))];
}

export function coachWarning(state: Derived, { coach }: Catalog): string | undefined {
  const { game } = state;
  return isCoached(state) && hasMoves(game) && !game.assisted && !game.result ? coach.coachCounts : undefined;
}
