/** A date on the player's own calendar, as `2026-12-25`. Days sort as text. */
export type Day = string;

const DAY_MS = 86_400_000;

/** Its midnight in UTC, where every day is equally long. */
export function dateOf(day: Day): Date {
  return new Date(`${day}T00:00Z`);
}

const dayInUtc = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export function dayAt(time: number): Day {
  return dayInUtc(time - new Date(time).getTimezoneOffset() * 60_000);
}

export function dayBefore(day: Day): Day {
  return dayInUtc(dateOf(day).getTime() - DAY_MS);
}

/** The seven days that end with this one. */
export function weekUpTo(day: Day): Day[] {
  return [6, 5, 4, 3, 2, 1, 0].map((ago) => dayInUtc(dateOf(day).getTime() - ago * DAY_MS));
}

export function daysBetween(first: Day, last: Day): number {
  return (dateOf(last).getTime() - dateOf(first).getTime()) / DAY_MS;
}

export function isDay(text: string): boolean {
  const time = dateOf(text).getTime();
  return !Number.isNaN(time) && dayInUtc(time) === text;
}
