// Which words of a text name its pegs.

import { at } from "../../engine/position";
import { MAX_PEGS, MIN_PEGS } from "../../engine/puzzle";
import { KNOWN_WORDS } from "../words";
import { isLetter, isLongName, MAX_MOVE_TOKENS, type Row, type Token } from "./tokens";

type Words = readonly string[];

/** Rows with words, numbers and arrows in the same places. */
function byOutline(rows: readonly Row[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const outline = row.map(({ kind }) => (kind === "name" ? "word" : kind)).join();
    const group = groups.get(outline) ?? [];
    group.push(row);
    groups.set(outline, group);
  }
  return [...groups.values()];
}

const shareWords = (one: Words, other: Words): boolean => one.some((word) => other.includes(word));

/** The different words in each place, where there are a few. */
function varyingWords(group: readonly Row[]): Words[] {
  return at(group, 0).map(({ kind }, index) => {
    const words = [...new Set(group.map((row) => at(row, index).text))];
    const isFew = words.length > 1 && words.length <= MAX_PEGS + 1;
    return isFew && (kind === "word" || kind === "name") ? words : [];
  });
}

/** Whatever pegs are called, their names take turns in two places of lines that are otherwise alike. */
function namesIn(group: readonly Row[]): string[] {
  const places = varyingWords(group);
  const turns = places.map((one) =>
    places.some((other) => other !== one && shareWords(one, other)) ? one : [],
  );
  // Articles take turns too, as in "da esquerda" and "do meio", but each stands before words of another kind.
  const isArticle = (words: Words, next: Words = []): boolean => next.length > 0 && !shareWords(words, next);
  return turns.filter((words, index) => !isArticle(words, turns[index + 1])).flat();
}

/** Whether most rows have two names that are known already. One that stands in every row is no peg, even "source". */
function hasNames(group: readonly Row[]): boolean {
  const varies = varyingWords(group).map(({ length }) => length > 0);
  const namesOf = (row: Row): Row => row.filter((token, index) => isLongName(token) && varies[index]);
  return group.filter((row) => namesOf(row).length > 1).length * 2 > group.length;
}

export function pegWords(rows: readonly Row[]): string[] {
  const groups = byOutline(rows.filter(({ length }) => length <= MAX_MOVE_TOKENS));
  const found = groups.filter((group) => group.length > 2 && !hasNames(group)).flatMap(namesIn);
  // Pegs called "from", "via" and "to" are three words in all.
  const isProse = new Set(found).size !== MIN_PEGS;
  return found.filter((word) => word.length > 1 && !(isProse && KNOWN_WORDS.has(word)));
}

/** Marks these words as names. In "da esquerda para a direita", the letter before a name is its article. */
export function withNames(row: Row, names: ReadonlySet<string>): Row {
  const marked = row.map((token): Token =>
    token.kind === "word" && names.has(token.text) ? { ...token, kind: "name" } : token,
  );
  if (marked.filter(isLongName).length !== 2 || marked.filter(({ kind }) => kind === "name").length > 3)
    return marked;
  return marked.map((token, index) =>
    isLetter(token.text) && isLongName(marked[index + 1]) ? { ...token, kind: "word" } : token,
  );
}
