import fc from "fast-check";
import { expect, test } from "vitest";
import { tower } from "../../../src/engine/position";
import { recurrenceSolver } from "../../../src/engine/recurrence";
import { hiddenDisks, neighbourhood, wholeMap } from "../../../src/game/map";
import { closeTrail, playedTrail } from "../../../src/game/trail";
import { positions } from "../support/arbitraries";
import { mixedGames } from "../support/games";
import { allPositions, successors } from "../support/oracle";

function expectEvenLines({ places, lines, spacing }) {
  for (const [a, b] of lines.map((line) => line.map((key) => places.get(key)))) {
    expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeCloseTo(spacing);
  }
  expect(
    new Set(Array.from(places.values(), ({ x, y }) => [x, y].map((value) => Math.round(value * 1000)).join()))
      .size,
  ).toBe(places.size);
}

test.each(["classic", "adjacent", "cyclic"])(
  "the %s map has every position and every move, each one step long",
  (rules) => {
    const layout = { pegs: 3, rules };
    const map = wholeMap(layout, 5);
    const moves = allPositions(3, 5).flatMap((from) =>
      successors(layout, from).map((to) => `${from.join("")},${to.position.join("")}`),
    );
    expect(map.places.size).toBe(3 ** 5);
    expect(map.lines.map(String).sort()).toEqual(moves.sort());
    expectEvenLines(map);
    expect(["00000", "11111", "22222"].map((key) => map.places.get(key).x)).toEqual([0.5, 0, 1]);
  },
);

test("a neighbourhood holds every neighbour, at 64 disks too", () => {
  const layout = { pegs: 3, rules: "classic" };
  fc.assert(
    fc.property(positions(3, 64), fc.constantFrom(2, 3), (position, disks) => {
      const map = neighbourhood(layout, position, disks);
      for (const next of successors(layout, position))
        expect(map.places.has(next.position.join(""))).toBe(true);
      expectEvenLines(map);
    }),
    { numRuns: 20 },
  );
});

test("the trail is the game as its shown disks played it", () => {
  fc.assert(
    fc.property(mixedGames({ maxDisks: 8 }), fc.nat(), ({ game, positions: visited }, cut) => {
      const cursor = cut % visited.length;
      const keys = visited
        .slice(0, cursor + 1)
        .map((position) => position.slice(hiddenDisks(position.length)).join(""));
      const lines = keys
        .slice(1)
        .flatMap((key, index) => (key === keys[index] ? [] : `${keys[index]},${key}`));
      expect(playedTrail(game.timeline, BigInt(cursor)).map(String)).toEqual([...new Set(lines)]);
    }),
  );
});

test("a close trail holds the moves on both sides of a point, and stops at the path's ends", () => {
  const path = recurrenceSolver("classic", tower(64, 2)).pathFrom(tower(64, 0));
  const line = (number) => [number - 1n, number].map((count) => path.positionAfter(count).join(""));
  expect(closeTrail(path, 0n)[0]).toEqual(line(1n));
  expect(closeTrail(path, 1000n)).toEqual(expect.arrayContaining([line(1000n), line(1001n)]));
  expect(closeTrail(path, path.length).at(-1)).toEqual(line(path.length));
});
