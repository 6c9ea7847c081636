import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBackup } from "../../../src/formats/backup";
import { makeLink } from "../../../src/formats/link";
import { makePosition } from "../../../src/formats/notation";
import { makeSavedGame, parseSavedGame } from "../../../src/formats/savedGame";
import { parseSavedProgram } from "../../../src/formats/savedProgram";
import { parseSavedRun } from "../../../src/formats/savedRuns";
import { parseVersion1Records } from "../../../src/formats/version1Records";
import { parseSavedSettings } from "../../../src/formats/savedSettings";
import { recordsOf } from "../../../src/game/runs";
import { positionAt } from "../../../src/game/timeline";
import version1 from "../../fixtures/save-v1.json";
import backup2 from "../../fixtures/backup-v2.json?raw";
import version2 from "../../fixtures/save-v2.json";
import { mixedGames } from "../support/games";

const savedGames = Object.entries(version1).flatMap(([key, text]) =>
  key.startsWith("hanoi:game:") ? text : [],
);

test("a game reads back as it was saved", () => {
  fc.assert(
    fc.property(mixedGames(), ({ game, positions }) => {
      const text = makeSavedGame(game, 0);
      const { value } = parseSavedGame(text);
      expect(positions.map((_, count) => positionAt(value.timeline, BigInt(count)))).toEqual(positions);
      expect(value).toEqual({ ...game, timeline: value.timeline });
    }),
  );
});

test("what the browser stored in version 1 opens whole", () => {
  const games = savedGames.map((text) => parseSavedGame(text).value).sort((a, b) => a.playedAt - b.playedAt);
  expect(
    games.map(({ puzzle, timeline, cursor, undos, assisted, result }) => [
      makeLink({ puzzle }),
      makePosition(positionAt(timeline, cursor)),
      [cursor, timeline.length, undos, assisted, result?.moves],
    ]),
  ).toEqual([
    ["?disks=3", "CCC", [7n, 7n, 1, false, 7n]],
    ["?disks=4&pegs=4&rules=cyclic&from=ABCA&to=B", "CBCA", [2n, 3n, 1, false, undefined]],
    ["?disks=64", `${"B".repeat(63)}C`, [2n ** 63n + 1n, 2n ** 64n, 0, true, undefined]],
  ]);
  const { puzzle, result } = games[0];
  expect(recordsOf(parseVersion1Records(version1["hanoi:records"]).value)).toMatchObject([
    { puzzle, fewest: result, fastest: result },
  ]);
  expect(parseSavedSettings(version1["hanoi:settings"]).value).toEqual({
    show: "optimum",
    theme: "dark",
    shortcuts: true,
    sound: true,
    speed: 2,
  });
});

test("what the browser stored in version 2 opens whole, and its backup holds the same", () => {
  const read = (prefix, parse) =>
    Object.entries(version2).flatMap(([key, text]) => (key.startsWith(prefix) ? parse(text).value : []));
  const games = read("hanoi:game:", parseSavedGame).sort((a, b) => b.playedAt - a.playedAt);
  expect(games).toMatchObject([
    { cursor: 0n },
    { daily: "2026-12-28", givenUp: true, cursor: 1n, timeline: { length: 11n } },
    { origin: { id: games[3].id, move: 6n }, cursor: 6n },
    { assisted: false, result: { moves: 17n, time: 758 } },
  ]);
  const runs = read("hanoi:run:", parseSavedRun);
  expect(runs).toMatchObject([{ moves: 17n, time: 758 }]);
  expect(read("hanoi:settings", parseSavedSettings)).toMatchObject([{ sound: false }]);
  const [{ source }] = read("hanoi:program", parseSavedProgram);
  expect(parseBackup(backup2).value).toMatchObject({ games: games.slice(1), runs, program: source });
});

test.each([
  { segments: [{ moves: "22" }], cursor: "0" },
  { segments: [{ moves: "5" }], cursor: "0" },
  { segments: [{ run: "8" }], cursor: "0" },
  { segments: [{}], cursor: "0" },
  { cursor: "8" },
  { cursor: 3 },
  { undos: -1 },
  { puzzle: { disks: "65" } },
  { version: "1" },
])("a save with %j is corrupt", (change) => {
  const good = JSON.parse(savedGames.find((text) => text.includes('"disks":"3"')));
  expect(parseSavedGame(JSON.stringify({ ...good, ...change }))).toEqual({ ok: false, fault: "corrupt" });
});

test("no text makes a parser throw", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
      for (const parse of [parseSavedGame, parseSavedRun, parseVersion1Records, parseSavedSettings])
        expect(parse(text).ok).toBe(false);
    }),
  );
});
