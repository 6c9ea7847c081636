import type { Subject } from "../game/game";
import { levelOf } from "../game/levels";
import { isOnFirstPuzzle } from "../state/queries";
import type { State } from "../state/state";
import type { NamesText } from "./en/names";

type Name = [short: string, detail?: string];

/** What a puzzle is called: in brief, and what can be added to that. */
export function nameOf(subject: Subject, names: NamesText): Name {
  const { puzzle, daily } = subject;
  if (daily) return [names.day(daily), names.daily];
  const level = levelOf(subject);
  return level
    ? [names.level(level), names.levels[level - 1]]
    : [names.disks(puzzle.start.length), names.layout(puzzle)];
}

export function fullNameOf(subject: Subject, names: NamesText): string {
  return nameOf(subject, names).join(" · ");
}

/** A first visit is to level 2, whose number would read as if a level had been skipped. */
export function nameOnBoard(state: State, names: NamesText): Name {
  const { mode, game } = state;
  if (mode.kind === "watching") return [names.watched[mode.source]];
  const [short, detail = short] = nameOf(game, names);
  return levelOf(game) === 2 && isOnFirstPuzzle(state) ? [detail] : [short, detail];
}

/** One day is no streak yet. */
export function withStreak(words: string, streak: number, names: NamesText): string {
  return streak > 1 ? `${words} · ${names.streak(streak)}` : words;
}
