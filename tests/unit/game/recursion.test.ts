import { describe, expect, test } from "vitest";
import { tower } from "../../../src/engine/position";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { movesMade, stackAfter, stackAtEntry, stepInto, stepOver } from "../../../src/game/callStack";
import { firstCall, programProgress } from "../../../src/game/recursion";
import { position } from "../support/arbitraries";
import { allPositions } from "../support/oracle";

/** Runs the real recursion, noting each place where a debugger would stop, and which stop follows its line. */
function instrumented(start, goal, spare) {
  const stops = [];
  const entries = [];
  const positions = [start];
  function hanoi(disks, from, to, via, callers) {
    const call = { disks, from, to, via, offset: BigInt(positions.length - 1) };
    function run(line, action) {
      const stop = { stack: [...callers, { call, line }], done: BigInt(positions.length - 1) };
      stops.push(stop);
      action?.(stop.stack);
      stop.over = stops.length;
    }
    const entry = { call, stack: [...callers, { call, line: "entry" }], into: stops.length };
    entries.push(entry);
    if (disks === 0) run("base-case");
    else {
      run("first-call", (stack) => hanoi(disks - 1, from, via, to, stack));
      run("print", () => positions.push(positions.at(-1).with(disks - 1, to)));
      run("second-call", (stack) => hanoi(disks - 1, via, to, from, stack));
    }
    entry.over = stops.length;
  }
  hanoi(start.length, start[0], goal, spare, []);
  return {
    stops: [...stops, { stack: [], done: BigInt(positions.length - 1), over: stops.length }],
    entries,
    positions,
  };
}

describe.each([
  [1, 0, 2, 1],
  [5, 0, 2, 1],
  [4, 2, 1, 0],
])("the real hanoi(%i, %i, %i, %i)", (disks, from, to, via) => {
  const puzzle = { pegs: 3, rules: "classic", start: tower(disks, from), goal: tower(disks, to) };
  const { stops, entries, positions } = instrumented(puzzle.start, to, via);
  const root = firstCall(puzzle);

  test("is followed by Step into and Step over", () => {
    for (const [index, { stack, done, over }] of stops.entries()) {
      expect(movesMade(root, stack)).toBe(done);
      expect(stepInto(stack)).toEqual(stops[index + 1]?.stack ?? []);
      expect(stepOver(stack)).toEqual(stops[over].stack);
    }
  });

  test("can be entered at any call", () => {
    for (const { call, stack, into, over } of entries) {
      expect(stackAtEntry(root, call)).toEqual(stack);
      expect(movesMade(root, stack)).toBe(call.offset);
      expect(stepInto(stack)).toEqual(stops[into].stack);
      expect(stepOver(stack)).toEqual(stops[over].stack);
    }
  });

  test("stands, after each move, at the first line that will make another", () => {
    for (const done of positions.map((_, index) => BigInt(index))) {
      const stop = stops.find((candidate) => candidate.done === done && stops[candidate.over].done > done);
      expect(stackAfter(root, done)).toEqual(stop?.stack ?? []);
    }
  });

  test("passes through these positions and no others", () => {
    for (const candidate of allPositions(3, disks)) {
      const done = positions.findIndex((visited) => visited.join() === candidate.join());
      expect(programProgress(root, candidate)).toBe(done < 0 ? undefined : BigInt(done));
    }
  });
});

test("three steps over run 64 disks", () => {
  const root = firstCall(towerPuzzle(64));
  const stacks = [stackAfter(root, 0n)];
  for (let step = 0; step < 3; step++) stacks.push(stepOver(stacks[step]));
  expect(stacks.map((stack) => movesMade(root, stack))).toEqual([
    0n,
    2n ** 63n - 1n,
    2n ** 63n,
    2n ** 64n - 1n,
  ]);
});

test("the program is only for a classic tower on three pegs", () => {
  const others = [
    towerPuzzle(3, 4),
    towerPuzzle(3, 3, "cyclic"),
    { ...towerPuzzle(3), start: position("BAA") },
  ];
  expect(others.map(firstCall)).toEqual([undefined, undefined, undefined]);
});
