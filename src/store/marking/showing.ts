import { shallow } from "zustand/shallow";
import { movesPerSecond, paceAt } from "../../game/pace";
import { outcomeOf } from "../../marking/outcome";
import { isClassShown, shownTrial } from "../../marking/state";
import { readableReport, type Trial } from "../../marking/trial";
import type { Show } from "../../state/events";
import { faultsOf } from "../checker";
import { dispatch, getState } from "../store";
import { useMarking } from "./store";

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

function clearBoard(): void {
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

function showAtFault(trial: Trial): void {
  const show = showOf(trial);
  if (show) dispatch({ kind: "watch", show: { ...show, cursor: firstStop(show) } });
  else clearBoard();
}

/** The board shows the moves of the finding that is shown. A teacher is taken straight to the fault. */
export function followFinding(): void {
  useMarking.subscribe(
    (state) => [shownTrial(state)?.judged, state.choice],
    () => {
      const state = useMarking.getState();
      const trial = shownTrial(state);
      // A late answer must not take the board from someone who has left the panel to play.
      if (getState().panel !== "code") return;
      if (!trial) clearBoard();
      else if (isClassShown(state) && !state.choice) showAtFault(trial);
      else playOnBoard(trial);
    },
    { equalityFn: shallow },
  );
}
