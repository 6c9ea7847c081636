import { loadPyodide } from "pyodide";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { withCode } from "../../../src/i18n/code";
import { describeMark } from "../../../src/i18n/findings/describeMark";
import { describeTrial } from "../../../src/i18n/findings/describeTrial";
import { ENGLISH } from "../../../src/i18n/load";
import { assess } from "../../../src/marking/assess";
import { examine } from "../../../src/marking/examination";
import { judgeOutput } from "../../../src/marking/judge";
import { markOf } from "../../../src/marking/mark";
import { verdictOf } from "../../../src/marking/standing";
import { tryCount } from "../../../src/marking/tryCount";
import { openExecutor } from "../../../src/python/execute";
import { execute } from "../../../src/python/interpreter";
import { makeSnapshot, restoreSnapshot } from "../../../src/python/start";

export const catalog = withCode(ENGLISH);
const SIGNS = { passed: "✓", failed: "✗", unclear: "?" };

let snapshot;

/** The sandbox's worker, played by this thread. Nothing can end it, so Python must stop a program by itself. */
function newWorker() {
  const worker = {
    terminate: () => undefined,
    async postMessage(request) {
      snapshot ??= makeSnapshot(loadPyodide);
      const python = await restoreSnapshot(loadPyodide, await snapshot);
      execute(python, request, (data) => worker.onmessage?.({ data }));
    },
  };
  return worker;
}

export function newExaminer() {
  const { signal } = new AbortController();
  return { execute: openExecutor(newWorker, signal).execute, judge: judgeOutput, signal };
}

/** One execution, as the program is written. */
export function tryProgram(source, disks) {
  const puzzle = towerPuzzle(disks);
  const examination = examine(source, { puzzle, isTask: true, answers: "#" }, newExaminer());
  return tryCount(examination, { puzzle, doubts: [] }, disks);
}

/** A whole Run: what the student is told for the board's count, and the teacher's row. */
export async function judge(source, { puzzle = towerPuzzle(3), isTask = true, answers = "#" } = {}) {
  const assessment = await assess(source, { puzzle, isTask, answers }, newExaminer());
  const [trial] = assessment.trials;
  const { headline, advice, details } = describeTrial(trial, assessment, catalog);
  const mark = markOf(assessment, {});
  return {
    assessment,
    verdict: verdictOf(trial, assessment),
    told: [headline, advice, ...details].filter(Boolean).join(" "),
    ticks: mark.standings.map((standing) => SIGNS[standing]).join(""),
    row: { ...mark, ...describeMark(assessment, catalog) },
  };
}
