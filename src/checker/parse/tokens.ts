import { anyOf, DISK, KNOWN_WORDS, NUMBER_WORDS, PEG, PEG_NAMES, TO, UNSPACED } from "../words";

export interface Token {
  /** A name is a word that may label a peg. */
  readonly kind: "number" | "name" | "word" | "arrow";
  /** In lower case. Every arrow is `→` or `←`. */
  readonly text: string;
  readonly start: number;
}

export type Row = readonly Token[];

/** "1,023", but not two cells of a row such as "0,2,100". */
const GROUPED_NUMBER = String.raw`(?<![\d,])\d{1,3}(?:,\d{3})+(?!,?\d)`;
export const LONG_NUMBER = new RegExp(String.raw`${GROUPED_NUMBER}|[1-9]\d{2,}`, "g");
export const MAX_MOVE_TOKENS = 40;
const MAX_REMEMBERED = 2 ** 14;

const IS_UNSPACED = new RegExp(UNSPACED, "u");
const NAMES = new Set(PEG_NAMES.flatMap((names) => [...names]));
const NAME = anyOf(NAMES);
const TOKEN = new RegExp(
  [
    String.raw`(?<tag></?(?:[a-z]{2,9}|p|b(?=>\w))>|\\[nrt])`,
    String.raw`(?<back><[-=─—]{1,9}(?![-=─—>])|[←⟵⇐⬅◄])`,
    String.raw`(?<arrow>[-=─—–~]>|[→⟶⇒⟹➔➜➝➞➡►▶↦]|(?<=\w ?)>>?(?= ?\w))`,
    String.raw`(?<number>${GROUPED_NUMBER}|(?:(?<=\S[ ,[(])-)?\d+(?:\.0\b)?)`,
    String.raw`(?<spelled>(?<=[Dd]is[ck] )${anyOf(NUMBER_WORDS)}\b)`,
    String.raw`(?<spare>(?:[Aa]ux|[Tt]e?mp|[Ss]pare|[Hh]elper|[Bb]uffer)_?[1-4]\b)`,
    // Forgotten spaces leave "fromsource", "sourceto" and "Ato".
    String.raw`(?:from|to)(?=(?:${NAME}|[a-c]|peg|rod)(?:to|\b))|(?:${NAME}|[A-Za-c]|dis[ck])(?=(?:to|from)(?:${NAME}|[a-c])?(?!\p{Ll}))`,
    String.raw`\b(?:NaN|n/a|N/A)\b`,
    anyOf([...KNOWN_WORDS].filter((word) => IS_UNSPACED.test(word))),
    UNSPACED,
    String.raw`(?<=[\p{L}\d])'\p{Ll}+`,
    // A change of case parts words, as in "TowerA".
    String.raw`\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+`,
    String.raw`(?:(?!${UNSPACED})[\p{Lo}\p{M}])+`,
  ].join("|"),
  "gu",
);

/** Two pegs with nothing between them, as in "AC" or "4. AC". */
const JOINED_PEGS = /^([\W\d]{0,12})([a-f])([a-f])(\W{0,4})$/i;
const LONE_LETTER = /(?<![\p{L}']|\\)[\p{Lu}\p{Ll}](?![\p{Ll}\d]|'\p{Ll})/gu;
/** What follows the name of a field, as in `"source": "A"` or "source peg A". */
const FIELD_VALUE = /^(?:["']? ?[=:] ?["']?\w| (?:peg |rod )?[A-Z\d]\d?\b)/;

export const isLetter = (text: string): boolean => /^\p{Ll}$/u.test(text);
export const isLongName = (token?: Token): boolean => token?.kind === "name" && !isLetter(token.text);
export const isValue = ({ kind }: Token): boolean => kind === "number" || kind === "name";

/** Whether it has values and no words. The letter of "T1" is none. */
export const isBare = (row: Row): boolean => row.every((token) => isValue(token) || isLetter(token.text));

/** Lines repeat from one answer to the next, so what is made of each is kept. */
export function remembered<Value>(make: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (known.size === MAX_REMEMBERED) known.clear();
    if (!known.has(text)) known.set(text, make(text));
    return known.get(text) as Value;
  };
}

function kindOf(word: string, after: string, letters: readonly string[]): Token["kind"] {
  const text = word.toLowerCase();
  if (!isLetter(text)) return NAMES.has(text) && !FIELD_VALUE.test(after) ? "name" : "word";
  // The letter of "T1" only says what the number counts, and beside pegs A and B, "a" is an article.
  if (text === "n" && /^ ?= ?\d/.test(after)) return "word";
  const capitals = letters.filter((letter) => !isLetter(letter));
  const next = /^ (\p{L}+)/u.exec(after)?.[1] ?? "";
  const isArticle = DISK.has(next) || PEG.has(next) || (letters.length === 1 && next !== "" && TO.has(text));
  // An arrow in the wrong encoding may leave a letter, as in "B¡ûA".
  const isGlued = /^\p{Lu}/u.test(after);
  return /^\d/.test(after) || (word === text && (capitals.length > 1 || isArticle || isGlued))
    ? "word"
    : "name";
}

function tokenOf(
  { 0: match, index: start, input, groups = {} }: RegExpExecArray,
  letters: readonly string[],
): Token {
  const text = match.toLowerCase().replace(/^(st|nd|rd)$/, "th");
  if (groups.number) return { kind: "number", text: String(Number(text.replaceAll(",", ""))), start };
  if (groups.spelled) return { kind: "number", text: String(NUMBER_WORDS.indexOf(text) + 1), start };
  if (groups.arrow) return { kind: "arrow", text: "→", start };
  if (groups.back) return { kind: "arrow", text: "←", start };
  const after = input.slice(start + match.length, start + match.length + 8);
  return { kind: groups.spare ? "name" : kindOf(match, after, letters), text, start };
}

/** Punctuation is dropped, so that quotes, brackets and Markdown change nothing. */
export const tokenize = remembered((item): Row => {
  const spaced = item.replace(JOINED_PEGS, "$1$2 $3$4");
  const letters = spaced.match(LONE_LETTER) ?? [];
  const matches = [...spaced.matchAll(TOKEN)].filter(({ groups }) => !groups?.tag);
  const tokens = matches.map((match) => tokenOf(match, letters));
  // An arrow that opens a line is a bullet.
  return tokens[0]?.text === "→" ? tokens.slice(1) : tokens;
});

/** What stays fixed when only the values change. */
export function shapeOf(tokens: Row): string {
  return tokens.reduce((shape, token) => `${shape}${isValue(token) ? `<${token.kind}>` : token.text} `, "");
}
