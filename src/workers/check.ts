import { checkList } from "../checker/check";
import { checkAgainst, withTimeline, type Checked } from "../checker/playback";
import { unreadable, type Report } from "../checker/report";
import type { CheckSettings } from "../checker/settings";
import type { Puzzle } from "../engine/puzzle";
import { decodeText } from "../formats/decode";

export interface CheckRequest {
  readonly list: string | Blob;
  readonly settings: CheckSettings;
}

/** What a program printed. The one reply is that of `checkAgainst`. */
export interface OutputRequest {
  readonly output: string;
  readonly puzzle: Puzzle;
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

self.onmessage = ({ data }: MessageEvent<CheckRequest | OutputRequest>): void => {
  if ("output" in data) self.postMessage(checkAgainst(data.output, data.puzzle));
  else check(data).then((report) => self.postMessage(withTimeline(report)), reportError);
};
