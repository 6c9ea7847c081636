import { checkList } from "../../../src/checker/check";
import { unpackMove } from "../../../src/game/timeline";
import { textbook } from "../support/oracle";

/** A line for each move. `write` gets the disk, the two labels and the move's number. */
export function printed(write, { moves = textbook(3), labels = "ABC", separator = "\n" } = {}) {
  return moves
    .map(({ disk, from, to }, index) => write(disk, labels[from], labels[to], index + 1))
    .join(separator);
}

export const sentence = (disk, from, to) => `Move disk ${disk} from ${from} to ${to}`;
export const arrow = (_, from, to) => `${from} -> ${to}`;

/** A `write` for `printed`, from a line with {d}, {f}, {t} and {n} in it. */
export const fill = (template) => (d, f, t, n) =>
  template.replace(/\{(\w)\}/g, (_, name) => ({ d, f, t, n })[name]);

/** Each peg's disks from the bottom, at the start and after each move. */
export function statesOf(moves, disks = 3) {
  const pegs = [Array.from({ length: disks }, (_, level) => disks - level), [], []];
  const start = structuredClone(pegs);
  return [start, ...moves.map(({ from, to }) => (pegs[to].push(pegs[from].pop()), structuredClone(pegs)))];
}

export const pairs = (moves) => moves.map(({ from, to }) => "ABCDEF"[from] + "ABCDEF"[to]).join(" ");

/** The legal moves that a report holds, as `pairs` writes them. */
export const movesOf = ({ packed = "" }) => pairs([...packed].map((_, index) => unpackMove(packed, index)));

/** The gist of a report: "optimal 3 A>C", "illegal 3 move 2 empty-peg" or "doubtful-line line 4". */
export function outcome(text, settings = {}) {
  const report = checkList(text, settings);
  if (report.verdict === "unreadable") {
    const { cause } = report;
    return "source" in cause ? `${cause.kind} line ${cause.source.line}` : cause.kind;
  }
  const { start, goal } = report.puzzle;
  const letters = (position) =>
    (new Set(position).size === 1 ? [position[0]] : position).map((peg) => "ABCDEF"[peg]).join("");
  return report.verdict === "illegal"
    ? `illegal ${start.length} move ${report.illegal.number} ${report.illegal.violation.kind}`
    : `${report.verdict} ${start.length} ${letters(start)}>${letters(goal)}`;
}

/**
 * What a recursion prints. Each line of its body is "print", or a call such as "021": its own source, target and
 * spare in that order. Below `base` disks it does nothing, and at `base` it only prints.
 */
export function recursion(disk, body, base = 1, pegs = [0, 2, 1]) {
  const move = { disk, from: pegs[0], to: pegs[1] };
  if (disk <= base) return disk === base ? [move] : [];
  return body.flatMap((line) =>
    line === "print"
      ? move
      : recursion(
          disk - 1,
          body,
          base,
          [...line].map((place) => pegs[place]),
        ),
  );
}
