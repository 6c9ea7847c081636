import { expect, test } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { makeBackup, parseBackup } from "../../../src/formats/backup";
import { gamesToImport } from "../../../src/game/copies";
import { Tab } from "../support/tab";

const run = { id: "1", puzzle: towerPuzzle(3), clearedAt: 5, moves: 7n, time: 900, undos: 0 };
const text = makeBackup(
  {
    runs: [run],
    games: new Tab().play("13 12").games,
    done: ["level-3", "2027-01-01"],
    program: 'print("é")',
  },
  1e6,
);

test("a backup reads back whole", () => {
  expect(parseBackup(text).value).toMatchObject({
    runs: [run],
    games: [{ cursor: 2n }],
    done: ["level-3", "2027-01-01"],
    program: 'print("é")',
  });
});

test.each([
  ["not-a-backup", ""],
  ["not-a-backup", '{"version":2,"runs":[],"games":[]}'],
  ["corrupt", text.slice(0, -20)],
  ["corrupt", text.replace('"moves":"21"', '"moves":"22"')],
  ["newer", text.replace('"version":2', '"version":3')],
])("a file is refused as %s", (fault, file) => {
  expect(parseBackup(file)).toEqual({ ok: false, fault });
});

test("a game that went on in one browser is updated, and one that went on in both is kept twice", () => {
  const here = new Tab().play("13");
  const there = here.visit("").play("12");
  expect(gamesToImport(there.games, here.games)).toEqual(
    there.games.map((game) => ({ ...game, imported: true })),
  );
  expect(gamesToImport(here.games, there.games)).toEqual([]);

  const news = gamesToImport(there.games, here.play("32").games);
  expect(
    here.send("found", { games: news }).games.map(({ timeline }) => timeline.segments[0].packed),
  ).toEqual(["2d", "21"]);
  expect(gamesToImport(there.games, here.games)).toEqual([]);
});
