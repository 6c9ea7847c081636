import { puzzleOfTheDay } from "../game/daily";
import { dayAt, type Day } from "../game/day";
import type { Run } from "../game/game";
import { isPastTheBasics } from "../game/levels";
import { wasPlayed } from "../game/shelf";
import type { Event } from "../state/events";
import { isWatching } from "../state/queries";
import type { State } from "../state/state";
import { useRuns } from "./runs";
import { useStore } from "./store";

function isInvited(state: State, runs: readonly Run[], today: Day): boolean {
  const { message, game, shelf, task } = state;
  const untouched = message.kind === "opened" || message.kind === "resumed";
  if (!untouched || isWatching(state) || task) return false;
  const cameBack = runs.some((run) => isPastTheBasics(run) && dayAt(run.clearedAt) < today);
  return cameBack && ![game, ...shelf.filter(wasPlayed), ...runs].some(({ daily }) => daily === today);
}

/** What takes up today's puzzle, for someone who got past the first chapter on an earlier day, until they touch the board. */
export function useInvitation(): Event | undefined {
  const [runs, today] = [useRuns(), useStore((state) => state.today)];
  return useStore((state) => isInvited(state, runs, today))
    ? { kind: "take-up", subject: puzzleOfTheDay(today) }
    : undefined;
}
