import { at } from "../../engine/position";
import { nth, type WrittenMove } from "../list";
import type { Form, Item, Lines } from "../parse/forms";

/** Moves with nothing between them but what a program prints all the time. An attempt is such runs joined. */
export interface Run {
  /** Its first entry and its last. */
  readonly first: number;
  last: number;
  count: number;
  /** Up to `MAX_COMPARED` of its moves. */
  readonly moves: WrittenMove[];
  /** Where its moves leave the smallest disk, and whether that disk's turn has come again. */
  smallestOn?: string;
  isSmallestDue?: boolean;
}

const MAX_COMPARED = 256;

/** In a list with no numbers, the smallest disk is the first to move, and the top of wherever it is. */
function extend(run: Run, move: WrittenMove, entry: number): void {
  const isSmallest =
    move.disk === undefined ? run.count === 0 || move.from === run.smallestOn : move.disk <= 1;
  if (isSmallest) run.smallestOn = move.to;
  run.isSmallestDue = !isSmallest;
  if (run.count++ < MAX_COMPARED) run.moves.push(move);
  run.last = entry;
}

/** A lone line that may only speak of a move says nothing of where an attempt begins. */
function sureMove({ form, move }: Item): WrittenMove | undefined {
  return form.kind === "move" && (form.tone === "plain" || form.streak > 0) ? move : undefined;
}

export function join(lines: Lines, attempt: Run, run: Run): void {
  for (let entry = run.first; entry <= run.last; entry++) {
    const item = nth(lines, entry);
    const move = item && sureMove(item);
    if (move) extend(attempt, move, entry);
  }
}

export function runsOf({ order, distinct }: Lines): Run[] {
  const most = distinct.reduce((count, item) => Math.max(count, sureMove(item) ? item.form.count : 0), 0);
  const isRoutine = ({ count, shape }: Form): boolean => count > 3 && (shape ? count * 3 : count + 1) >= most;
  const runs: Run[] = [];
  let current: { run: Run; form: Form } | undefined;
  order.forEach((id, entry) => {
    const item = at(distinct, id);
    const { form } = item;
    const move = sureMove(item);
    if (!move) {
      if (!isRoutine(form)) current = undefined;
      return;
    }
    const changesForm = form !== current?.form && form.streak > 1 && (current?.form.streak ?? 0) > 1;
    if (!current || changesForm) {
      current = { form, run: { first: entry, last: entry, count: 0, moves: [] } };
      runs.push(current.run);
    }
    extend(current.run, move, entry);
  });
  return runs;
}
