import { samePosition } from "../engine/position";
import { positionOf, type Game } from "../game/game";
import { laterCopy, merged } from "../game/shelf";
import { mount, withClockAsTab } from "./board";
import type { Stamp } from "./events";
import { pause } from "./history";
import { isWatching, ownGame } from "./queries";
import type { State } from "./state";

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
  if (mode.kind === "watching") return { ...next, mode: { ...mode, own: game } };
  const caughtUp = mount(next, withClockAsTab(state, game, at), next.mode);
  return {
    ...caughtUp,
    message: samePosition(positionOf(game), positionOf(own)) ? state.message : { kind: "caught-up" },
  };
}

/** The clock and playback stop while the tab is hidden. */
export function setAway(state: State, away: boolean, at: Stamp): State {
  const next = { ...(away ? pause(state) : state), away };
  return isWatching(state) ? next : { ...next, game: withClockAsTab(next, state.game, at) };
}
