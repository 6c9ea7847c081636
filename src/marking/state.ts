import type { Assessment } from "./assess";
import { COUNT, type Assignment, type Task } from "./assignment";
import type { HandedIn, Refusal } from "./files/handedIn";
import type { Mark } from "./mark";
import type { Row } from "./row";
import { tellingTrial, trialFor } from "./standing";
import type { Trial } from "./trial";

/** A program that waits for Python. */
export interface Job {
  readonly source: string;
  readonly assignment: Assignment;
  /** Of its row. The program in the editor has none. */
  readonly path?: string;
}

/** The editor, or the class with the row that is chosen in it. */
export type View = { readonly kind: "own" } | { readonly kind: "class"; readonly path?: string };

export interface Marking {
  /** For the program in the editor. */
  readonly answers: string;
  /** Its last Run. */
  readonly attempt?: { readonly job: Job; readonly assessment?: Assessment };
  /** The class. */
  readonly rows: readonly Row[];
  /** The last that was discarded, which can be brought back until a reload. */
  readonly discarded?: readonly Row[];
  readonly view: View;
  /** The count that has been chosen in the finding. Each choice is a new object, and plays the moves again. */
  readonly choice?: { readonly disks: number };
  /** Python works on the first. */
  readonly queue: readonly Job[];
  /** From 0 to 1, while Python loads. */
  readonly loading?: number;
  readonly isOpening?: boolean;
  readonly trouble?: Refusal | { readonly kind: "no-python" };
}

export type MarkingEvent =
  // The student. `type-answers` is for whichever program is shown.
  | { kind: "run"; source: string; assignment: Assignment }
  | { kind: "stop" }
  | { kind: "type-answers"; answers: string }
  | { kind: "choose-count"; disks: number }
  // The teacher. `mark` runs what is left to run, and `share-answers` passes the chosen row's on.
  | { kind: "show"; view: View }
  | { kind: "mark" | "share-answers" | "discard" | "undo-discard" }
  | { kind: "set-task"; task: Task }
  // Files. A class that exists keeps its own task.
  | { kind: "opening" | "opened-program" }
  | { kind: "opened-class"; files: readonly HandedIn[]; task: Task }
  | { kind: "refused"; refusal: Refusal }
  // Python. An assessment that is `done` is complete, and a row's comes with its mark.
  | { kind: "loading"; fraction?: number }
  | { kind: "no-python" }
  | { kind: "trial"; job: Job; assessment: Assessment }
  | { kind: "done"; job: Job; assessment: Assessment; mark?: Mark }
  // Storage, by path. A row that has been removed is undefined.
  | { kind: "found"; rows: ReadonlyMap<string, Row | undefined> };

export const NOTHING_MARKED: Marking = { answers: COUNT, rows: [], view: { kind: "class" }, queue: [] };

export const isClassShown = ({ view, rows }: Marking): boolean => view.kind === "class" && rows.length > 0;

export function chosenRow({ view, rows }: Marking): Row | undefined {
  return view.kind === "class" ? rows.find(({ path }) => path === view.path) : undefined;
}

export function shownAssessment(state: Marking): Assessment | undefined {
  return (isClassShown(state) ? chosenRow(state) : state.attempt)?.assessment;
}

/** Until a count is chosen, a student sees the board's, and a teacher the one at fault. */
export function shownTrial(state: Marking): Trial | undefined {
  const assessment = shownAssessment(state);
  if (!assessment) return undefined;
  const first = isClassShown(state) ? tellingTrial(assessment) : assessment.trials[0];
  return trialFor(assessment, state.choice?.disks) ?? first;
}

/** The rows that still want other input, and have not been given the chosen row's answers. */
export function rowsToShareWith(state: Marking): Row[] {
  const answers = chosenRow(state)?.assignment.answers ?? COUNT;
  if (answers === COUNT) return [];
  return state.rows.filter(({ mark, assignment }) => mark?.wantsAnswers && assignment.answers === COUNT);
}
