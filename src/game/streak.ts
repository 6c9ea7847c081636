import { dayAt, dayBefore, type Day } from "./day";
import type { Game, Run, Subject } from "./game";
import { sameSubject, wasPlayed } from "./shelf";

/** The day on which a puzzle was first taken up. A Restart after midnight does not change it. */
export function firstDayAt(subject: Subject, games: readonly Game[], today: Day): Day {
  return games
    .filter((game) => sameSubject(game, subject) && (game.begunOn ?? wasPlayed(game)))
    .map((game) => game.begunOn ?? dayAt(game.playedAt))
    .reduce((first, day) => (day < first ? day : first), today);
}

/** For a run that was stored without its day: the best guess, from its times and this time zone. */
export function withFirstDay(run: Run): Run {
  if (!run.daily || run.begunOn) return run;
  return { ...run, begunOn: dayAt(Math.max(0, run.clearedAt - run.time)) };
}

export function countsForStreak({ daily, begunOn }: Run | Game): boolean {
  return daily !== undefined && begunOn !== undefined && begunOn <= daily;
}

/** The days whose puzzle was begun no later than that day, and cleared without help. */
export function streakDays(runs: readonly Run[]): Set<Day | undefined> {
  return new Set(runs.filter(countsForStreak).map(({ daily }) => daily));
}

/** How many such days there are in a row. Today's may still be waiting. */
export function streakOf(runs: readonly Run[], today: Day): number {
  const days = streakDays(runs);
  let streak = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) streak++;
  return streak;
}
