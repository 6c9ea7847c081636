import type { Visit } from "../text";
import { FROM_AFTER, TO } from "../words";
import { isLongName, isValue, remembered, shapeOf, tokenize, type Row } from "./tokens";

/** How to cut a line that holds many moves: after the words that lead in, and after each separator. */
export interface Division {
  readonly lead: number;
  readonly separator: RegExp;
}

const SAMPLE_LENGTH = 600;
const SENTENCE_END = /[。!?]|\.\s/g;
/** In "moves = [[1, 0, 2]]" the name is no part of the first move, however few follow. */
const ARRAY_NAME =
  /^.*?(?:moves|solution|steps)["']?\s*[=:]\s*(?=\[\s*[[({"'])|^[^[({]*[=:][\s`*]*(?=\[\s*[[({])/i;
/** "1 3 1 2 3 2": pegs alone, in pairs. */
const FLAT_PAIRS = /^\s*(?:([0-3a-c]) +(?!\1)[0-3a-c](?: +|$)){3,}\w? *$/i;

/** "AC AB". */
const JOINED_PAIRS = /\b[a-f]{2}\W+[a-f]{2}\b/i;
/** In "Answer: AC, AB" the label would keep the first pair from being parted. */
const PAIRS_LABEL = new RegExp(String.raw`^[^:]*:[\s*]*(?=${JOINED_PAIRS.source})`, "i");

/** The coarsest comes first, and wins a tie. */
const SEPARATORS = [
  // The end of a tuple or a tag, and the number of the next step.
  /[\])}](?![\])}])|\/>/g,
  /\s(?=\d+[.):]\s)/g,
  // Punctuation: one kind, or any.
  /;/g,
  SENTENCE_END,
  /[,、]/g,
  /[|/]|\\[n\\]|<br>/g,
  /[,、;。]|\.\s|\s(?=(?:then|and)\b)/g,
  // Nothing at all between two sentences, or between two arrows.
  /.(?=[Mm]ov(?:e|ing)\b|MOVE|第\d+[步次]|[将把])/g,
  /[>→] ?\w(?=\w ?[-=→])/g,
  // Spaces.
  /\s{2,}|\t/g,
  /(?<=\w)\s(?=\w)/g,
];

/** Visits each piece of a line, and stops with the first fault that a visit returns. */
export function eachPiece(line: string, { lead, separator }: Division, visit: Visit): ReturnType<Visit> {
  let fault = lead > 0 ? visit(line.slice(0, lead), 0) : undefined;
  let start = lead;
  while (start < line.length && !fault) {
    separator.lastIndex = start;
    const end = separator.test(line) ? separator.lastIndex : line.length;
    fault = visit(line.slice(start, end), start);
    start = end;
  }
  return fault;
}

function isDirected(tokens: Row): boolean {
  const between = tokens.slice(tokens.findIndex(isValue) + 1, Math.max(0, tokens.findLastIndex(isValue)));
  return between.some(({ kind, text }) => kind !== "name" && (TO.has(text) || FROM_AFTER.has(text)));
}

/** How many moves the pieces seem to be: each points from peg to peg, or all have one shape. */
function countMoves(pieces: readonly Row[]): number {
  const directed = pieces.filter(isDirected).length;
  const [, second = []] = pieces;
  const values = second.filter(isValue).length;
  if (directed * 4 > pieces.length || values < 2 || values > 4) return directed;
  const alike = pieces.filter((piece) => ` ${shapeOf(piece)}`.endsWith(` ${shapeOf(second)}`)).length;
  // "Source left, target right" is one move.
  const fewest = second.some(isLongName) ? 3 : 2;
  return alike >= fewest && alike > pieces.length * 0.6 ? alike : directed;
}

/** The length of the words that lead in: those of the first piece that the second lacks. */
function leadOf([first = [], second = []]: readonly Row[]): number {
  const tail = first.slice(-second.length);
  const hasLead = first.length > second.length && shapeOf(tail) === shapeOf(second);
  return hasLead ? (tail[0]?.start ?? 0) : 0;
}

function tryDivision(text: string, separator: RegExp): Division & { moves: number; isEven: boolean } {
  const pieces: Row[] = [];
  eachPiece(text, { lead: 0, separator }, (piece) => void pieces.push(tokenize(piece)));
  const filled = pieces.filter((piece) => piece.length > 0);
  const isEven = new Set(filled.map(shapeOf)).size === 1;
  return { lead: leadOf(pieces), separator, moves: countMoves(filled), isEven };
}

const divisionOf = remembered((sample): Division | undefined => {
  if (FLAT_PAIRS.test(sample)) return { lead: 0, separator: /\w +\w/g };
  const name = (ARRAY_NAME.exec(sample) ?? PAIRS_LABEL.exec(sample))?.[0].length ?? 0;
  const hasMany = name > 0 || tokenize(sample).filter(isValue).length > 3 || JOINED_PAIRS.test(sample);
  const [best] = (hasMany ? SEPARATORS : [])
    .filter((separator) => sample.search(separator) >= 0)
    .map((separator) => tryDivision(sample.slice(name), separator))
    .filter(({ moves }) => moves > 1)
    // Of two ways to as many moves, the right one leaves no odd piece at either end.
    .sort((a, b) => b.moves - a.moves || Number(b.isEven) - Number(a.isEven));
  if (best) return { lead: name + best.lead, separator: best.separator };
  return name > 0 || sample.length === SAMPLE_LENGTH ? { lead: name, separator: SENTENCE_END } : undefined;
});

/** How a line divides, by its beginning, if it does so even when `bare` of positions and comments. */
export function findDivision(line: string, bare: string): Division | undefined {
  return divisionOf(bare.slice(0, SAMPLE_LENGTH)) && divisionOf(line.slice(0, SAMPLE_LENGTH));
}
