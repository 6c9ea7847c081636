import { at, samePosition } from "../../engine/position";
import type { Solver } from "../../engine/solver";
import { objectionTo } from "../../game/advice";
import { hasMoves } from "../../game/game";
import { isInFirstChapter, levelOf } from "../../game/levels";
import { planAlong } from "../../game/plan";
import { wasTried } from "../../game/shelf";
import { moveAt } from "../../game/timeline";
import type { LevelsText } from "../../i18n/en/levels";
import type { Catalog } from "../../i18n/load";
import type { Derived } from "../../state/derived";
import { isSecret, linkedPanel } from "../../state/queries";
import type { Player } from "./lines";

/** A level of the first chapter asks where disk 1 goes, so a wrong answer hears why at once. */
function wrongAnswer({ game }: Derived, solver: Solver, { aim }: LevelsText): string | undefined {
  if (game.cursor !== 1n) return undefined;
  const move = moveAt(game.timeline, 1n);
  const blocked = objectionTo(move, game.puzzle.start, solver)?.steps.at(-1);
  return blocked && move.disk === 1 ? aim.wrongAnswer(blocked.disk, blocked.to) : undefined;
}

/** What the largest disk that is not home needs. The moves that get it there are left to the player. */
function aimLine({ position }: Derived, solver: Solver, { aim }: LevelsText): string | undefined {
  const [step] = planAlong(solver.pathFrom(position));
  if (!step) return undefined;
  const { disk, to, gatherOn } = step;
  const largest = position.length;
  const task = gatherOn === undefined ? aim.canGoHome(disk) : aim.needs(disk, to);
  if (disk < largest) return `${aim.forget(disk + 1, largest)} ${task}`;
  return gatherOn !== undefined && disk > 2 ? aim.waits(disk, to, gatherOn) : task;
}

/** The level's idea that is true of the board now, if one is. */
export function ideaLine(state: Derived, { levels: text }: Catalog, player: Player): string | undefined {
  const { game, position, shelf, solver } = state;
  const level = levelOf(game);
  if (!level || !solver || isSecret(state) || player.isRacing || linkedPanel(state) || game.result)
    return undefined;
  // The very first screen has one sentence, which is the rule.
  if (player.isNewcomer && level === 2 && !hasMoves(game)) return undefined;
  const { start, tried, always } = at(text.ideas, level - 1);
  if (!isInFirstChapter(game)) return tried && wasTried(shelf, game) ? tried : always;
  if (samePosition(position, game.puzzle.start)) return start;
  return wrongAnswer(state, solver, text) ?? aimLine(state, solver, text);
}

/** Whether the last move is worth hearing the idea for: it was the first, or it brought the largest stray disk home. */
export function ideaIsNew({ message, game, position }: Derived): boolean {
  if (message.kind !== "moved" || !isInFirstChapter(game)) return false;
  const from = message.move.disk - 1;
  return game.cursor === 1n || samePosition(position.slice(from), game.puzzle.goal.slice(from));
}
