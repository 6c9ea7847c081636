import { wantsTable } from "../engine/optimum";
import { specKey } from "../engine/table";
import {
  hasMoves,
  isAtGoal,
  newGame,
  withClockResumed,
  withClockStopped,
  withResult,
  type Game,
} from "../game/game";
import { merged, pruned } from "../game/shelf";
import { firstDayAt } from "../game/streak";
import { truncate } from "../game/timeline";
import type { Stamp } from "./events";
import type { Message } from "./message";
import { isWatching, ownGame, tellsSecret } from "./queries";
import type { Mode, State, Table } from "./state";

/** Whatever was in progress ends when the board changes. */
const AT_REST = {
  held: undefined,
  hint: undefined,
  playing: false,
  awaited: undefined,
  justCleared: undefined,
  notice: undefined,
  message: { kind: "opened" },
} as const;

/** Later than anything that this tab knows of, even if the calendar was set back. */
export function playedNow({ game, shelf }: State, at: Stamp): number {
  return Math.max(at.date, game.playedAt + 1, (shelf[0]?.playedAt ?? 0) + 1);
}

/** The game on the board has changed. This is where a clear is noticed. */
export function update(state: State, game: Game, message: Message, at: Stamp): State {
  const clears = !game.result && !isWatching(state) && hasMoves(game) && isAtGoal(game);
  const played = { ...(clears ? withResult(game, at.now) : game), playedAt: playedNow(state, at) };
  return { ...state, ...AT_REST, game: played, message, justCleared: clears };
}

/** A table serves every game with its goal. One that failed is tried again. */
function tableFor({ table, game }: State, { puzzle }: Game): Table | undefined {
  if (!wantsTable(puzzle)) return undefined;
  const serves = table && table.status !== "failed" && specKey(game.puzzle) === specKey(puzzle);
  return serves ? table : { status: "building", progress: 0 };
}

/** Puts any game on the board, and leaves the shelf alone. */
export function mount(state: State, game: Game, mode: Mode): State {
  return { ...state, ...AT_REST, game, mode, table: tableFor(state, game) };
}

/** The clock stops while the tab is hidden, and while the player is writing a program. */
export function withClockAsDue({ away, panel }: State, game: Game, at: Stamp): Game {
  return away || panel === "code" ? withClockStopped(game, at.now) : withClockResumed(game, at.now);
}

export function setClock(state: State, at: Stamp): State {
  return isWatching(state) ? state : { ...state, game: withClockAsDue(state, state.game, at) };
}

/** Puts one of the player's games on the board, and the one that was there on the shelf. */
export function open(state: State, wanted: Game, at: Stamp): State {
  const game = tellsSecret(state, wanted) ? newGame(wanted, at.freshId) : wanted;
  const others = merged(state.shelf, [withClockStopped(ownGame(state), at.now)]);
  const shelf = pruned(
    others.filter(({ id }) => id !== game.id),
    game,
  );
  const reviewed = shelf.find(({ id }) => id === game.origin?.id);
  const opened: Game = {
    ...withClockAsDue(state, game, at),
    givenUp: undefined,
    imported: undefined,
    playedAt: playedNow(state, at),
    begunOn: game.daily && firstDayAt(game, [game, ...others], at.day),
  };
  const next = mount(
    { ...state, shelf, dialog: undefined },
    opened,
    reviewed ? { kind: "second-try", reviewed } : { kind: "own" },
  );
  return game.cursor > 0n ? { ...next, message: { kind: "resumed", cursor: game.cursor } } : next;
}

/** Goes on from `cursor` in a copy that sets no record, so that the game itself stays whole. */
export function secondTry(state: State, cursor: bigint, at: Stamp): State {
  const { game, mode } = state;
  const origin = { id: mode.kind === "second-try" ? mode.reviewed.id : game.id, move: cursor + 1n };
  const timeline = truncate(game.timeline, cursor);
  return open(state, { ...newGame(game, at.freshId), timeline, cursor, assisted: true, origin }, at);
}

/** Comes before any change to a game's moves, and any help: a finished game goes on in a second try. */
export function readyToChange(state: State, at: Stamp): State {
  const { game } = state;
  if (game.result) return secondTry(state, game.cursor, at);
  // A second try that goes further back differs from its origin from there on.
  if (game.origin && game.cursor + 1n < game.origin.move)
    return { ...state, game: { ...game, origin: { ...game.origin, move: game.cursor + 1n } } };
  return state;
}
