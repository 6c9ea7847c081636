import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { detect } from "chardet";

/** Detection takes 0.4 s a megabyte. */
const SAMPLE_BYTES = 2 ** 17;

/** The text of a file, in whichever encoding it was saved. One that the web lacks, such as UTF-32, throws. */
export function decodeText(bytes: Uint8Array, encoding = detect(bytes.subarray(0, SAMPLE_BYTES))): string {
  return legacyHookDecode(bytes, encoding ?? undefined);
}
