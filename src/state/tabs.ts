import { mergeCopies } from "../game/copies";
import { newGame, withClockStopped, type Game } from "../game/game";
import { merged, sameSubject } from "../game/shelf";
import { packedMoves } from "../game/timeline";
import { mount, open, setClock, withClockAsDue } from "./board";
import type { Stamp } from "./events";
import { pause } from "./history";
import type { Message } from "./message";
import { ownGame, tellsSecret } from "./queries";
import type { State } from "./state";

interface Finding {
  readonly games: readonly Game[];
  /** If not, they come from a backup, or from a later page of this tab. */
  readonly inOtherTab?: boolean;
}

const playOf = ({ timeline, cursor, assisted }: Game): string =>
  [packedMoves(timeline), timeline.length, cursor, assisted].join();

/** The game was left with Restart elsewhere, so the board goes on to the one that was begun there. */
function followRestart(state: State, givenUp: Game, at: Stamp): State {
  const next = state.shelf.find(
    (game) => game.playedAt > givenUp.playedAt && !game.origin && sameSubject(game, givenUp),
  );
  if (!next || tellsSecret(state, next))
    return open({ ...state, game: givenUp }, newGame(givenUp, at.freshId), at);
  // Not through `open`, which would make this copy the later one, though it may be behind already.
  const shelf = merged(
    state.shelf.filter((game) => game !== next),
    [givenUp],
  );
  return mount({ ...state, shelf }, withClockAsDue(state, next, at), { kind: "own" });
}

/** Puts a copy that knows more than the game on the board in its place. */
function adopt(state: State, copy: Game, { inOtherTab }: Finding, at: Stamp): State {
  const { game: own, mode } = state;
  if (copy.givenUp) return followRestart(state, copy, at);
  if (tellsSecret(state, copy)) return open({ ...state, game: copy }, copy, at);
  const game = withClockAsDue(state, copy, at);
  // It was only opened or thought about there, so a held disk stays held.
  if (playOf(copy) === playOf(own))
    return { ...state, game: { ...game, puzzle: own.puzzle, timeline: own.timeline } };
  const message: Message = inOtherTab ? { kind: "caught-up" } : { kind: "resumed", cursor: game.cursor };
  return { ...mount(state, game, mode), message };
}

/** Pages share their games: each copy here is merged with the one that was found. */
export function catchUp(state: State, finding: Finding, at: Stamp): State {
  const { mode } = state;
  const caughtUp = (game: Game): Game =>
    mergeCopies(game, finding.games.find(({ id }) => id === game.id) ?? game);
  const own = withClockStopped(ownGame(state), at.now);
  const next: State = {
    ...state,
    shelf: merged(
      state.shelf,
      finding.games.filter(({ id }) => id !== own.id),
    ),
    mode: mode.kind === "second-try" ? { ...mode, reviewed: caughtUp(mode.reviewed) } : mode,
  };
  const game = caughtUp(own);
  if (game === own) return next;
  return mode.kind === "watching"
    ? { ...next, mode: { ...mode, own: game } }
    : adopt(next, game, finding, at);
}

/** The clock and playback stop while the tab is hidden. */
export function setAway(state: State, away: boolean, at: Stamp): State {
  return setClock({ ...(away ? pause(state) : state), away }, at);
}
