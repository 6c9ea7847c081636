import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

/**
 * The text of a JSON file, or nothing if it is not Unicode. Its values are handed on as they are, so a guess at an
 * older encoding could garble them unseen.
 */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  try {
    // As a stream, a file that is cut short inside a character loses only that one.
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}
