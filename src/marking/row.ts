import { samePuzzle } from "../engine/puzzle";
import type { Assessment } from "./assess";
import { COUNT, tidyAnswers, type Assignment, type Task } from "./assignment";
import type { HandedIn } from "./files/handedIn";
import type { Mark } from "./mark";
import type { ProgramVerdict, Standing } from "./standing";

/** One file of a class. No two have the same path. */
export interface Row extends HandedIn {
  /** The class's task, with this file's own answers. */
  readonly assignment: Assignment;
  readonly mark?: Mark;
  /** The tab went down while it ran, so it runs again only when that is asked for. */
  readonly hasCrashed?: boolean;
  /** Where it is missing, as after a reload, it is made again when the row is chosen. */
  readonly assessment?: Assessment;
}

export const sameTask = (a: Task, b: Task): boolean =>
  samePuzzle(a.puzzle, b.puzzle) && a.isTask === b.isTask;

export function sameAssignment(a: Assignment, b: Assignment): boolean {
  return sameTask(a, b) && tidyAnswers(a.answers) === tidyAnswers(b.answers);
}

/** Whether it has all that the table and the CSV need. */
export const isSettled = ({ source, mark, hasCrashed }: Row): boolean => !source.ok || !!mark || !!hasCrashed;

export const verdictOfRow = ({ mark, hasCrashed }: Row): ProgramVerdict =>
  mark?.verdict ?? (hasCrashed ? "stopped" : "unreadable");

/** As a whole. Missing until the file has been run. */
export function standingOfRow(row: Row): Standing | undefined {
  const { mark } = row;
  if (!mark) return isSettled(row) ? "unclear" : undefined;
  return (["failed", "unclear"] as const).find((standing) => mark.standings.includes(standing)) ?? "passed";
}

export function hasNewAnswers({ mark, assignment }: Row): boolean {
  return !!mark && tidyAnswers(mark.answers) !== tidyAnswers(assignment.answers);
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** By path, with whatever is no program at the end. */
export function inOrder(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => Number(b.source.ok) - Number(a.source.ok) || compare(a.path, b.path));
}

const contentOf = ({ source }: HandedIn): string => (source.ok ? source.value : source.fault);
const numbered = (path: string, copy: number): string => path.replace(/(\.[^./]*)?$/, ` (${copy})$1`);

/** A file that the class already has is passed over. Another of the same path is numbered, and replaces nothing. */
export function joined(rows: readonly Row[], files: readonly HandedIn[], task: Task): Row[] {
  const byPath = new Map(rows.map((row) => [row.path, row]));
  // Two students may hand in the same text under the same name, and each must have a row.
  const unmatched = new Map(rows.map((row) => [row.path, contentOf(row)]));
  const assignment = { puzzle: task.puzzle, isTask: task.isTask, answers: COUNT };
  for (const file of files) {
    let path = file.path;
    for (let copy = 2; byPath.has(path) && unmatched.get(path) !== contentOf(file); copy++)
      path = numbered(file.path, copy);
    if (!unmatched.delete(path)) byPath.set(path, { ...file, path, assignment });
  }
  return inOrder([...byPath.values()]);
}
