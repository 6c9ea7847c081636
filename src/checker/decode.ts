import { fail, ok, type Result } from "../formats/result";

export const MAX_LIST_MEGABYTES = 128;
export const MAX_LIST_BYTES = MAX_LIST_MEGABYTES * 2 ** 20;

export type DecodeFault = { readonly kind: "too-large" } | { readonly kind: "binary" };

const SAMPLE_BYTES = 8192;

/** Any bytes decode to something in these, so each is known by the words that a list would hold. */
const CONSOLE_ENCODINGS = Object.entries({
  shift_jis: /から|[をへにの枚軸→]|円盤|移動/g,
  gbk: /[从到将把盘移步第号柱→]/g,
  big5: /[從到將把盤移步第號柱]/g,
  "euc-kr": /에서|원판|이동|기둥/g,
  "windows-1251": /диск| на |стерж/gi,
});

/** Without a byte-order mark, UTF-16 shows in the zero halves of its ASCII characters. */
function utf16Encoding(sample: Uint8Array): string | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return "utf-16le";
  if (sample[0] === 0xfe && sample[1] === 0xff) return "utf-16be";
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (Math.abs(zeros(0) - zeros(1)) * 8 <= sample.length) return undefined;
  return zeros(1) > zeros(0) ? "utf-16le" : "utf-16be";
}

function byteEncoding(sample: Uint8Array): string {
  const utf8 = new TextDecoder().decode(sample, { stream: true });
  const broken = utf8.split("\ufffd").length - 1;
  if (broken * 4 <= (utf8.match(/\P{ASCII}/gu)?.length ?? 0)) return "utf-8";
  let best = { encoding: "windows-1252", words: 0 };
  for (const [encoding, pattern] of CONSOLE_ENCODINGS) {
    const words = new TextDecoder(encoding).decode(sample).match(pattern)?.length ?? 0;
    if (words > best.words) best = { encoding, words };
  }
  return best.encoding;
}

function isBinary(sample: string): boolean {
  const controls = sample.match(/(?!\s)\p{Cc}(?!\[)/gu)?.length ?? 0;
  return controls > 2 && controls * 50 > sample.length;
}

/** The text of a file, in whichever encoding an editor, a shell or a console saved it. */
export function decodeList(bytes: Uint8Array): Result<string, DecodeFault> {
  if (bytes.length > MAX_LIST_BYTES) return fail({ kind: "too-large" });
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const decoder = new TextDecoder(utf16Encoding(sample) ?? byteEncoding(sample));
  return isBinary(decoder.decode(sample)) ? fail({ kind: "binary" }) : ok(decoder.decode(bytes));
}
