import { remembered } from "./remembered";
import { isValue, shapeOf, tokenize, type Token } from "./tokens";
import { FROM_AFTER, TO } from "./words";

/** How to cut a line that holds many moves. */
export interface Run {
  /** The length of the words that lead in, such as "Moves: ". */
  readonly lead: number;
  /** Each piece ends with a match. */
  readonly separator: RegExp;
}

const SAMPLE_LENGTH = 600;
const SENTENCE_END = /[。!?]|\.\s/g;

const MOVES_FIELD = /^.*?(?:moves|solution|steps)["']?\s*[=:]\s*(?=\[\s*[[({"'])/i;
const NAMED_ARRAY = /^[^[({]*[=:][\s`*]*(?=\[\s*[[({])/;
/** "1 3 1 2 3 2": pegs alone, in pairs. */
const FLAT_PAIRS = /^\s*(?:([0-3a-c]) +(?!\1)[0-3a-c](?: +|$)){3,}\w? *$/i;
const PROMPT =
  /^\D{0,60}?(?:enter|input|how many|number of|输入|輸入|入力|입력|введите|anzahl|nombre de|n[úu]mero|cantidad|quant|masukkan|nhập)[^\d:?>(]{0,60}(?:\([^()]{0,20}\) ?)?[:?>]+/i;

/** The coarsest comes first, and wins a tie. */
const SEPARATORS = [
  /[\])}](?![\])}])|\/>/g,
  /\s(?=\d+[.):]\s)/g,
  /;/g,
  SENTENCE_END,
  /[,、]/g,
  /[|/]|\\[n\\]|<br>/g,
  /[,、;。]|\.\s|\s(?=(?:then|and)\b)/g,
  /.(?=[Mm]ov(?:e|ing)\b|MOVE|第\d+[步次]|[将把])/g,
  /[>→] ?\w(?=\w ?[-=→])/g,
  /\s{2,}|\t/g,
  /(?<=\w)\s(?=\w)/g,
];

/** Visits each piece of a line, and stops with the first fault that a visit returns. */
export function eachPiece<Fault>(
  line: string,
  { lead, separator }: Run,
  visit: (piece: string, start: number) => Fault | undefined,
): Fault | undefined {
  let fault = lead > 0 ? visit(line.slice(0, lead), 0) : undefined;
  for (let start = lead; start < line.length && !fault;) {
    separator.lastIndex = start;
    const end = separator.test(line) ? separator.lastIndex : line.length;
    fault = visit(line.slice(start, end), start);
    start = end;
  }
  return fault;
}

function isDirected(tokens: readonly Token[]): boolean {
  const between = tokens.slice(tokens.findIndex(isValue) + 1, Math.max(0, tokens.findLastIndex(isValue)));
  return between.some(({ kind, text }) => kind === "arrow" || TO.has(text) || FROM_AFTER.has(text));
}

/** How many moves the pieces seem to be: each points from peg to peg, or all have one shape. */
function countMoves(pieces: readonly (readonly Token[])[]): number {
  const directed = pieces.filter(isDirected).length;
  const [, second = []] = pieces;
  const values = second.filter(isValue).length;
  if (directed * 4 > pieces.length || values < 2 || values > 4) return directed;
  const alike = pieces.filter((piece) => ` ${shapeOf(piece)}`.endsWith(` ${shapeOf(second)}`)).length;
  return alike > pieces.length * 0.6 ? alike : directed;
}

const runOf = remembered((sample): Run | undefined => {
  if (FLAT_PAIRS.test(sample)) return { lead: 0, separator: /\w +\w/g };
  // In "moves = [[1, 0, 2]]" the name is no part of the first move, however few follow.
  const named = (MOVES_FIELD.exec(sample) ?? NAMED_ARRAY.exec(sample))?.[0].length ?? 0;
  if (named === 0 && tokenize(sample).filter(isValue).length < 4 && !/\b[a-f]{2}\W+[a-f]{2}\b/i.test(sample))
    return sample.length < SAMPLE_LENGTH ? undefined : { lead: 0, separator: SENTENCE_END };
  let best = { moves: 1, lead: named, separator: SENTENCE_END };
  for (const separator of SEPARATORS) {
    const pieces: (readonly Token[])[] = [];
    eachPiece(sample.slice(named), { lead: 0, separator }, (piece) => void pieces.push(tokenize(piece)));
    const [first = [], second = []] = pieces;
    const moves = countMoves(pieces.filter((piece) => piece.length > 0));
    const tail = first.slice(-second.length);
    const hasLead = first.length > second.length && shapeOf(tail) === shapeOf(second);
    if (moves > best.moves) best = { moves, separator, lead: named + (hasLead ? (tail[0]?.start ?? 0) : 0) };
  }
  return best.moves > 1 || named > 0 || sample.length === SAMPLE_LENGTH ? best : undefined;
});

/** How a line divides, or undefined when it is one item. Only its beginning is looked at. */
export function findRun(line: string): Run | undefined {
  return runOf(line.slice(0, SAMPLE_LENGTH));
}

/** When input is piped in, nothing ends the prompt's line, so the first move is printed on it. */
export function afterPrompt(line: string, below: () => string): Run | undefined {
  const lead = PROMPT.exec(line)?.[0].length;
  if (lead === undefined) return undefined;
  const rest = tokenize(line.slice(lead));
  const [next = ""] = below().trimStart().split("\n");
  const isMove = isDirected(rest) || (rest.length > 1 && shapeOf(rest) === shapeOf(tokenize(next)));
  return isMove ? { lead, separator: /$/g } : undefined;
}
