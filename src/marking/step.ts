import type { Assessment } from "./assess";
import type { Task } from "./assignment";
import type { HandedIn } from "./files/handedIn";
import { FILE_LIMITS } from "./limits";
import type { Mark } from "./mark";
import { hasNewAnswers, inOrder, isSettled, joined, sameAssignment, type Row } from "./row";
import {
  chosenRow,
  isClassShown,
  rowsToShareWith,
  type Job,
  type Marking,
  type MarkingEvent,
  type View,
} from "./state";

/** A few programs that flood their output would fill the memory. Their rows run again when they are chosen. */
const MAX_KEPT_LINES = 5000;

const jobsFor = (rows: readonly Row[]): Job[] =>
  rows.flatMap(({ path, source, assignment }) =>
    source.ok ? { path, source: source.value, assignment } : [],
  );

/** Takes the place of any job for the same program. */
function runFirst(state: Marking, jobs: readonly Job[]): Marking {
  const others = state.queue.filter((job) => !jobs.some(({ path }) => path === job.path));
  return { ...state, queue: [...jobs, ...others], trouble: undefined };
}

function runLast(state: Marking, rows: readonly Row[]): Marking {
  const queued = new Set(state.queue.map(({ path }) => path));
  return { ...state, queue: [...state.queue, ...jobsFor(rows.filter(({ path }) => !queued.has(path)))] };
}

function changeRows(state: Marking, which: readonly Row[], change: (row: Row) => Partial<Row>): Marking {
  const changing = new Set(which);
  return { ...state, rows: state.rows.map((row) => (changing.has(row) ? { ...row, ...change(row) } : row)) };
}

const giveAnswers = (state: Marking, rows: readonly Row[], answers: string): Marking =>
  changeRows(state, rows, ({ assignment }) => ({ assignment: { ...assignment, answers } }));

function typeAnswers(state: Marking, answers: string): Marking {
  const row = chosenRow(state);
  return row ? giveAnswers(state, [row], answers) : { ...state, answers };
}

/** The chosen row runs first, if it has anything new to show. Only so does one that has crashed the tab run again. */
function mark(state: Marking): Marking {
  const row = chosenRow(state);
  const first = row && (!row.assessment || hasNewAnswers(row)) ? [row] : [];
  const due = state.rows.filter((one) => !isSettled(one) || hasNewAnswers(one));
  return runLast(runFirst(state, jobsFor(first)), due);
}

function show(state: Marking, view: View): Marking {
  const shown = { ...state, view, choice: undefined, trouble: undefined };
  const row = chosenRow(shown);
  const isRunning = state.queue[0]?.path === row?.path;
  return row && !row.assessment && !row.hasCrashed && !isRunning ? runFirst(shown, jobsFor([row])) : shown;
}

const showClass = (state: Marking): Marking => mark(show(state, { kind: "class" }));

function join(state: Marking, files: readonly HandedIn[], task: Task): Marking {
  const rows = joined(state.rows, files, state.rows[0]?.assignment ?? task);
  const opened = { ...state, isOpening: false };
  if (rows.length > FILE_LIMITS.count) return { ...opened, trouble: { kind: "too-many" } };
  return showClass({ ...opened, rows });
}

const withoutClassJobs = (state: Marking): Marking => ({
  ...state,
  queue: state.queue.filter(({ path }) => path === undefined),
});

function setTask(state: Marking, { puzzle, isTask }: Task): Marking {
  const unmarked = changeRows(withoutClassJobs(state), state.rows, ({ assignment: { answers } }) => ({
    assignment: { puzzle, isTask, answers },
    mark: undefined,
    assessment: undefined,
  }));
  return showClass(unmarked);
}

function hear(state: Marking, job: Job, assessment: Assessment): Marking {
  return state.attempt?.job === job ? { ...state, attempt: { job, assessment } } : state;
}

function finish(state: Marking, job: Job, assessment: Assessment, mark: Mark | undefined): Marking {
  const rest = { ...hear(state, job, assessment), queue: state.queue.filter((one) => one !== job) };
  if (!mark || !state.queue.includes(job)) return rest;
  const rows = state.rows.filter(({ path }) => path === job.path);
  const isKept =
    chosenRow(state)?.path === job.path ||
    !assessment.trials.some(({ output }) => output.length > MAX_KEPT_LINES);
  return changeRows(rest, rows, () => ({
    mark,
    assessment: isKept ? assessment : undefined,
    hasCrashed: undefined,
  }));
}

function adopt(state: Marking, found: ReadonlyMap<string, Row | undefined>): Marking {
  const byPath = new Map(state.rows.map((row) => [row.path, row]));
  for (const [path, row] of found) {
    const { assessment } = byPath.get(path) ?? {};
    const stillHolds = row?.mark && assessment && sameAssignment(assessment.assignment, row.assignment);
    if (row) byPath.set(path, stillHolds ? { ...row, assessment } : row);
    else byPath.delete(path);
  }
  function isWanted({ path, assignment }: Job): boolean {
    if (path === undefined || !found.has(path)) return true;
    const row = found.get(path);
    return !!row && sameAssignment(row.assignment, assignment);
  }
  return { ...state, rows: inOrder([...byPath.values()]), queue: state.queue.filter(isWanted) };
}

/** The only way that the marking changes. */
export function step(state: Marking, event: MarkingEvent): Marking {
  switch (event.kind) {
    case "run": {
      const job = { source: event.source, assignment: event.assignment };
      return runFirst({ ...state, attempt: { job }, view: { kind: "own" }, choice: undefined }, [job]);
    }
    case "stop":
      return { ...state, queue: [] };
    case "type-answers":
      return typeAnswers(state, event.answers);
    case "choose-count":
      return { ...state, choice: { disks: event.disks } };

    case "show":
      return show(state, event.view);
    case "mark":
      return isClassShown(state) ? mark(state) : state;
    case "share-answers":
      return mark(giveAnswers(state, rowsToShareWith(state), chosenRow(state)?.assignment.answers ?? ""));
    case "set-task":
      return setTask(state, event.task);
    case "discard":
      return show({ ...withoutClassJobs(state), rows: [], discarded: state.rows }, { kind: "own" });
    case "undo-discard":
      return state.rows.length > 0 ? state : showClass({ ...state, rows: state.discarded ?? [] });

    case "opening":
      return { ...state, isOpening: true, trouble: undefined };
    case "opened-program":
      return { ...state, isOpening: false };
    case "opened-class":
      return join(state, event.files, event.task);
    case "refused":
      return { ...state, isOpening: false, trouble: event.refusal };

    case "loading":
      return { ...state, loading: event.fraction };
    case "no-python":
      return { ...state, queue: [], trouble: { kind: "no-python" } };
    case "trial":
      return hear(state, event.job, event.assessment);
    case "done":
      return finish(state, event.job, event.assessment, event.mark);

    case "found":
      return adopt(state, event.rows);
  }
}
