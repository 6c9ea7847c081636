import { createReadStream, existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { isAbsolute, sep } from "node:path";
import { MAX_LIST_BYTES, TOO_LARGE, type Cause } from "../../checker/report";
import { fail, ok, type Result } from "../../formats/result";
import { decodeUnicode } from "../../formats/unicode";
import { errorCode } from "../terminal";
import { NO_FIELDS, opensWithRows, parseRows, type Entry } from "./row";

export const STANDARD_INPUT = "-";

/** Every run of characters but the wildcards and the slash. */
const LITERAL = /[^*?/]+/g;

/**
 * Windows shells leave `answers/*.txt` to the command. As there, only `*` and `?` are wildcards, and case makes no
 * difference. A pattern with no match is a missing file.
 */
export async function expandPatterns(names: readonly string[]): Promise<string[]> {
  async function expand(name: string): Promise<string[]> {
    if (name === STANDARD_INPUT || existsSync(name)) return [name];
    const { escapePath, glob } = await import("tinyglobby");
    const matches = await glob(name.replaceAll(sep, "/").replace(LITERAL, escapePath), {
      absolute: isAbsolute(name),
      caseSensitiveMatch: false,
      expandDirectories: false,
    });
    return matches.length > 0 ? matches.sort() : [name];
  }
  return (await Promise.all(names.map(expand))).flat();
}

/** Undefined when there are more bytes than a list may have. */
async function readBytes(file: string): Promise<Uint8Array | undefined> {
  const stats = file === STANDARD_INPUT ? undefined : await stat(file);
  if (stats?.isFile()) return stats.size > MAX_LIST_BYTES ? undefined : readFile(file);
  // A pipe tells no size, and may never end. Memory that is never written costs nothing.
  const stream: AsyncIterable<Buffer> = stats ? createReadStream(file) : process.stdin;
  const bytes = Buffer.allocUnsafe(MAX_LIST_BYTES);
  let size = 0;
  for await (const chunk of stream) {
    if (size + chunk.length > MAX_LIST_BYTES) return undefined;
    size += chunk.copy(bytes, size);
  }
  return bytes.subarray(0, size);
}

async function bytesOf(file: string): Promise<Result<Uint8Array, Cause>> {
  try {
    const bytes = await readBytes(file);
    return bytes ? ok(bytes) : fail(TOO_LARGE);
  } catch (error) {
    return fail({ kind: "cannot-open", code: String(errorCode(error)) });
  }
}

async function onlyListIn(bytes: Uint8Array): Promise<Entry> {
  // The detector is large, and JSON Lines need none.
  const { decodeText, encodingOf } = await import("../../formats/decode");
  const encoding = encodingOf(bytes);
  const text = decodeText(bytes, encoding);
  return { list: opensWithRows(text) ? fail({ kind: "rows" }) : ok(text), encoding };
}

function rowsIn(bytes: Uint8Array): Entry[] {
  const text = decodeUnicode(bytes);
  const rows = parseRows(text ?? "");
  if (rows.length > 0) return rows;
  return [{ own: NO_FIELDS, list: fail({ kind: text === undefined ? "not-unicode" : "empty" }) }];
}

export async function listsIn(file: string, hasRows = false): Promise<Entry[]> {
  const bytes = await bytesOf(file);
  if (!bytes.ok) return [{ list: bytes, own: hasRows ? NO_FIELDS : undefined }];
  return hasRows ? rowsIn(bytes.value) : [await onlyListIn(bytes.value)];
}
