import { create } from "zustand";
import { saveProgram, useProgram } from "../../store/program";
import { dispatch, getState } from "../../store/store";
import { presentAssignment } from "./answers";
import type { Assessment } from "./assessment/assess";
import type { Trial } from "./assessment/trial";
import { startJob } from "./python/job";
import { playOnBoard } from "./showing";

interface Attempt {
  readonly assessment?: Assessment;
  /** The trial whose finding is shown. */
  readonly trial?: Trial;
  /** The file that the program came from, and the program whose place it took. */
  readonly opened?: { readonly name: string; readonly replaced?: string };
}

/** The last Run of the program in the editor. */
export const useAttempt = create<Attempt>(() => ({}));

export function chooseTrial(trial: Trial): void {
  useAttempt.setState({ trial });
  playOnBoard(trial);
}

function hear(assessment: Assessment): void {
  useAttempt.setState({ assessment });
  if (useAttempt.getState().trial) return;
  const [trial] = assessment.trials;
  // A late answer must not take the board from someone who has left the panel to play.
  if (getState().panel === "code") chooseTrial(trial);
  else useAttempt.setState({ trial });
}

export function runProgram(source: string): void {
  dispatch({ kind: "pause" });
  const assignment = presentAssignment();
  startJob(
    () => useAttempt.setState({ assessment: undefined, trial: undefined }),
    async (assess) => hear(await assess(source, assignment, hear)),
  );
}

export function openProgram(name: string, source: string): void {
  const before = useProgram.getState().source;
  useAttempt.setState({ opened: { name, replaced: before === source ? undefined : before } });
  saveProgram(source);
}

export function editProgram(source: string): void {
  const { opened } = useAttempt.getState();
  // From here on, bringing the earlier program back would lose this one.
  if (opened?.replaced !== undefined) useAttempt.setState({ opened: { name: opened.name } });
  saveProgram(source);
}

export function restoreProgram(source: string): void {
  useAttempt.setState({ opened: undefined });
  saveProgram(source);
}
