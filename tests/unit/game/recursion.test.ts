import { expect, test } from "vitest";
import { tower } from "../../../src/engine/position";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { callStack, currentFrame, firstCall, programProgress, stepEnd } from "../../../src/game/recursion";
import { position } from "../support/arbitraries";
import { allPositions } from "../support/oracle";

/** Runs the real recursion, noting the stack before each move and when each step is over. */
function instrumented(start, goal, spare) {
  const stacks = [];
  const positions = [start];
  const running = [];
  function move(disks, from, to, via) {
    if (disks === 0) return;
    const call = { disks, from, to, via, offset: BigInt(stacks.length) };
    const steps = [
      () => move(disks - 1, from, via, to),
      () => {
        stacks.push([...running]);
        positions.push(positions.at(-1).with(disks - 1, to));
      },
      () => move(disks - 1, via, to, from),
    ];
    steps.forEach((run, index) => {
      running.push({ call, step: index + 1 });
      run();
      running.pop().end = BigInt(stacks.length);
    });
  }
  move(start.length, start[0], goal, spare);
  return { stacks, positions };
}

test.each([
  [1, 0, 2, 1],
  [5, 0, 2, 1],
  [4, 2, 1, 0],
])("the stack follows the real move(%i, %i, %i, %i)", (disks, from, to, via) => {
  const puzzle = { pegs: 3, rules: "classic", start: tower(disks, from), goal: tower(disks, to) };
  const { stacks, positions } = instrumented(puzzle.start, to, via);
  const root = firstCall(puzzle);
  const computed = positions.map((_, done) =>
    callStack(root, BigInt(done)).map((frame) => ({ ...frame, end: stepEnd(frame) })),
  );
  expect(computed).toEqual([...stacks, []]);

  for (const candidate of allPositions(3, disks)) {
    const done = positions.findIndex((visited) => visited.join() === candidate.join());
    expect(programProgress(puzzle, candidate)).toBe(done < 0 ? undefined : BigInt(done));
  }
});

test("stepping over three times runs a call's three steps", () => {
  const root = firstCall(towerPuzzle(64));
  const stops = [0n];
  for (let step = 0; step < 3; step++)
    stops.push(stepEnd(currentFrame(callStack(root, stops[step]), stops[step])));
  expect(stops).toEqual([0n, 2n ** 63n - 1n, 2n ** 63n, 2n ** 64n - 1n]);
});

test("the program is only for a classic tower on three pegs", () => {
  const others = [
    towerPuzzle(3, 4),
    towerPuzzle(3, 3, "cyclic"),
    { ...towerPuzzle(3), start: position("BAA") },
  ];
  expect(others.map(firstCall)).toEqual([undefined, undefined, undefined]);
});
