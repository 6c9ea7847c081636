import { expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { decodeText } from "../../../src/formats/decode";
import { textbook } from "../support/oracle";

const LINE = "円盤{d}: {f} → {t}";
const hex = (digits) => Buffer.from(digits, "hex");
const utf16 = (text) => Buffer.from(text, "utf16le");
const fill = (line, disks) =>
  textbook(disks)
    .map(({ disk, from, to }) =>
      line.replace("{d}", disk).replace("{f}", "ABC"[from]).replace("{t}", "ABC"[to]),
    )
    .join("\r\n");
/** A list from one line's bytes in an encoding that keeps ASCII as it is. */
const legacy = (bytes) => (disks) => Buffer.from(fill(bytes.toString("latin1"), disks), "latin1");

test.each([
  ["UTF-8", (disks) => Buffer.from(fill(LINE, disks))],
  ["UTF-8 with a mark", (disks) => Buffer.from(`\ufeff${fill(LINE, disks)}`)],
  ["UTF-16LE with a mark", (disks) => utf16(`\ufeff${fill(LINE, disks)}`)],
  ["UTF-16BE with a mark", (disks) => utf16(`\ufeff${fill(LINE, disks)}`).swap16()],
  ["English in UTF-16 with no mark", (disks) => utf16(fill("{f} -> {t}", disks))],
  ["Shift_JIS", legacy(hex("897e94d57b647d82f07b667d82a982e77b747d82d688da93ae"))],
  ["GBK", legacy(hex("bdabc5ccd7d37b647db4d37b667dd2c6b6afb5bd7b747d"))],
  ["Big5", legacy(hex("b14ebd4ca46c7b647db1717b667db2beb0caa8ec7b747d"))],
  ["EUC-KR", legacy(hex("bff8c6c7207b647d3a207b667d20b1e2b5d5bfa1bcad207b747d20b1e2b5d5c0b8b7ce20c0ccb5bf"))],
  ["Windows-1251", legacy(hex("cfe5f0e5ece5f1f2e8f2fc20e4e8f1ea207b647d20f1207b667d20ede0207b747d"))],
  ["Windows-1252", legacy(hex("44e9706c61636572206c6520646973717565207b647d206465207b667d20e0207b747d"))],
  ["colour codes", (disks) => Buffer.from(fill("\x1b[1m{f}\x1b[0m \x1b[1m{t}\x1b[0m", disks))],
])("a list in %s opens", (_, write) => {
  for (const disks of [2, 3, 6])
    expect(checkList(decodeText(write(disks)))).toMatchObject({ verdict: "optimal", moves: 2 ** disks - 1 });
});

test("an image is no list", () => {
  const text = decodeText(hex("89504e470d0a1a0a0000000d4948445200000010000000100806000000"));
  expect(checkList(text)).toEqual({ verdict: "unreadable", cause: { kind: "binary" } });
});

test("UTF-32, which no browser reads, is refused", () => {
  const wide = Uint32Array.from(`\ufeff${fill("{f} -> {t}", 3)}`, (character) => character.codePointAt(0));
  expect(checkList(decodeText(new Uint8Array(wide.buffer)))).toMatchObject({ cause: { kind: "binary" } });
});

test.each([
  ["latin-1", "e9", "é"],
  ["cp1251", "c4", "Д"],
  ["gbk", "c5cc", "盘"],
  ["shift_jis", "897e", "円"],
  ["cp932", "8740", "①"],
  ["euc-kr", "bff8", "원"],
])("a program that declares %s is read so", (name, bytes, text) => {
  const program = Buffer.concat([Buffer.from(`# coding: ${name}\nprint("`), hex(bytes), Buffer.from('")')]);
  expect(decodeText(program)).toContain(`print("${text}")`);
});

test("no bytes are an empty text", () => {
  expect(decodeText(new Uint8Array())).toBe("");
});

test.each([1, 5000, 50_000])("UTF-8 may have its first arrow after %i lines of English", (lines) => {
  const text = `${"Here is the solution to the problem with the disks.\n".repeat(lines)}C ← A`;
  expect(decodeText(Buffer.from(text)).slice(-5)).toBe("C ← A");
});
