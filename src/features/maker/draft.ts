import { range } from "../../engine/position";
import { towerPuzzle, withDiskCount, type Puzzle, type Rules } from "../../engine/puzzle";
import { makeEndpoint, normalize, pegLetter } from "../../formats/notation";
import { parseDisks, parsePuzzle, type Endpoint } from "../../formats/puzzle";

/** A puzzle as it is being typed, which need not make sense yet. */
export interface Draft extends Record<Endpoint | "disks", string> {
  readonly pegs: number;
  readonly rules: Rules;
}

export function draftOf({ pegs, rules, start, goal }: Puzzle): Draft {
  return { pegs, rules, disks: String(start.length), from: makeEndpoint(start), to: makeEndpoint(goal) };
}

export function parseDraft(draft: Draft): ReturnType<typeof parsePuzzle> {
  return parsePuzzle({ ...draft, pegs: String(draft.pegs) });
}

/** A tower on a peg that is gone gets its default, and a goal on the last peg stays on the last. What was typed stays. */
export function withPegs(draft: Draft, pegs: number): Draft {
  const towerOn = (name: Endpoint): number =>
    range(draft.pegs).findIndex((peg) => pegLetter(peg) === normalize(draft[name]).toUpperCase());
  const [from, to, last] = [towerOn("from"), towerOn("to"), pegs - 1];
  const start = from > last ? 0 : from;
  const goal = to > last || to === draft.pegs - 1 ? last : to;
  // A default may fall on the other tower.
  const clashes = start >= 0 && start === goal && from !== to;
  return {
    ...draft,
    pegs,
    from: start === from ? draft.from : pegLetter(start),
    to: clashes ? pegLetter(start === last ? 0 : last) : goal === to ? draft.to : pegLetter(goal),
  };
}

/** As in the toolbar, scrambled endpoints go back to the defaults; but not if they have the new length. */
export function withDisks(draft: Draft, disks: string): Draft {
  const typed = { ...draft, disks };
  const count = parseDisks(disks, towerPuzzle(1, draft.pegs, draft.rules));
  if (!count.ok || parseDraft(typed).ok) return typed;
  // The old count is gone, but the endpoints' own length tells it.
  const old = parsePuzzle({ pegs: String(draft.pegs), rules: draft.rules, from: draft.from, to: draft.to });
  if (old.ok) return { ...draftOf(withDiskCount(old.value, count.value)), disks };
  return { ...typed, from: pegLetter(0), to: pegLetter(draft.pegs - 1) };
}
