import fc from "fast-check";
import { expect, test } from "vitest";
import { towerPuzzle, withDiskCount } from "../../../src/engine/puzzle";
import { makeLink, parseLink } from "../../../src/formats/link";
import { puzzles } from "../support/arbitraries";

const read = (query) => parseLink(query, "2026-12-25");

test("a link reads back as its puzzle and settings", () => {
  fc.assert(
    fc.property(puzzles({ maxPegs: 6, maxDisks: 9 }), (puzzle) => {
      const settings = { show: "none", lang: "zh" };
      expect(read(makeLink({ puzzle }, settings))).toEqual({ subject: { puzzle }, settings });
    }),
  );
});

test("the count follows the endpoints, in any case or width, and other parameters are ignored", () => {
  expect(read("?from=ａａａａ&utm=1&rules=CLASSIC").subject.puzzle).toEqual(towerPuzzle(4));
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
  ["level=19", { kind: "bad-level", max: 18 }],
  ["daily=2027-02-29", { kind: "bad-day" }],
  ["moves=22", { kind: "bad-run", move: 2 }],
  ["moves=2!8", { kind: "bad-run", move: 2, value: "!" }],
  ["moves=3", { kind: "bad-run", move: 1 }],
  ["moves=2&time=soon", { kind: "bad-time" }],
  ["panel=chat", { name: "panel" }],
  ["pegs=7", { name: "pegs" }],
  ["from=ABD", { kind: "bad-letter", letter: "D" }],
  ["from=ABC&to=AB", { kind: "bad-length", name: "to" }],
  ["show=all", { name: "show" }],
  ["lang=fr", { name: "lang" }],
])("?%s names its fault", (query, fault) => {
  expect(read(query).fault).toMatchObject(fault);
});

test.each([
  ["from=[[3, 2], [], [1]]", "?disks=3&from=CAA"],
  ["from=[[1],[],[]]", "?disks=1"],
  ["disks=4&from=&to=&show=", "?disks=4"],
  ["level=3", "?disks=3&to=B"],
  ["daily", "?daily=2026-12-25"],
  ["from=[[2],[],[1],[]]&to=[[],[2,1],[],[]]", "?disks=2&pegs=4&from=CA&to=B"],
  ["disks=64&pegs=6&to=B", "?disks=64&pegs=6&to=B"],
])("?%s is %s", (query, link) => {
  expect(makeLink(read(query).subject)).toBe(link);
});

test.each([
  ["pegs=4&rules=cyclic&from=B&to=C", "?disks=5&pegs=4&rules=cyclic&from=B&to=C"],
  ["from=ABC&to=B", "?disks=5&to=B"],
  ["from=ABC&to=A", "?disks=5"],
])("a new count turns ?%s into %s", (query, link) => {
  expect(makeLink({ puzzle: withDiskCount(read(query).subject.puzzle, 5) })).toBe(link);
});

test.each([
  ["?disks=2&moves=128&time=12345", ")."],
  ["?daily=2026-12-24", "."],
  ["?daily", "!"],
  ["?daily=", ","],
  ["?from=A&to=[[3,2],[],[1]]", ")."],
  ["?level=4", "%E3%80%82"],
  ["?disks=4&lang=ja", "%3E"],
])("%s may end a sentence with %s", (query, ending) => {
  const link = parseLink(query + ending, "2026-12-25");
  expect(link).toEqual(parseLink(query, "2026-12-25"));
  expect(link).toMatchObject({ subject: expect.anything(), fault: undefined });
});
