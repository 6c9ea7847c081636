// @vitest-environment jsdom
import { expect, test, vi } from "vitest";
import { readClock } from "../../../src/game/clock";
import { TOP_SPEED } from "../../../src/game/pace";
import { backToPrevious, restart, setDiskCount } from "../../../src/store/games";
import { hint, solve } from "../../../src/store/help";
import { redo, seek, undo } from "../../../src/store/history";
import { play as replay } from "../../../src/store/playback";
import { runProgramTo } from "../../../src/store/program";
import { loadRecords } from "../../../src/store/records";
import { endRetry, revealBetterMove, startRetry } from "../../../src/store/retry";
import { loadGames } from "../../../src/store/savedGames";
import { changeSettings, changeShow } from "../../../src/store/settings";
import { getState } from "../../../src/store/state";
import { play, visit } from "../support/store";

const SOLUTION = "13 12 32 13 21 23 13";
const seconds = () => Math.floor(readClock(getState().game.clock, performance.now()) / 10_000) * 10;

function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

test("the store gives the pegs, the count and the minimum, and refuses an illegal move", () => {
  play("13 13");
  expect(getState()).toMatchObject({
    pegs: [[3, 2], [], [1]],
    moveCount: 1n,
    minMoves: 7n,
    cleared: false,
    held: { disk: 2 },
  });
  setDiskCount("64");
  expect(getState()).toMatchObject({ moveCount: 0n, minMoves: 18_446_744_073_709_551_615n, held: undefined });
});

test("the clock starts at the first pick-up, and stops while hidden and at the clear", () => {
  vi.advanceTimersByTime(60_000);
  play("11");
  vi.advanceTimersByTime(10_000);
  setHidden(true);
  vi.advanceTimersByTime(60_000);
  setHidden(false);
  vi.advanceTimersByTime(10_000);
  play(SOLUTION);
  undo();
  vi.advanceTimersByTime(60_000);
  expect(seconds()).toBe(20);
});

test("only a game's first clear counts, with its undos", () => {
  play("12");
  undo();
  play("12 23 12 32 13 21 23 13");
  for (let step = 0; step < 8; step++) undo();
  play(SOLUTION);
  expect(getState().cleared).toBe(true);
  expect(loadRecords()).toMatchObject([{ fewest: { moves: 8n, undos: 1 } }]);
  restart();
  vi.advanceTimersByTime(1000);
  play("11");
  vi.advanceTimersByTime(60_000);
  play(SOLUTION);
  expect(getState().newRecord).toBe("moves");
  expect(loadRecords()).toMatchObject([{ fewest: { moves: 7n }, fastest: { moves: 8n } }]);
});

test.each([
  ["a hint", hint],
  ["coaching", () => changeShow("coach")],
])("after %s a game is assisted for good", (_, help) => {
  play("13");
  help();
  changeShow("optimum");
  visit();
  play(SOLUTION.slice(2));
  expect(getState()).toMatchObject({ cleared: true, game: { assisted: true } });
  expect(loadRecords()).toEqual([]);
});

test("Solve moves at once, then twice a second, and Undo stops it", () => {
  solve();
  expect(getState().moveCount).toBe(1n);
  vi.advanceTimersByTime(1100);
  expect(getState().moveCount).toBe(3n);
  undo();
  vi.advanceTimersByTime(5000);
  expect(getState()).toMatchObject({ moveCount: 2n, playing: false });
  redo();
  expect(getState().moveCount).toBe(3n);
});

test("at top speed, 3⁶⁴ − 1 moves end within ten seconds", () => {
  visit("?disks=64&rules=adjacent");
  changeSettings({ speed: TOP_SPEED });
  solve();
  vi.advanceTimersByTime(10_000);
  expect(getState()).toMatchObject({ cleared: true, moveCount: 3n ** 64n - 1n, playing: false });
});

test("a solver's run does not give a secret optimum away", () => {
  solve();
  visit("?disks=3&show=none");
  expect(getState().game.timeline.length).toBe(1n);
});

test("a link resumes its puzzle's unfinished game, and ten games are kept", () => {
  for (let disks = 2; disks <= 13; disks++) {
    setDiskCount(String(disks));
    play("12");
  }
  expect(loadGames().map(({ puzzle }) => puzzle.start.length)).toEqual([13, 12, 11, 10, 9, 8, 7, 6, 5, 4]);
  visit("?disks=5");
  expect(getState().moveCount).toBe(1n);
  visit("?disks=2");
  expect(getState().moveCount).toBe(0n);
});

test("jumping to a call that the player never made keeps their game", () => {
  play("12 13 23 31 32 12");
  const { id } = getState().game;
  runProgramTo(1n);
  expect(getState().pegs).toEqual([[3, 2], [], [1]]);
  backToPrevious();
  expect(getState()).toMatchObject({ moveCount: 6n, game: { id } });
});

test.each([
  ["a move", () => play("13")],
  ["Hint", hint],
  ["Solve", solve],
])("%s in a second try leaves the reviewed game whole", (_, act) => {
  play("12 23 12 32 13 21 23 13");
  const retry = { game: getState().game, number: 1n };
  startRetry(retry);
  act();
  expect(loadGames().find(({ id }) => id === retry.game.id)).toMatchObject({
    assisted: false,
    timeline: { length: 8n },
  });
  endRetry(retry);
  expect(getState().game).toMatchObject({ id: retry.game.id, assisted: false, timeline: { length: 8n } });
});

test("revealing the better move draws it, and does not mark the reviewed game", () => {
  play("12 23 12 32 13 21 23 13");
  revealBetterMove({ game: getState().game, number: 1n });
  expect(getState()).toMatchObject({
    arrow: { from: 0, to: 2 },
    message: { kind: "hint" },
    moveCount: 0n,
    game: { assisted: false },
  });
});

test("a second try that goes no further is not kept", () => {
  play("12 23 12 32 13 21 23 13");
  const retry = { game: getState().game, number: 1n };
  startRetry(retry);
  play("13");
  endRetry(retry);
  expect(getState().previous).toBeUndefined();
  expect(loadGames()).toHaveLength(1);
});

test.each([
  ["a link", () => visit("?show=none")],
  ["the setting", () => changeShow("none")],
])("under %s for secrecy, a game that the solver finished is off the board", (_, keepSecret) => {
  solve();
  seek(7n);
  keepSecret();
  expect(getState().game.timeline.length).toBe(0n);
});

test("an unfinished game outlasts finished and empty ones", () => {
  setDiskCount("8");
  play("12");
  setDiskCount("1");
  for (let round = 0; round < 12; round++) {
    play("13");
    restart();
  }
  setDiskCount("8");
  visit("?disks=8");
  expect(getState().moveCount).toBe(1n);
});

test("moves made after going back from a clear can be returned to", () => {
  play(SOLUTION);
  seek(0n);
  play("12 13");
  restart();
  backToPrevious();
  expect(getState().moveCount).toBe(2n);
});

test("replaying from the start counts the moves that it takes back", () => {
  play("12 23 31");
  replay();
  expect(getState().game.undos).toBe(3);
});
