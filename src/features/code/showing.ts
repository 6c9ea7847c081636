import { faultsOf } from "../../store/checker";
import { movesPerSecond, paceAt } from "../../game/pace";
import type { Show } from "../../state/events";
import { dispatch, getState } from "../../store/store";
import { outcomeOf } from "./assessment/outcome";
import { readableReport, type Trial } from "./assessment/trial";

/** At the player's own speed, a long output would take minutes to reach its fault. */
const MAX_PLAYBACK_SECONDS = 8n;

/** The board stops where the finding is. Before an error, a wasted move matters only if an illegal one follows. */
function showOf(trial: Trial): Show | undefined {
  const [report, timeline] = [readableReport(trial), trial.judged?.timeline];
  if (!report || !timeline) return undefined;
  const isAboutMoves = outcomeOf(trial).kind === "moves" || report.verdict === "illegal";
  const faults = isAboutMoves ? faultsOf(report) : [];
  return { source: "program", puzzle: report.puzzle, timeline, faults };
}

const firstStop = ({ faults, timeline }: Show): bigint => faults?.[0]?.cursor ?? timeline.length;

export function clearBoard(): void {
  const { mode } = getState();
  if (mode.kind === "watching" && mode.source === "program") dispatch({ kind: "leave" });
}

/** Plays the moves from the start, up to the first fault. */
export function playOnBoard(trial: Trial): void {
  const show = showOf(trial);
  if (!show) return clearBoard();
  const hurried = { moves: firstStop(show) / MAX_PLAYBACK_SECONDS, ms: 1000 };
  const usual = paceAt(getState().settings.speed, show.timeline.length);
  const pace = movesPerSecond(hurried) > movesPerSecond(usual) ? hurried : undefined;
  dispatch({ kind: "watch", show: { ...show, pace } });
}

export function showAtFault(trial: Trial): void {
  const show = showOf(trial);
  if (show) dispatch({ kind: "watch", show: { ...show, cursor: firstStop(show) } });
  else clearBoard();
}
