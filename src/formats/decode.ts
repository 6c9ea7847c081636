import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { detect } from "chardet";

/** Detection takes 0.4 s a megabyte. */
const SAMPLE_BYTES = 2 ** 15;
/** Three control characters in a short space, none of them a space or the start of a colour code. */
const BINARY = /\0{4}|(?:(?![\s\0])\p{Cc}(?!\[)(?<![\x80-\x9f]).{0,50}?){3}/su;

/** The text of a file, in whichever encoding it was saved. A binary file has none. */
export function decodeText(bytes: Uint8Array, encoding?: string): string | undefined {
  try {
    const text = legacyHookDecode(bytes, encoding ?? detect(bytes.subarray(0, SAMPLE_BYTES)) ?? undefined);
    return BINARY.test(text.slice(0, SAMPLE_BYTES)) ? undefined : text;
  } catch {
    // The detector knows a few encodings that no text file has today, such as UTF-32.
    return undefined;
  }
}
