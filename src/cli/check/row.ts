// A row of JSON Lines: a list, its puzzle, and whatever else its author keeps there.

import { checkList } from "../../checker/check";
import type { Cause } from "../../checker/report";
import { PUZZLE_SETTINGS, type PuzzleSettings } from "../../formats/puzzle";
import { fail, ok, type Result } from "../../formats/result";

/** Each value is JSON as the row wrote it, since parsing would round a long number. */
export interface OwnFields {
  readonly id: string;
  readonly extra: ReadonlyMap<string, string>;
}

/** One list to judge. Only a row has settings and fields of its own. */
export interface Entry {
  readonly list: Result<string, Cause>;
  readonly settings?: PuzzleSettings;
  readonly own?: OwnFields;
}

export const NO_FIELDS: OwnFields = { id: "null", extra: new Map() };

const KNOWN_KEYS = new Set(["id", "text", ...PUZZLE_SETTINGS]);
const SAMPLE_ROWS = 5;
const SIGN = /\\.|["{}[\],:]/g;

/** The source of each member of an object that is known to be valid JSON. */
function membersOf(object: string): Map<string, string> {
  const members = new Map<string, string>();
  let isQuoted = false;
  let depth = 0;
  let start = object.indexOf("{") + 1;
  let key: string | undefined;
  for (const { 0: sign, index } of object.matchAll(SIGN)) {
    if (sign === '"') isQuoted = !isQuoted;
    if (isQuoted) continue;
    if (sign === "{" || sign === "[") depth++;
    if (sign === "}" || sign === "]") depth--;
    const endsPart = depth === 0 || (depth === 1 && (sign === ":" || sign === ","));
    if (!endsPart) continue;
    const part = object.slice(start, index).trim();
    start = index + 1;
    if (sign === ":") key = JSON.parse(part) as string;
    else if (key !== undefined) members.set(key, part);
  }
  return members;
}

const isObject = (line: string): boolean => line.trimStart().startsWith("{");

function parseObject(line: string): Partial<Record<string, unknown>> | undefined {
  try {
    return isObject(line) ? (JSON.parse(line) as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

function parseRow(line: string, number: number): Entry {
  const row = parseObject(line);
  if (!row) return { list: fail({ kind: "bad-row", line: number, lacks: "json" }), own: NO_FIELDS };
  // A count may be a number, and a position its stacks. An empty value counts as left out.
  const written = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
  const names = PUZZLE_SETTINGS.filter((name) => (row[name] ?? "") !== "");
  // A tab can only stand between values, where the escape that it would get in the output is no JSON.
  const members = membersOf(line.replaceAll("\t", " "));
  return {
    list:
      typeof row.text === "string" ? ok(row.text) : fail({ kind: "bad-row", line: number, lacks: "text" }),
    settings: Object.fromEntries(names.map((name) => [name, written(row[name])])),
    own: {
      id: members.get("id") ?? NO_FIELDS.id,
      extra: new Map([...members].filter(([key]) => !KNOWN_KEYS.has(key))),
    },
  };
}

export function parseRows(text: string): Entry[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => (line.trim() ? parseRow(line, index + 1) : []));
}

/** Whether the text opens with rows that hold whole lists, and not with a move in each. */
export function opensWithRows(text: string): boolean {
  const rows = parseRows(text.split("\n", SAMPLE_ROWS).filter(isObject).join("\n"));
  const reports = rows.flatMap(({ list }) => (list.ok ? checkList(list.value) : []));
  return reports.length > 1 && reports.some((report) => report.verdict !== "unreadable" && report.moves > 1);
}
