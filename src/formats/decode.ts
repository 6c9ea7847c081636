import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { detect } from "jschardet";

/** The encodings that a browser can read: the detector's name for each, and the web's. */
const WEB_NAMES: Readonly<Record<string, string>> = {
  // The detector reads only the start of a file, and the first arrow may come later.
  ascii: "UTF-8",
  "utf-8": "UTF-8",
  "UTF-16": "UTF-16",
  "utf-16-le": "UTF-16LE",
  "utf-16-be": "UTF-16BE",
  SHIFT_JIS: "Shift_JIS",
  CP932: "Shift_JIS",
  "EUC-JP": "EUC-JP",
  "ISO-2022-JP": "ISO-2022-JP",
  GB18030: "GB18030",
  Big5: "Big5",
  "EUC-KR": "EUC-KR",
  CP949: "EUC-KR",
  CP874: "Windows-874",
  "Windows-1250": "Windows-1250",
  "Windows-1251": "Windows-1251",
  "Windows-1252": "Windows-1252",
  "Windows-1253": "Windows-1253",
  "Windows-1254": "Windows-1254",
  "Windows-1255": "Windows-1255",
  "Windows-1256": "Windows-1256",
  "Windows-1257": "Windows-1257",
  "Windows-1258": "Windows-1258",
  "ISO-8859-1": "Windows-1252",
  "ISO-8859-2": "ISO-8859-2",
  "KOI8-R": "KOI8-R",
  IBM866: "IBM866",
};

/** The detector names no encoding for a picture, nor for a list that is full of colour codes. */
export function encodingOf(bytes: Uint8Array): string {
  const { encoding } = detect(bytes, { detectEncodings: Object.keys(WEB_NAMES) });
  return WEB_NAMES[encoding ?? ""] ?? "UTF-8";
}

/** The text of a file, in whichever encoding it was saved. Bytes that are no text come out as control characters. */
export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  return legacyHookDecode(bytes, encoding);
}
