import fc from "fast-check";
import { expect, test } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { headroom, measureBoard, slot, widthOf } from "../../../src/features/board/geometry";
import { routeOf } from "../../../src/features/board/route";

const boards = fc
  .record({
    width: fc.integer({ min: 300, max: 2000 }),
    height: fc.integer({ min: 110, max: 1000 }),
    disks: fc.integer({ min: 1, max: 64 }),
    pegs: fc.integer({ min: 3, max: 6 }),
  })
  .map(({ disks, pegs, ...size }) => ({
    disks,
    pegs,
    geometry: measureBoard(size, towerPuzzle(disks, pegs)),
  }));

test("on any board the tower fits, and its disks are wider than tall, each wider than the last", () => {
  fc.assert(
    fc.property(boards, ({ disks, geometry }) => {
      expect(headroom(geometry)).toBeGreaterThanOrEqual(0);
      expect(geometry.poleHeight).toBeGreaterThan(
        disks * geometry.thickness + geometry.smallest * geometry.tilt,
      );
      expect(geometry.smallest * (1 - 2 * geometry.tilt)).toBeGreaterThan(geometry.thickness);
      expect(geometry.widening).toBeGreaterThan(0);
      expect(widthOf(geometry, disks)).toBeLessThan(geometry.column);
    }),
  );
});

test("wherever a disk is let go, it moves sideways only above the poles", () => {
  const share = fc.double({ min: -0.2, max: 1.2, noNaN: true });
  fc.assert(
    fc.property(boards, share, share, fc.nat(), ({ pegs, geometry }, across, up, pick) => {
      const from = { x: across * geometry.width, y: -up * geometry.height, threaded: false };
      const to = { ...slot(geometry, pick % pegs, 0), threaded: true };
      const route = routeOf(from, to, geometry);
      expect([route[0], route.at(-1)]).toEqual([from, to]);
      const sideways = route.flatMap((point, index) =>
        index > 0 && Math.abs(point.x - route[index - 1].x) > 0.001 ? [route[index - 1], point] : [],
      );
      for (const { y } of sideways) expect(-y).toBeGreaterThan(geometry.ground + geometry.poleHeight);
    }),
  );
});
