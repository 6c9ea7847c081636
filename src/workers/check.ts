import { checkList } from "../checker/check";
import { withTimeline, type Checked } from "../checker/playback";
import { unreadable, type Report } from "../checker/report";
import type { CheckSettings } from "../checker/settings";
import { decodeText } from "../formats/decode";

export interface CheckRequest {
  readonly list: string | Blob;
  readonly settings: CheckSettings;
}

/** Progress from 0 to 1, and at last the result. */
export type CheckReply = number | Checked;

async function check({ list, settings }: CheckRequest): Promise<Report> {
  let text;
  try {
    text = typeof list === "string" ? list : decodeText(new Uint8Array(await list.arrayBuffer()));
  } catch (error) {
    return unreadable({ kind: "cannot-open", code: error instanceof Error ? error.name : "" });
  }
  if (text === undefined) return unreadable({ kind: "binary" });
  return checkList(text, settings, { onProgress: (fraction) => self.postMessage(fraction) });
}

self.onmessage = ({ data }: MessageEvent<CheckRequest>): void => {
  check(data).then((report) => self.postMessage(withTimeline(report)), reportError);
};
