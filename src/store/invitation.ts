import { puzzleOfTheDay } from "../game/daily";
import { dayAt, type Day } from "../game/day";
import type { Run } from "../game/game";
import { wasPlayed } from "../game/shelf";
import type { Event } from "../state/events";
import { isWatching } from "../state/queries";
import type { State } from "../state/state";
import { useRuns } from "./runs";
import { useStore } from "./store";
import { useToday } from "./today";

function isInvited(state: State, runs: readonly Run[], today: Day): boolean {
  const { message, game, shelf, task, lastVisit } = state;
  const untouched = message.kind === "opened" || message.kind === "resumed";
  if (!untouched || isWatching(state) || task) return false;
  const visits = [lastVisit, ...runs.map((run) => run.clearedAt)];
  const cameBack = visits.some((time) => time !== undefined && dayAt(time) < today);
  return cameBack && ![game, ...shelf.filter(wasPlayed), ...runs].some(({ daily }) => daily === today);
}

/** What takes up today's puzzle, for someone who has played on an earlier day, until they touch the board. */
export function useInvitation(): Event | undefined {
  const [runs, today] = [useRuns(), useToday()];
  return useStore((state) => isInvited(state, runs, today))
    ? { kind: "take-up", subject: puzzleOfTheDay(today) }
    : undefined;
}
