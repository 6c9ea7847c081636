import { expect, test } from "vitest";
import { withDisks, withPegs } from "../../../src/features/maker/draft";

const draft = (from, to, pegs = 3) => ({ pegs, rules: "classic", disks: "3", from, to });

test("a goal follows the last peg, and a tower on a peg that is gone gets its default, and what was typed stays", () => {
  expect(withPegs(draft("B", "C"), 5)).toMatchObject({ from: "B", to: "E" });
  expect(withPegs(draft("ABC", "B"), 4)).toMatchObject({ from: "ABC", to: "B" });
  expect(withPegs(draft("ABD", "DDA", 4), 3)).toMatchObject({ from: "ABD", to: "DDA" });
  expect(withPegs(draft("[[3],[2],[1]]", "C"), 4)).toMatchObject({ from: "[[3],[2],[1]]", to: "D" });
  expect(withPegs(draft("C", "D", 4), 3)).toMatchObject({ from: "C", to: "A" });
});

test("a new count keeps towers, and endpoints of its own length", () => {
  expect(withDisks(draft("ABC", "B"), "5")).toMatchObject({ from: "A", to: "B" });
  expect(withDisks(draft("ABCAB", "B"), "5")).toMatchObject({ from: "ABCAB", to: "B" });
  expect(withDisks(draft("ABC", "B"), "")).toMatchObject({ disks: "", from: "ABC" });
});
