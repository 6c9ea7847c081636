import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { checkList } from "../checker/check";
import { withTimeline, type Checked } from "../checker/playback";
import { unreadable, type Report } from "../checker/report";
import type { CheckSettings } from "../checker/settings";
import { judgeOutput, type Judged, type OutputRequest } from "./program/judge";

interface ListRequest {
  readonly list: string | Blob;
  /** Of the file that the list came from. The page detects it, so that no worker has to load the detector. */
  readonly encoding?: string;
  readonly settings: CheckSettings;
}

export type CheckerRequest = ListRequest | OutputRequest;

/** The last message. Any before it are the progress, from 0 to 1. */
export type ReplyTo<Request> = Request extends OutputRequest ? Judged : Checked;

async function check({ list, encoding, settings }: ListRequest): Promise<Report> {
  let text;
  try {
    text =
      typeof list === "string" ? list : legacyHookDecode(new Uint8Array(await list.arrayBuffer()), encoding);
  } catch (error) {
    return unreadable({ kind: "cannot-open", code: error instanceof Error ? error.name : "" });
  }

  return checkList(text, settings, { encoding, onProgress: (fraction) => self.postMessage(fraction) });
}

self.onmessage = ({ data }: MessageEvent<CheckerRequest>): void => {
  if ("printed" in data) self.postMessage(judgeOutput(data));
  else check(data).then((report) => self.postMessage(withTimeline(report)), reportError);
};
