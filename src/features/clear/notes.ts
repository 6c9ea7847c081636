import { dayBefore } from "../../game/day";
import type { Run, Score } from "../../game/game";
import { chapterEndedBy, isInFirstChapter } from "../../game/levels";
import { AVERAGED_RUNS, differenceOf, type Standing } from "../../game/runs";
import { countsForStreak, streakOf } from "../../game/streak";
import type { ClearText } from "../../i18n/en/clear";
import type { Catalog } from "../../i18n/load";
import { noRecordLine } from "../../i18n/score";
import { withStreak } from "../../i18n/subject";
import type { Derived } from "../../state/derived";
import { isSecret } from "../../state/queries";
import { isRunUnsaved } from "../../store/runs";

export interface Note {
  readonly words: string;
  /** Whether it is news to celebrate. */
  readonly isGood?: boolean;
}

/** The streak that this clear belongs to: today's puzzle has one, and so has yesterday's past midnight. */
export function streakAt({ game, today }: Derived, runs: readonly Run[]): number {
  const isCurrent = game.daily === today || game.daily === dayBefore(today);
  return isCurrent && !game.assisted && countsForStreak(game) ? streakOf(runs, today) : 0;
}

/** How the game stands in the records. */
function inRecords(
  state: Derived,
  { run, difference, isRecord }: Standing,
  text: ClearText,
): Note | undefined {
  const { game, today } = state;
  const noRecord = noRecordLine(state, text);
  if (noRecord) return { words: noRecord };
  if (run && isRunUnsaved(run.id)) return { words: text.unsaved };
  if (difference) return { words: text.againstBest(difference), isGood: isRecord };
  return run && game.daily === today ? { words: text.tomorrow } : undefined;
}

function againstRival({ game }: Derived, score: Score, text: ClearText): Note | undefined {
  const { rival, assisted } = game;
  if (!rival || assisted) return undefined;
  const { moves, time } = differenceOf(score, rival);
  return { words: text.againstRival({ moves, time: rival.time && time }) };
}

/** What the clear tells beside the score. */
export function notesOn(
  state: Derived,
  score: Score,
  standing: Standing,
  streak: number,
  { clear, names }: Catalog,
): Note[] {
  const [{ daily }, { average }] = [state.game, standing];
  return [
    daily && streak > 0
      ? { words: withStreak(names.dayInFull(daily), streak, names), isGood: streak > 1 }
      : undefined,
    againstRival(state, score, clear),
    inRecords(state, standing, clear),
    average ? { words: clear.average(AVERAGED_RUNS, average) } : undefined,
  ].filter((note) => note !== undefined);
}

/** Said once, to someone who has come by the levels. The first chapter ends only with the trick, so with no waste. */
export function milestoneAt(
  state: Derived,
  score: Score,
  { best }: Standing,
  { levels }: Catalog,
): string | undefined {
  const { game, minMoves } = state;
  const chapter = chapterEndedBy(game);
  if (chapter === undefined || game.assisted || game.rival || isSecret(state)) return undefined;
  const endsChapter = ({ moves }: Score): boolean => !isInFirstChapter(game) || moves === minMoves;
  return endsChapter(score) && !(best && endsChapter(best)) ? levels.chapterEnds[chapter] : undefined;
}
