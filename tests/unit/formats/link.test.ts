import fc from "fast-check";
import { expect, test } from "vitest";
import { towerPuzzle, withDiskCount } from "../../../src/engine/puzzle";
import { makeLink, parseLink } from "../../../src/formats/link";
import { puzzles } from "../support/arbitraries";

test("a link reads back as its puzzle and settings", () => {
  fc.assert(
    fc.property(puzzles({ maxPegs: 6, maxDisks: 9 }), (puzzle) => {
      const settings = { show: "none", lang: "zh" };
      expect(parseLink(makeLink(puzzle, settings))).toEqual({ puzzle, settings });
    }),
  );
});

test("the count follows the endpoints, in any case or width, and other parameters are ignored", () => {
  expect(parseLink("?from=ａａａａ&utm=1&rules=CLASSIC").puzzle).toEqual(towerPuzzle(4));
});

test.each([
  ["disks=13&pegs=4&rules=cyclic", { kind: "too-many-disks", max: 12 }],
  ["pegs=6&from=ABABABABAB", { kind: "too-many-disks", max: 9 }],
  ["disks=65&pegs=4", { kind: "bad-disks", max: 64 }],
  ["from=[[2,3],[],[1]]", { kind: "bad-stacks" }],
  ["from=[[3,1],[],[1]]", { kind: "bad-stacks" }],
  ["from=[[],[],[]]", { kind: "bad-stacks" }],
  ["pegs=4&to=[[2],[],[1]]", { kind: "stack-count", stacks: 3 }],
  ["disks=3&from=[[1],[],[]]", { kind: "bad-length" }],
  ["disks=", { kind: "bad-disks" }],
  ["pegs=7", { name: "pegs" }],
  ["from=ABD", { kind: "bad-letter", letter: "D" }],
  ["from=ABC&to=AB", { kind: "bad-length", name: "to" }],
  ["show=all", { name: "show" }],
  ["lang=fr", { name: "lang" }],
])("?%s names its fault", (query, fault) => {
  expect(parseLink(query).fault).toMatchObject(fault);
});

test.each([
  ["from=[[3, 2], [], [1]]", "?disks=3&from=CAA"],
  ["from=[[1],[],[]]", "?disks=1"],
  ["from=[[2],[],[1],[]]&to=[[],[2,1],[],[]]", "?disks=2&pegs=4&from=CA&to=B"],
  ["disks=64&pegs=6&to=B", "?disks=64&pegs=6&to=B"],
])("?%s is %s", (query, link) => {
  expect(makeLink(parseLink(query).puzzle, {})).toBe(link);
});

test.each([
  ["pegs=4&rules=cyclic&from=B&to=C", "?disks=5&pegs=4&rules=cyclic&from=B&to=C"],
  ["from=ABC&to=B", "?disks=5&to=B"],
  ["from=ABC&to=A", "?disks=5"],
])("a new count turns ?%s into %s", (query, link) => {
  expect(makeLink(withDiskCount(parseLink(query).puzzle, 5), {})).toBe(link);
});
