import { createReadStream, existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { isAbsolute, sep } from "node:path";
import { MAX_LIST_BYTES, TOO_LARGE, type Cause } from "../../checker/report";
import { decodeText } from "../../formats/decode";
import { fail, ok, type Result } from "../../formats/result";
import { errorCode } from "../terminal";
import { NO_FIELDS, opensWithRows, parseRows, type Entry } from "./row";

export const STANDARD_INPUT = "-";

/** Windows shells leave `answers/*.txt` to the command. A pattern with no match is a missing file. */
export async function expandPatterns(names: readonly string[]): Promise<string[]> {
  async function expand(name: string): Promise<string[]> {
    if (name === STANDARD_INPUT || existsSync(name)) return [name];
    const { glob } = await import("tinyglobby");
    const pattern = name.replaceAll(sep, "/");
    const matches = await glob(pattern, { absolute: isAbsolute(name), expandDirectories: false });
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

async function readText(file: string, encoding?: string): Promise<Result<string, Cause>> {
  try {
    const bytes = await readBytes(file);
    return bytes ? ok(decodeText(bytes, encoding)) : fail(TOO_LARGE);
  } catch (error) {
    return fail({ kind: "cannot-open", code: String(errorCode(error)) });
  }
}

async function onlyListIn(file: string): Promise<Entry> {
  const text = await readText(file);
  return { list: text.ok && opensWithRows(text.value) ? fail({ kind: "rows" }) : text };
}

async function rowsIn(file: string): Promise<Entry[]> {
  const text = await readText(file, "utf-8");
  if (!text.ok) return [{ own: NO_FIELDS, list: text }];
  const rows = parseRows(text.value);
  return rows.length > 0 ? rows : [{ own: NO_FIELDS, list: fail({ kind: "empty" }) }];
}

export async function listsIn(file: string, hasRows = false): Promise<Entry[]> {
  return hasRows ? rowsIn(file) : [await onlyListIn(file)];
}
