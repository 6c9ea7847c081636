import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { analyse } from "chardet";

/** Detection takes 0.4 s a megabyte. */
const SAMPLE_BYTES = 2 ** 17;

/** chardet lists UTF-8 only where the bytes fit it, but ranks it below Latin-1 for English with few other signs. */
function encodingOf(bytes: Uint8Array): string | undefined {
  const candidates = analyse(bytes.subarray(0, SAMPLE_BYTES)).map(({ name }) => name);
  return candidates.includes("UTF-8") ? "UTF-8" : candidates[0];
}

/** The text of a file, in whichever encoding it was saved. One that the web lacks, such as UTF-32, throws. */
export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  return legacyHookDecode(bytes, encoding);
}
