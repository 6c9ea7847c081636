import type { Checked } from "../checker/playback";
import type { ListedMove, ReadableReport } from "../checker/report";
import type { Fault } from "../state/state";
import { useStore } from "./store";
import type { CheckerRequest, ReplyTo } from "../workers/check";
import CheckWorker from "../workers/check?worker";

/** Each request has a worker of its own, which the signal ends. Nothing comes back then, nor if it fails. */
export async function askChecker<Request extends CheckerRequest>(
  request: Request,
  signal: AbortSignal,
  onProgress?: (fraction: number) => void,
): Promise<ReplyTo<Request> | undefined> {
  let worker: Worker | undefined;
  try {
    return await new Promise((resolve, reject) => {
      worker = new CheckWorker();
      signal.onabort = worker.onerror = reject;
      worker.onmessage = ({ data }: MessageEvent<ReplyTo<Request> | number>): void =>
        typeof data === "number" ? onProgress?.(data) : resolve(data);
      worker.postMessage(request);
    });
  } catch {
    return undefined;
  } finally {
    worker?.terminate();
  }
}

/** The first wasted move and the illegal one, in the order that they come. */
export function faultsOf(report: ReadableReport): Fault[] {
  const faultAt = ({ from, to, number }: ListedMove): Fault => ({ from, to, cursor: BigInt(number - 1) });
  return [
    report.wasted && faultAt(report.wasted),
    report.verdict === "illegal"
      ? { ...faultAt(report.illegal), violation: report.illegal.violation }
      : undefined,
  ].filter((fault) => fault !== undefined);
}

/** Whether the board shows these moves, and has not gone past the first that is wasted. */
export function useIsAtWaste(checked: Checked | undefined): boolean {
  const wasted = checked?.report.verdict === "unreadable" ? undefined : checked?.report.wasted;
  return useStore(
    ({ game }) => !!wasted && game.timeline === checked?.timeline && game.cursor < wasted.number,
  );
}
