import type { Visit } from "../text";
import { FROM_AFTER, TO } from "../words";
import { isValue, remembered, shapeOf, tokenize, type Row } from "./tokens";

/** How to cut a line that holds many moves: after the words that lead in, and after each separator. */
export type Run = readonly [lead: number, separator: RegExp];

const SAMPLE_LENGTH = 600;
const SENTENCE_END = /[。!?]|\.\s/g;
/** In "moves = [[1, 0, 2]]" the name is no part of the first move, however few follow. */
const ARRAY_NAME =
  /^.*?(?:moves|solution|steps)["']?\s*[=:]\s*(?=\[\s*[[({"'])|^[^[({]*[=:][\s`*]*(?=\[\s*[[({])/i;
/** "1 3 1 2 3 2": pegs alone, in pairs. */
const FLAT_PAIRS = /^\s*(?:([0-3a-c]) +(?!\1)[0-3a-c](?: +|$)){3,}\w? *$/i;

/** The coarsest comes first, and wins a tie. */
const SEPARATORS = [
  ...[/[\])}](?![\])}])|\/>/g, /\s(?=\d+[.):]\s)/g, /;/g, SENTENCE_END, /[,、]/g, /[|/]|\\[n\\]|<br>/g],
  /[,、;。]|\.\s|\s(?=(?:then|and)\b)/g,
  /.(?=[Mm]ov(?:e|ing)\b|MOVE|第\d+[步次]|[将把])/g,
  ...[/[>→] ?\w(?=\w ?[-=→])/g, /\s{2,}|\t/g, /(?<=\w)\s(?=\w)/g],
];

/** Visits each piece of a line, and stops with the first fault that a visit returns. */
export function eachPiece(line: string, [lead, separator]: Run, visit: Visit): ReturnType<Visit> {
  let fault = lead > 0 ? visit(line.slice(0, lead), 0) : undefined;
  for (let start = lead, end; start < line.length && !fault; start = end) {
    separator.lastIndex = start;
    end = separator.test(line) ? separator.lastIndex : line.length;
    fault = visit(line.slice(start, end), start);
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
  const [values, shape] = [pieces[1]?.filter(isValue).length ?? 0, ` ${shapeOf(pieces[1] ?? [])}`];
  if (directed * 4 > pieces.length || values < 2 || values > 4) return directed;
  const alike = pieces.filter((piece) => ` ${shapeOf(piece)}`.endsWith(shape)).length;
  return alike > pieces.length * 0.6 ? alike : directed;
}

const runOf = remembered((sample): Run | undefined => {
  if (FLAT_PAIRS.test(sample)) return [0, /\w +\w/g];
  const named = ARRAY_NAME.exec(sample)?.[0].length ?? 0;
  const hasMany = named || tokenize(sample).filter(isValue)[3] || /\b[a-f]{2}\W+[a-f]{2}\b/i.test(sample);
  let [most, best]: [number, Run] = [3, [named, SENTENCE_END]];
  for (const separator of hasMany ? SEPARATORS.filter((sign) => sample.search(sign) >= 0) : []) {
    const pieces: Row[] = [];
    eachPiece(sample.slice(named), [0, separator], (piece) => void pieces.push(tokenize(piece)));
    const [first = [], second = []] = pieces;
    const filled = pieces.filter((piece) => piece.length > 0);
    // Of two ways to as many moves, the right one leaves no odd piece at either end.
    const moves = countMoves(filled) * 2 + Number(new Set(filled.map(shapeOf)).size === 1);
    const tail = first.slice(-second.length);
    const hasLead = first.length > second.length && shapeOf(tail) === shapeOf(second);
    if (moves > most) [most, best] = [moves, [named + (hasLead ? (tail[0]?.start ?? 0) : 0), separator]];
  }
  return most > 3 || named > 0 || sample.length === SAMPLE_LENGTH ? best : undefined;
});

/** How a line divides, by its beginning, if it does so even when `bare` of positions and comments. */
export function findRun(line: string, bare: string): Run | undefined {
  return runOf(bare.slice(0, SAMPLE_LENGTH)) && runOf(line.slice(0, SAMPLE_LENGTH));
}
