import { expect, test } from "vitest";
import { decodeList } from "../../../src/checker/decode";
import { MAX_LIST_BYTES } from "../../../src/checker/report";

const TEXT = "円盤1: A → C\r\n";
const utf16 = (text) => Buffer.from(text, "utf16le");
const hex = (digits) => Buffer.from(digits, "hex");

test.each([
  ["UTF-8", Buffer.from(TEXT), TEXT],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`), TEXT],
  ["UTF-16LE with a mark", utf16(`\ufeff${TEXT}`), TEXT],
  ["UTF-16BE with a mark", utf16(`\ufeff${TEXT}`).swap16(), TEXT],
  ["UTF-16LE without one", utf16(TEXT), TEXT],
  ["UTF-16BE without one", utf16(TEXT).swap16(), TEXT],
  ["Shift_JIS", hex("4182a982e74382d6"), "AからCへ"],
  ["GBK", hex("b4d341d2c6b5bd43"), "从A移到C"],
  ["Big5", hex("b17141b2bea8ec43"), "從A移到C"],
  ["EUC-KR", hex("41bfa1bcad2043b7ce"), "A에서 C로"],
  ["Windows-1251", hex("e4e8f1ea203120f1204120ede02043"), "диск 1 с A на C"],
  ["Windows-1252", Buffer.from("Déplacer de A à C", "latin1"), "Déplacer de A à C"],
  ["colour codes", Buffer.from("\x1b[1mA\x1b[0m \x1b[1mC\x1b[0m"), "\x1b[1mA\x1b[0m \x1b[1mC\x1b[0m"],
  ["no bytes", Buffer.alloc(0), ""],
])("%s is decoded", (_, bytes, value) => {
  expect(decodeList(bytes)).toEqual({ ok: true, value });
});

test.each([
  ["an image", hex("89504e470d0a1a0a0000000d4948445200000010000000100806000000"), "binary"],
  ["zeros", Buffer.alloc(4096), "binary"],
  ["a byte over the limit", new Uint8Array(MAX_LIST_BYTES + 1), "too-large"],
])("%s is refused", (_, bytes, kind) => {
  expect(decodeList(bytes)).toEqual({ ok: false, fault: { kind } });
});
