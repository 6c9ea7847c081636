import type { Game, Run, Subject } from "./game";
import { levelOf } from "./levels";

/** What a tick is given for: a level, as `level-3`, or a puzzle of the day, as its date. */
export type DoneId = string;

export const doneIdOfLevel = (level: number): DoneId => `level-${level}`;

function doneIdOf(subject: Subject): DoneId | undefined {
  const level = levelOf(subject);
  return level ? doneIdOfLevel(level) : subject.daily;
}

/** The ticks that these games and runs have earned. */
export function doneIn(games: readonly Game[], runs: readonly Run[] = []): DoneId[] {
  return [...games.filter(({ result }) => result), ...runs].flatMap((subject) => doneIdOf(subject) ?? []);
}
