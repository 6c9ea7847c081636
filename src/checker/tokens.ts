import { anyOf, KNOWN_WORDS, PEG_NAMES, UNSPACED } from "./words";

export interface Token {
  /** A name is a word that may label a peg. */
  readonly kind: "number" | "name" | "word" | "arrow";
  /** In lower case. Every arrow is `→` or `←`. */
  readonly text: string;
  readonly start: number;
}

const IS_UNSPACED = new RegExp(UNSPACED, "u");
const TOKEN = new RegExp(
  [
    String.raw`(?<tag></?(?:[a-z]{2,9}|p|b(?=>\w))>|\\[nrt])`,
    String.raw`(?<back><[-=─—]{1,9}(?![-=─—>])|[←⟵⇐⬅◄])`,
    String.raw`(?<arrow>[-=─—–~]>|[→⟶⇒⟹➔➜➝➞➡►▶↦]|(?<=\w ?)>>?(?= ?\w))`,
    String.raw`(?<number>(?:(?<=\S[ ,[(])-)?\d+(?:\.0\b)?)`,
    String.raw`(?<spare>(?:[Aa]ux|[Tt]e?mp|[Ss]pare|[Hh]elper|[Bb]uffer)_?[1-4]\b)`,
    String.raw`\b(?:NaN|n/a|N/A)\b`,
    anyOf([...KNOWN_WORDS].filter((word) => IS_UNSPACED.test(word))),
    UNSPACED,
    String.raw`(?<=[\p{L}\d])'\p{Ll}+`,
    // A change of case parts words, as in "TowerA", and a forgotten space leaves "Ato".
    String.raw`[A-Z](?=to(?!\p{Ll}))|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+`,
    String.raw`(?:(?!${UNSPACED})[\p{Lo}\p{M}])+`,
  ].join("|"),
  "gu",
);

/** Two pegs with nothing between them, as in "AC" or "4. AC". */
const JOINED_PEGS = /^([\W\d]{0,12})([a-f])([a-f])(\W{0,4})$/i;
const LONE_CAPITAL = /(?<![\p{L}'])\p{Lu}(?![\p{L}\d'])/gu;
/** What follows the name of a field, as in `"source": "A"`. */
const FIELD_VALUE = /^["']? ?[=:] ?["']?\w/;

export function isLetter(text: string): boolean {
  return /^\p{Ll}$/u.test(text);
}

export function isValue({ kind }: Token): boolean {
  return kind === "number" || kind === "name";
}

function kindOf(word: string, after: string, hasCapitals: boolean): Token["kind"] {
  const text = word.toLowerCase();
  if (!isLetter(text))
    return PEG_NAMES.some((names) => names.has(text)) && !FIELD_VALUE.test(after) ? "name" : "word";
  // The letter of "T1" only says what the number counts, and beside pegs A and B, "a" is an article.
  return /^\d/.test(after) || (hasCapitals && word === text) ? "word" : "name";
}

/** Punctuation is dropped, so that quotes, brackets and Markdown change nothing. */
export function tokenize(item: string): Token[] {
  const spaced = item.replace(JOINED_PEGS, "$1$2 $3$4");
  const hasCapitals = (spaced.match(LONE_CAPITAL)?.length ?? 0) > 1;
  const tokens: Token[] = [];
  for (const { 0: match, index: start, groups = {} } of spaced.matchAll(TOKEN)) {
    const text = match.toLowerCase().replace(/^(st|nd|rd)$/, "th");
    const after = spaced.slice(start + match.length, start + match.length + 6);
    if (groups.number) tokens.push({ kind: "number", text: String(Number(text)), start });
    else if (groups.arrow ?? groups.back)
      tokens.push({ kind: "arrow", text: groups.back ? "←" : "→", start });
    else if (groups.spare) tokens.push({ kind: "name", text, start });
    else if (!groups.tag) tokens.push({ kind: kindOf(match, after, hasCapitals), text, start });
  }
  return tokens;
}

/** What stays fixed when only the values change. */
export function shapeOf(tokens: readonly Token[]): string {
  return tokens
    .map(({ kind, text }) => ({ number: "# ", name: "@ ", word: `${text} `, arrow: `${text} ` })[kind])
    .join("");
}
