import { create } from "zustand";
import { presentAssignment } from "../answers";
import type { Assignment } from "../assessment/assignment";
import type { Trial } from "../assessment/trial";
import type { ProgramFile } from "../programFile";
import { startJob, type Assess } from "../python/job";
import { clearBoard, playOnBoard, showAtFault } from "../showing";
import { isMarked, tellingTrial, type Mark } from "./mark";

interface Marking {
  readonly marks: readonly Mark[];
  readonly assignment?: Assignment;
  /** Whether the panel shows the marks, in place of the teacher's own program. */
  readonly isShown: boolean;
  readonly row?: number;
  /** The trial of that row whose finding is shown. */
  readonly trial?: Trial;
}

export const useMarking = create<Marking>(() => ({ marks: [], isShown: false }));

async function markEach(assess: Assess, assignment: Assignment): Promise<void> {
  for (const [row, mark] of useMarking.getState().marks.entries()) {
    if (!mark.source.ok || mark.assessment) continue;
    const assessment = await assess(mark.source.value, assignment);
    if (!assessment.isComplete) return;
    useMarking.setState(({ marks }) => ({ marks: marks.with(row, { ...mark, assessment }) }));
  }
}

function start(marks: readonly Mark[]): void {
  const assignment = presentAssignment();
  clearBoard();
  startJob(
    () => useMarking.setState({ marks, assignment, isShown: true }, true),
    (assess) => markEach(assess, assignment),
  );
}

export function markFiles(files: readonly ProgramFile[]): void {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  start(files.toSorted((a, b) => compare(a.name, b.name)));
}

/** Runs the files that Stop has left, and those that are now asked something else. */
export function markAgain(): void {
  const assignment = presentAssignment();
  const { marks } = useMarking.getState();
  start(marks.map((mark) => (isMarked(mark, assignment) ? mark : { ...mark, assessment: undefined })));
}

export function showMarks(isShown: boolean): void {
  if (isShown !== useMarking.getState().isShown) clearBoard();
  useMarking.setState({ isShown });
}

export function chooseRow(row: number): void {
  const assessment = useMarking.getState().marks[row]?.assessment;
  const trial = assessment && tellingTrial(assessment);
  useMarking.setState({ row, trial });
  if (trial) showAtFault(trial);
  else clearBoard();
}

export function chooseMarkedTrial(trial: Trial): void {
  useMarking.setState({ trial });
  playOnBoard(trial);
}
