import { at, range } from "../engine/position";
import { MAX_PEGS, MIN_PEGS } from "../engine/puzzle";
import type { Item } from "./items";
import type { Token } from "./tokens";
import { KNOWN_WORDS } from "./words";

const MAX_MOVE_TOKENS = 24;

/** Whatever pegs are called, their names take turns in two places of lines that are otherwise alike. */
function alternatingWords(rows: readonly (readonly Token[])[]): string[] {
  const columns = range(at(rows, 0).length)
    .filter((index) => at(at(rows, 0), index).kind !== "number")
    .map((index) => new Set(rows.map((row) => at(row, index).text)))
    .filter((words) => words.size > 1);
  return columns.flatMap((a, place) =>
    columns.slice(place + 1).flatMap((b) => {
      const both = new Set([...a, ...b]);
      return both.size <= MAX_PEGS + 2 && both.size < a.size + b.size ? [...both] : [];
    }),
  );
}

/** The items, with the words that label pegs in this text marked as names. */
export function markNames(items: readonly Item[], labels: readonly string[] = []): Item[] {
  const groups = new Map<string, (readonly Token[])[]>();
  for (const { tokens } of items) {
    const outline = tokens.map(({ kind }) => (kind === "name" ? "word" : kind)).join();
    const rows = groups.get(outline) ?? [];
    if (tokens.length <= MAX_MOVE_TOKENS) groups.set(outline, rows);
    rows.push(tokens);
  }
  const found = [...groups.values()].filter((rows) => rows.length > 2).flatMap(alternatingWords);
  // Pegs called "from", "via" and "to" are three words in all.
  const isProse = new Set(found).size !== MIN_PEGS;
  const names = new Set([
    ...found.filter((word) => word.length > 1 && !(isProse && KNOWN_WORDS.has(word))),
    ...labels,
  ]);
  const mark = (token: Token): Token =>
    token.kind === "word" && names.has(token.text) ? { ...token, kind: "name" } : token;
  return items.map(({ text, tokens }) => ({ text, tokens: tokens.map(mark) }));
}
