import type { Subject } from "../game/game";
import { levelOf } from "../game/levels";
import type { NamesText } from "./en/names";

/** What a puzzle is called: in brief, and what can be added to that. */
export function nameOf(subject: Subject, names: NamesText): [short: string, detail: string] {
  const { puzzle, daily } = subject;
  if (daily) return [names.day(daily), names.daily];
  const level = levelOf(subject);
  return level
    ? [names.level(level), names.levels[level - 1] ?? ""]
    : [names.disks(puzzle.start.length), names.layout(puzzle)];
}

export function fullNameOf(subject: Subject, names: NamesText): string {
  return nameOf(subject, names).join(" · ");
}
