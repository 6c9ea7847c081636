import fc from "fast-check";
import { expect, test } from "vitest";
import { moveAt, positionAt, truncate } from "../../../src/game/timeline";
import { mixedGames } from "../support/games";

test("plain moves and runs read back as the list they stand for, across segment ends", () => {
  fc.assert(
    fc.property(mixedGames({}, 1200), fc.nat(), ({ game: { timeline }, moves, positions }, cut) => {
      expect(positions.map((_, count) => positionAt(timeline, BigInt(count)))).toEqual(positions);
      expect(moves.map((_, index) => moveAt(timeline, BigInt(index + 1)))).toEqual(moves);
      const kept = truncate(timeline, BigInt(cut % positions.length));
      expect(positionAt(kept, kept.length)).toEqual(positions[cut % positions.length]);
    }),
    { numRuns: 15 },
  );
});
