import { checkList } from "../checker/check";
import { decodeList } from "../checker/decode";
import { withTimeline, type Checked } from "../checker/playback";
import { unreadable, type Report } from "../checker/report";
import type { CheckSettings } from "../checker/settings";
import { ok } from "../formats/result";

export interface CheckRequest {
  readonly list: string | Blob;
  readonly settings: CheckSettings;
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
  check(data).then((report) => self.postMessage(withTimeline(report)), reportError);
};
