import { create } from "zustand";
import { movesPerSecond, paceAt } from "../../game/pace";
import { taskOf } from "../../state/queries";
import { askChecker, faultsOf } from "../../store/checker";
import { dispatch, getState } from "../../store/store";
import type { Judged } from "../../workers/program/judge";
import { execute, type Execution } from "./python";
import { outputLines, textToJudge, type OutputLine } from "./trace";

/** At the player's own speed, a long output would take minutes to reach its fault. */
const MAX_PLAYBACK_SECONDS = 8n;

export interface Outcome extends Omit<Execution, "writes"> {
  readonly source: string;
  readonly output: readonly OutputLine[];
  /** Missing if nothing was printed, or if the check was stopped or failed. */
  readonly judged?: Judged;
}

interface Running {
  /** While a run is under way. */
  readonly stop?: () => void;
  /** From 0 to 1, while Python loads. */
  readonly loading?: number;
  readonly outcome?: Outcome;
}

/** Outside the panel, so that a run outlasts a look at the other tabs. */
export const useRunning = create<Running>(() => ({}));

/** Plays the moves from the start, and stops before the first that is wasted or illegal. */
export function playOnBoard({ report, timeline }: Judged): void {
  if (!timeline || report.verdict === "unreadable") return;
  const faults = faultsOf(report);
  const hurried = { moves: (faults[0]?.cursor ?? timeline.length) / MAX_PLAYBACK_SECONDS, ms: 1000 };
  const usual = paceAt(getState().settings.speed, timeline.length);
  const pace = movesPerSecond(hurried) > movesPerSecond(usual) ? hurried : undefined;
  dispatch({ kind: "watch", show: { source: "program", puzzle: report.puzzle, timeline, faults, pace } });
}

/** A signal for the next step of the run, which Stop then ends. */
function stoppable(): AbortSignal {
  const controller = new AbortController();
  useRunning.setState({ stop: () => controller.abort(), loading: undefined, outcome: undefined });
  return controller.signal;
}

export async function run(source: string): Promise<void> {
  if (useRunning.getState().stop) return;
  dispatch({ kind: "pause" });
  const puzzle = taskOf(getState(), "code") ?? getState().game.puzzle;
  const { writes, ...execution } = await execute(source, String(puzzle.start.length), {
    signal: stoppable(),
    onLoading: (loading) => useRunning.setState({ loading }),
  });
  const output = outputLines(writes);
  const text = textToJudge(output);
  const signal = stoppable();
  const judged = text.trim() ? await askChecker({ output: text, puzzle }, signal) : undefined;
  const ending =
    signal.aborted && execution.ending.kind === "finished"
      ? ({ kind: "stopped" } as const)
      : execution.ending;
  useRunning.setState({ outcome: { ...execution, ending, source, output, judged } }, true);

  // A late answer must not take the board from someone who has left the tab to play.
  const state = getState();
  if (state.panel !== "code") return;
  if (judged?.timeline) playOnBoard(judged);
  else if (state.mode.kind === "watching") dispatch({ kind: "leave" });
}
