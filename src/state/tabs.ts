import { readClock } from "../game/clock";
import type { Game } from "../game/game";
import { laterCopy, merged } from "../game/shelf";
import { packedMoves } from "../game/timeline";
import { mount, open, withClockAsTab } from "./board";
import type { Stamp } from "./events";
import { pause } from "./history";
import { isWatching, ownGame, tellsSecret } from "./queries";
import type { State } from "./state";

const playOf = ({ timeline, cursor, assisted }: Game): string =>
  [packedMoves(timeline), timeline.length, cursor, assisted].join();

/** Puts another tab's copy of the game on the board. */
function adopt(state: State, copy: Game, at: Stamp): State {
  const { game: own, mode } = state;
  // The other tab has only opened it.
  if (playOf(copy) === playOf(own)) return { ...state, game: { ...own, playedAt: copy.playedAt } };
  if (tellsSecret(state, copy)) return open({ ...state, game: copy }, copy, at);
  // Its clock does not know how long the game was thought about here.
  const clock = copy.result
    ? copy.clock
    : { elapsed: Math.max(copy.clock.elapsed, readClock(own.clock, at.now)) };
  return {
    ...mount(state, withClockAsTab(state, { ...copy, clock }, at), mode),
    message: { kind: "caught-up" },
  };
}

/** Tabs share their games: one that was played on elsewhere takes the place of the copy here. */
export function catchUp(state: State, games: readonly Game[], at: Stamp): State {
  const { mode } = state;
  const own = ownGame(state);
  const latest = (game: Game): Game =>
    laterCopy(
      game,
      games.find(({ id }) => id === game.id),
    );
  const next: State = {
    ...state,
    shelf: merged(
      state.shelf,
      games.filter(({ id }) => id !== own.id),
    ),
    mode: mode.kind === "second-try" ? { ...mode, reviewed: latest(mode.reviewed) } : mode,
  };
  // Moves that storage refused exist only here.
  const game = state.unsaved ? own : latest(own);
  if (game === own) return next;
  return mode.kind === "watching" ? { ...next, mode: { ...mode, own: game } } : adopt(next, game, at);
}

/** The clock and playback stop while the tab is hidden. */
export function setAway(state: State, away: boolean, at: Stamp): State {
  const next = { ...(away ? pause(state) : state), away };
  return isWatching(state) ? next : { ...next, game: withClockAsTab(next, state.game, at) };
}
