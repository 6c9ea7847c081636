import fc from "fast-check";
import { successors } from "./oracle";

export const positions = (pegs, disks) => fc.array(fc.nat(pegs - 1), { minLength: disks, maxLength: disks });

export function puzzles({ maxPegs = 3, maxDisks = 5, rules = ["classic", "adjacent", "cyclic"] } = {}) {
  return fc
    .tuple(fc.integer({ min: 3, max: maxPegs }), fc.integer({ min: 1, max: maxDisks }))
    .chain(([pegs, disks]) =>
      fc.record(
        {
          pegs: fc.constant(pegs),
          rules: fc.constantFrom(...rules),
          start: positions(pegs, disks),
          goal: positions(pegs, disks),
        },
        { noNullPrototype: true },
      ),
    );
}

/** A legal walk from the puzzle's start, one step for each choice. */
export function walk(puzzle, choices) {
  const moves = [];
  const visited = [puzzle.start];
  for (const choice of choices) {
    const options = successors(puzzle, visited.at(-1));
    const { move, position } = options[choice % options.length];
    moves.push(move);
    visited.push(position);
  }
  return { moves, positions: visited };
}

export const choices = (maxLength = 40) => fc.array(fc.nat(29), { maxLength, size: "max" });

export const position = (letters) => [...letters].map((letter) => "ABCDEF".indexOf(letter));
