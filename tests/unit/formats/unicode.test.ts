import { expect, test } from "vitest";
import { decodeUnicode } from "../../../src/formats/unicode";

const TEXT = '{"program": "# José"}';

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("JSON in %s is read", (_, bytes) => {
  expect(decodeUnicode(bytes)).toBe(TEXT);
});

test("JSON in an older encoding is not guessed at", () => {
  expect(decodeUnicode(Buffer.from(TEXT, "latin1"))).toBeUndefined();
});
