import { useMemo } from "react";
import { dayAt } from "../game/day";
import { isPastTheBasics } from "../game/levels";
import { wasPlayed } from "../game/shelf";
import type { Event } from "../state/events";
import { isWatching, linkedPanel } from "../state/queries";
import type { State } from "../state/state";
import { useRuns } from "./runs";
import { useStore } from "./store";
import { useToday } from "./today";

function isOpenToIt(state: State): boolean {
  const { message, game, shelf, today } = state;
  const untouched = message.kind === "opened" || message.kind === "resumed";
  if (!untouched || isWatching(state) || linkedPanel(state)) return false;
  return ![game, ...shelf.filter(wasPlayed)].some(({ daily }) => daily === today);
}

/** What takes up today's puzzle, for someone who got past the first chapter on an earlier day, until they touch the board. */
export function useInvitation(): Event | undefined {
  const [runs, { today, isDone }] = [useRuns(), useToday()];
  const cameBack = useMemo(
    () => runs.some((run) => dayAt(run.clearedAt) < today && isPastTheBasics(run)),
    [runs, today],
  );
  const invited = useStore((state) => cameBack && !isDone && isOpenToIt(state));
  return invited ? { kind: "open-day", daily: today } : undefined;
}
