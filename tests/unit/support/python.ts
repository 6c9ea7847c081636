import { loadPyodide } from "pyodide";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { assess } from "../../../src/features/code/assessment/assess";
import { executorFor } from "../../../src/features/code/python/execute";
import { execute } from "../../../src/workers/program/interpreter";
import { judgeOutput } from "../../../src/workers/program/judge";
import { makeSnapshot, restoreSnapshot } from "../../../src/workers/program/start";

let snapshot;

/** The sandbox's worker, played by this thread. Nothing can end it, so a program must end by itself. */
function newWorker() {
  const send = (data) => worker.onmessage?.({ data });
  const worker = {
    terminate: () => undefined,
    async postMessage(request) {
      snapshot ??= makeSnapshot(loadPyodide);
      const python = await restoreSnapshot(loadPyodide, await snapshot);
      send(JSON.stringify({ kind: "started" }));
      execute(python, request, send);
    },
  };
  return worker;
}

/** A whole Run. Answers with no `#` in them are for one size, which is much quicker. */
export function assessProgram(source, { disks = 3, isTask = false, answers = "#" } = {}) {
  const { signal } = new AbortController();
  const executor = executorFor(source, newWorker);
  const examiner = { execute: (given) => executor.execute(given, signal), judge: judgeOutput, signal };
  return assess(source, { puzzle: towerPuzzle(disks), isTask, answers }, examiner);
}
