import { expect, test } from "vitest";
import { checkAgainst } from "../../../src/checker/playback";
import { towerPuzzle } from "../../../src/engine/puzzle";

test("a text is judged against the given puzzle, with its legal moves and each move's line", () => {
  const { report, timeline, lines } = checkAgainst(
    "Hello\n\nA -> C\ndebug\nA -> B\nA -> B\n",
    towerPuzzle(4),
  );
  expect(report).toMatchObject({ verdict: "illegal", illegal: { number: 3 }, puzzle: towerPuzzle(4) });
  expect(timeline.length).toBe(2n);
  expect([...lines]).toEqual([3, 5, 6]);
});

test("a text with no moves has no timeline", () => {
  expect(checkAgainst("", towerPuzzle(3))).toEqual({
    report: { verdict: "unreadable", cause: { kind: "empty" } },
    lines: new Uint32Array(),
  });
});
