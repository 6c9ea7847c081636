import { withCode } from "../../i18n/code";
import { describeMark } from "../../i18n/findings/describeMark";
import { CATALOGS } from "../../i18n/load";
import { assess, type Assessment } from "../../marking/assess";
import type { Examiner } from "../../marking/examination";
import { markOf, type Mark } from "../../marking/mark";
import type { Job } from "../../marking/state";
import { openExecutor } from "../../python/execute";
import { openSandbox, type Sandbox } from "../../python/sandbox";
import { askChecker } from "../checker";
import { noteRunning } from "./keeping";
import { send, useMarking } from "./store";

const MAX_CHECK_SECONDS = 30;

/** A mark outlives its assessment, so it is put into every language that can be loaded. */
async function markInWords(assessment: Assessment): Promise<Mark> {
  const loaded = await Promise.allSettled(Object.values(CATALOGS).map((load) => load()));
  const catalogs = loaded.flatMap((result) => (result.status === "fulfilled" ? withCode(result.value) : []));
  const words = catalogs.map(
    (catalog) => [catalog.format.language, describeMark(assessment, catalog)] as const,
  );
  return markOf(assessment, Object.fromEntries(words));
}

async function loadPython(): Promise<Sandbox | undefined> {
  const sandbox = await openSandbox((fraction) => send({ kind: "loading", fraction })).catch(() => undefined);
  send({ kind: "loading" });
  if (!sandbox) send({ kind: "no-python" });
  return sandbox;
}

async function work(job: Job, signal: AbortSignal): Promise<void> {
  const sandbox = await loadPython();
  if (!sandbox || signal.aborted) return;
  const { execute, close } = openExecutor(sandbox, signal);
  const examiner: Examiner = {
    execute,
    // Stop does not end the check, since what a stopped program has printed still counts.
    judge: (request) => askChecker(request, AbortSignal.timeout(MAX_CHECK_SECONDS * 1000)),
    signal,
  };
  noteRunning(job.path);
  const onTrial = (assessment: Assessment): void => send({ kind: "trial", job, assessment });
  const assessment = await assess(job.source, job.assignment, examiner, onTrial).finally(close);
  // What Stop has cut short is shown to a student, but is no mark.
  if (!assessment.isComplete) onTrial(assessment);
  else if (job.path === undefined) send({ kind: "done", job, assessment });
  else send({ kind: "done", job, assessment, mark: await markInWords(assessment) });
}

/** Python works on the first job in the queue, also during a look at the other panels. */
export function followQueue(): void {
  let controller: AbortController | undefined;
  useMarking.subscribe(
    ({ queue }) => queue[0],
    (job) => {
      controller?.abort();
      noteRunning(undefined);
      controller = new AbortController();
      if (!job) return;
      work(job, controller.signal).catch((error: unknown) => {
        send({ kind: "stop" });
        reportError(error);
      });
    },
  );
}
