import { samePuzzle } from "../../engine/puzzle";
import { dayBefore } from "../../game/day";
import { runIdOf, type Run, type Score } from "../../game/game";
import { chapterEndedBy, isInFirstChapter } from "../../game/levels";
import { differenceFromBest } from "../../game/runs";
import { countsForStreak, streakOf } from "../../game/streak";
import type { ClearText } from "../../i18n/en/clear";
import type { Catalog } from "../../i18n/load";
import { withStreak } from "../../i18n/subject";
import { isLesson, type Derived } from "../../state/derived";
import { isSecret } from "../../state/queries";
import { isRunUnsaved } from "../../store/runs";

/** The streak that this clear belongs to: today's puzzle has one, and so has yesterday's past midnight. */
export function streakAt({ game, today }: Derived, runs: readonly Run[]): number {
  const isCurrent = game.daily === today || game.daily === dayBefore(today);
  return isCurrent && !game.assisted && countsForStreak(game) ? streakOf(runs, today) : 0;
}

/** How the game stands in the records. A run that storage refused is not among them. */
function standing(state: Derived, score: Score, runs: readonly Run[], text: ClearText): string | undefined {
  const { game, mode, today } = state;
  if (mode.kind === "second-try") return text.secondTry(mode.reviewed.result?.moves);
  if (game.assisted) return isLesson(state) ? text.afterLesson : text.assisted;
  const run = runs.find(({ id }) => id === runIdOf(game, score));
  if (!run) return undefined;
  if (isRunUnsaved(run.id)) return text.unsaved;
  const difference = differenceFromBest(run, runs);
  if (difference) return text.againstBest(difference);
  return game.daily === today ? text.tomorrow : undefined;
}

function againstRival({ game }: Derived, { moves, time }: Score, text: ClearText): string | undefined {
  const { rival, assisted } = game;
  if (!rival || assisted) return undefined;
  return text.againstRival({ moves: moves - rival.moves, time: rival.time && time - rival.time });
}

/** What the card tells beside the score. */
export function notesOn(
  state: Derived,
  score: Score,
  runs: readonly Run[],
  { clear, names }: Catalog,
): string[] {
  const { daily } = state.game;
  return [
    daily && withStreak(names.dayInFull(daily), streakAt(state, runs), names),
    againstRival(state, score, clear),
    standing(state, score, runs, clear),
  ].filter((note) => note !== undefined);
}

/** Said once, to someone who has come by the levels. The first chapter ends only with the trick, so with no waste. */
export function milestoneAt(
  state: Derived,
  score: Score,
  runs: readonly Run[],
  { levels }: Catalog,
): string | undefined {
  const { game, minMoves } = state;
  const chapter = chapterEndedBy(game);
  if (chapter === undefined || game.assisted || game.rival || isSecret(state)) return undefined;
  const endsChapter = ({ moves }: Score): boolean => !isInFirstChapter(game) || moves === minMoves;
  const others = runs.filter((run) => run.id !== runIdOf(game, score) && samePuzzle(run.puzzle, game.puzzle));
  return endsChapter(score) && !others.some(endsChapter) ? levels.chapterEnds[chapter] : undefined;
}
