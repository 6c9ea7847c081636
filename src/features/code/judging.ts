import type { checkAgainst, Checked } from "../../checker/playback";
import type { Puzzle } from "../../engine/puzzle";
import type { CheckRequest, OutputRequest } from "../../workers/check";
import CheckWorker from "../../workers/check?worker";

export interface Judged extends ReturnType<typeof checkAgainst> {
  /** The disk count for which the output is a perfect answer, if that is not the puzzle's. */
  readonly otherDisks?: number;
}

/** Nothing, if the worker fails or is stopped. */
function ask<Reply>(request: CheckRequest | OutputRequest, signal: AbortSignal): Promise<Reply | undefined> {
  const worker = new CheckWorker();
  return new Promise<Reply | undefined>((resolve) => {
    signal.onabort = worker.onerror = () => resolve(undefined);
    worker.onmessage = ({ data }: MessageEvent<Reply | number>): void => {
      if (typeof data !== "number") resolve(data);
    };
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

export async function judgeOutput(
  output: string,
  puzzle: Puzzle,
  signal: AbortSignal,
): Promise<Judged | undefined> {
  const judged = await ask<Judged>({ output, puzzle }, signal);
  if (!judged) return undefined;
  const { report } = judged;
  if (report.verdict === "optimal" || report.verdict === "unreadable") return judged;

  // Homework often has a disk count of its own written into it.
  const alone = (await ask<Checked>({ list: output, settings: {} }, signal))?.report;
  const disks = alone?.verdict === "optimal" ? alone.puzzle.start.length : undefined;
  return { ...judged, otherDisks: disks === puzzle.start.length ? undefined : disks };
}
