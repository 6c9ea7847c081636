import { checkList } from "../checker/check";
import { decodeList } from "../checker/decode";
import { unreadable, type Report } from "../checker/report";
import type { CheckSettings } from "../checker/settings";
import { ok } from "../formats/result";
import { appendMoves, emptyTimeline, type Timeline } from "../game/timeline";

export interface CheckRequest {
  readonly list: string | Blob;
  readonly settings: CheckSettings;
}

export interface Checked {
  readonly report: Report;
  /** The list's legal moves, if it could be read. */
  readonly timeline?: Timeline;
}

/** Progress from 0 to 1, and at last the result. */
export type CheckReply = number | Checked;

async function check({ list, settings }: CheckRequest): Promise<Report> {
  let text;
  try {
    text = typeof list === "string" ? ok(list) : decodeList(new Uint8Array(await list.arrayBuffer()));
  } catch (error) {
    return unreadable({ kind: "cannot-open", code: error instanceof Error ? error.name : "" });
  }
  if (!text.ok) return unreadable(text.fault);
  return checkList(text.value, settings, { onProgress: (fraction) => self.postMessage(fraction) });
}

self.onmessage = ({ data }: MessageEvent<CheckRequest>): void => {
  check(data).then((report) => {
    const timeline =
      report.verdict === "unreadable"
        ? undefined
        : appendMoves(emptyTimeline(report.puzzle.start), report.packed);
    self.postMessage({ report, timeline } satisfies Checked);
  }, reportError);
};
