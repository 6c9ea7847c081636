import fc from "fast-check";
import { expect, test } from "vitest";
import { buildTable } from "../../../src/engine/buildTable";
import { makeSavedGame, parseSavedGame } from "../../../src/formats/savedGame";
import { DEFAULT_SETTINGS } from "../../../src/game/settings";
import { wasPlayed } from "../../../src/game/shelf";
import { appendMoves, emptyTimeline, packMove, positionAt } from "../../../src/game/timeline";
import { choices, puzzles, walk } from "../support/arbitraries";
import { successors } from "../support/oracle";
import { substance, Tab } from "../support/tab";

const small = puzzles({ maxPegs: 4, maxDisks: 2 });
const peg = fc.nat(3);
const count = fc.bigInt(-1n, 9n);
const oneOf = (...values) => fc.constantFrom(...values);
const event = (kind, fields = {}) => fc.record(fields).map((values) => (tab) => tab.send(kind, values));
/** An event whose fields depend on the state. */
const fitted = (kind, fields) =>
  fc.nat().map(
    (pick) => (tab) =>
      tab.send(
        kind,
        fields(tab.state, (list) => list[pick % list.length]),
      ),
  );

const shows = fc.tuple(small, choices(4), oneOf(undefined, 0n)).map(([puzzle, picks, cursor]) => ({
  puzzle,
  cursor,
  source: "list",
  timeline: appendMoves(emptyTimeline(puzzle.start), walk(puzzle, picks).moves.map(packMove).join("")),
}));

const legalMove = fitted("move", ({ game, position }, pick) => pick(successors(game.puzzle, position)));
const ownActions = fc.oneof(
  { arbitrary: legalMove, weight: 12 },
  { arbitrary: event("choose", { peg }), weight: 4 },
  ...[
    "put-back",
    "undo",
    "redo",
    "play",
    "pause",
    "hint",
    "solve",
    "show-spoilers",
    "show-trick",
    "challenge",
    "restart",
    "leave",
    "toggle-sheet",
    "roles",
  ].map((kind) => event(kind)),
  event("grab", { disk: oneOf(1, 2, 3) }),
  fitted("drop", ({ pegs }, pick) => ({ peg: pick([undefined, ...pegs.keys()]) })),
  event("seek", { cursor: count }),
  event("advance", { cursor: count }),
  event("go-to", { typed: oneOf("0", "2", "x") }),
  event("step-recursion", { done: oneOf(0n, 1n) }),
  event("retry", { move: count }),
  event("review", { move: count }),
  event("again", { coached: fc.boolean() }),
  event("start", { subject: fc.record({ puzzle: small }) }),
  fitted("take-up", ({ game, shelf }, pick) => ({ subject: pick([game, ...shelf]) })),
  fitted("resume", ({ game, shelf }, pick) => ({ id: pick([game, ...shelf]).id })),
  event("set-disks", { typed: oneOf("1", "2", "0") }),
  event("watch", { show: shows }),
  event("settings", {
    change: oneOf({ show: "coach" }, { show: "none" }, { show: "optimum" }, { speed: 5 }),
  }),
  event("panel", { panel: oneOf(undefined, "moves", "check") }),
  event("dialog", { dialog: oneOf(undefined, "settings") }),
  event("say", { message: oneOf({ kind: "link-copied" }) }),
  event("notice", { message: oneOf({ kind: "corrupt" }) }),
  event("found-settings", { settings: oneOf(DEFAULT_SETTINGS, { ...DEFAULT_SETTINGS, show: "none" }) }),
  event("away", { away: fc.boolean() }),
  fc.boolean().map((built) => (tab) => {
    if (tab.state.table?.status !== "building") return tab;
    return tab.send("table", {
      table: built ? { status: "ready", distances: buildTable(tab.state.game.puzzle) } : { status: "failed" },
    });
  }),
  fc.constant((tab) => tab.reload("")),
);

/** Another tab opens the same saves and plays on, and this one hears of it. It must then lack nothing of that. */
const inOtherTab = fc
  .array(fc.oneof({ arbitrary: legalMove, weight: 4 }, event("restart"), event("hint")), {
    minLength: 1,
    maxLength: 3,
  })
  .map((acts) => (tab) => {
    const other = new Tab("", { stored: tab.saves, own: tab.saves[0], returning: true });
    for (const act of acts) act(other);
    tab.send("found", { games: other.saves, inOtherTab: true });
    checkGames(other.games, tab.games);
    return tab;
  });
const actions = fc.oneof({ arbitrary: ownActions, weight: 15 }, inOtherTab);

const positionsOf = ({ timeline }, end = timeline.length) =>
  Array.from({ length: Number(end) + 1 }, (_, index) => positionAt(timeline, BigInt(index)).join(""));

/** What must hold between the player's games before an event and after it. */
function checkGames(before, after) {
  expect(new Set(after.map(({ id }) => id)).size).toBe(after.length);
  for (const old of before.filter(wasPlayed)) {
    const game = after.find(({ id }) => id === old.id);
    // A game may lose only what had been taken back, and a cleared one not even that.
    expect(positionsOf(game, old.cursor)).toEqual(positionsOf(old, old.cursor));
    if (old.result) expect(substance(game)).toEqual(substance(old));
    if (old.assisted) expect(game.assisted).toBe(true);
  }
}

function checkState(state) {
  const { game, held, pegs, mode, playing } = state;
  if (held) expect(pegs[held.peg].at(-1)).toBe(held.disk);
  if (playing) expect(game.cursor).toBeLessThan(game.timeline.length);
  if (mode.kind === "second-try")
    expect(game).toMatchObject({ assisted: true, origin: { id: mode.reviewed.id } });
  if (game.result) expect(game.result.moves).toBe(game.timeline.length);
  // A save is replayed through the rules, so this also finds an illegal move.
  const saved = parseSavedGame(makeSavedGame(game, 1e12));
  expect([positionsOf(saved.value), saved.value.result]).toEqual([positionsOf(game), game.result]);
  // The solver is derived. All else is data, which a closure would keep from being cloned.
  expect(() => structuredClone({ ...state, solver: undefined })).not.toThrow();
}

test("under any events in any order, no move is lost, and a cleared game never changes", () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(actions, { minLength: 60, maxLength: 60 }), (run) => {
      let tab = new Tab("?disks=2");
      for (const act of run) {
        const before = tab.games;
        tab = act(tab);
        checkGames(before, tab.games);
        checkState(tab.state);
        seen.add(`${tab.state.mode.kind} ${tab.state.cleared}`);
        if (tab.state.message.kind === "caught-up") seen.add("caught-up");
      }
    }),
    { numRuns: 100 },
  );
  // Each of the three modes was reached, cleared and not, and another tab's move came to the board.
  expect(seen.size).toBe(7);
});
