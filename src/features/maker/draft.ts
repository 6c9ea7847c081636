import { nothingToSolve, towerPuzzle, withDiskCount, type Puzzle, type Rules } from "../../engine/puzzle";
import { makeEndpoint, normalize, pegLetter } from "../../formats/notation";
import { parseDisks, parseEndpoint, parsePuzzle, type Endpoint } from "../../formats/puzzle";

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

/** A goal on the last peg stays on the last peg. An endpoint that used a peg which is gone gets its default. */
export function withPegs(draft: Draft, pegs: number): Draft {
  const fits = (name: Endpoint): boolean =>
    parseEndpoint(name, draft[name], normalize(draft[name]).length, pegs).ok;
  const keepsGoal = fits("to") && normalize(draft.to).toUpperCase() !== pegLetter(draft.pegs - 1);
  const next = {
    ...draft,
    pegs,
    from: fits("from") ? draft.from : pegLetter(0),
    to: keepsGoal ? draft.to : pegLetter(pegs - 1),
  };
  // A default may fall on the endpoint that was kept.
  const parsed = parseDraft(next);
  return parsed.ok && nothingToSolve(parsed.value)
    ? { ...next, from: pegLetter(0), to: pegLetter(pegs - 1) }
    : next;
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
