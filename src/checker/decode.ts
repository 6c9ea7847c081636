import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { detect } from "chardet";
import { fail, ok, type Result } from "../formats/result";
import { MAX_LIST_BYTES, TOO_LARGE, type Cause } from "./report";

/** Detection takes 0.4 s a megabyte. */
const SAMPLE_BYTES = 2 ** 15;
/** Three control characters in a short space, none of them a space or the start of a colour code. */
const BINARY = /\0{4}|(?:(?![\s\0])\p{Cc}(?!\[)(?<![\x80-\x9f]).{0,50}?){3}/su;

/** The text of a file, in whichever encoding an editor, a shell or a console saved it. */
export function decodeList(bytes: Uint8Array, encoding?: string): Result<string, Cause> {
  if (bytes.length > MAX_LIST_BYTES) return fail(TOO_LARGE);
  try {
    const text = legacyHookDecode(bytes, encoding ?? detect(bytes.subarray(0, SAMPLE_BYTES)) ?? undefined);
    return BINARY.test(text.slice(0, SAMPLE_BYTES)) ? fail({ kind: "binary" }) : ok(text);
  } catch {
    return fail({ kind: "binary" });
  }
}
