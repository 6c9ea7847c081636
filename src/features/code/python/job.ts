import { create } from "zustand";
import { askChecker } from "../../../store/checker";
import { assess, type Assessment, type Examiner } from "../assessment/assess";
import type { Assignment } from "../assessment/assignment";
import { executorFor } from "./execute";
import { openSandbox, type Sandbox } from "./sandbox";

const MAX_CHECK_SECONDS = 30;

interface Job {
  /** While one is under way. */
  readonly controller?: AbortController;
  /** From 0 to 1, while Python loads. */
  readonly loading?: number;
  readonly hasNoPython?: boolean;
}

/** Python does one job at a time: a Run, or a class. It goes on during a look at the other panels. */
export const useJob = create<Job>(() => ({}));

export type Assess = (
  source: string,
  assignment: Assignment,
  onTrial?: (soFar: Assessment) => void,
) => Promise<Assessment>;

export function stopJob(): void {
  useJob.getState().controller?.abort();
}

function assessIn(sandbox: Sandbox, signal: AbortSignal): Assess {
  return async (source, assignment, onTrial) => {
    const executor = executorFor(source, sandbox);
    const examiner: Examiner = {
      execute: (answers) => executor.execute(answers, signal),
      // Stop does not end the check, since what a stopped program has printed still counts.
      judge: (request) => askChecker(request, AbortSignal.timeout(MAX_CHECK_SECONDS * 1000)),
      signal,
    };
    return assess(source, assignment, examiner, onTrial).finally(executor.close);
  };
}

/** Stop ends the wait, while the download goes on for the next job. */
async function loadPython(signal: AbortSignal): Promise<Sandbox | undefined> {
  const stopped = new Promise<undefined>((resolve) => (signal.onabort = () => resolve(undefined)));
  const opened = openSandbox((loading) => useJob.setState({ loading }))
    .finally(() => useJob.setState({ loading: undefined }))
    .catch(() => {
      useJob.setState({ hasNoPython: true });
      return undefined;
    });
  return Promise.race([stopped, opened]);
}

let last = Promise.resolve();

/** Stops the job that is under way, and lets it finish, so that it can never write over this one. */
export function startJob(prepare: () => void, work: (assess: Assess) => Promise<void>): void {
  stopJob();
  const controller = new AbortController();
  useJob.setState({ controller, hasNoPython: false });
  last = last
    .then(async () => {
      prepare();
      const sandbox = controller.signal.aborted ? undefined : await loadPython(controller.signal);
      if (sandbox) await work(assessIn(sandbox, controller.signal));
    })
    .catch(reportError)
    .finally(() =>
      useJob.setState((job) => (job.controller === controller ? { controller: undefined } : job)),
    );
}
