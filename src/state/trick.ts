import { hasMoves } from "../game/game";
import { sameSubject, wasTried } from "../game/shelf";
import { TRICK_PACE, TRICK_PUZZLE, trickTimeline } from "../game/trick";
import type { Event, Stamp } from "./events";
import { leave, watch } from "./games";
import { isSecret, isShowingTrick, ownGame } from "./queries";
import type { State } from "./state";

const SUBJECT = { puzzle: TRICK_PUZZLE };
const PLAYERS_OWN: readonly Event["kind"][] = ["choose", "grab", "move", "hint", "solve", "restart"];

/** Before the first move of its level. */
export function offersTrick(state: State): boolean {
  const game = ownGame(state);
  return !isSecret(state) && !hasMoves(game) && sameSubject(game, SUBJECT);
}

/** It is only watched, so it is no help to the game that waits. */
export function showTrick(state: State, at: Stamp): State {
  if (!offersTrick(state)) return state;
  return watch(state, { ...SUBJECT, source: "trick", timeline: trickTimeline(), pace: TRICK_PACE }, at);
}

/** Shows the trick to someone who has just chosen its level for the first time. */
export function introduce(state: State, at: Stamp): State {
  return wasTried(state.shelf, SUBJECT) ? state : showTrick(state, at);
}

/** The show gives way to a player who begins to play, and their input counts in their own game. */
export function yieldTrick(state: State, event: Event & Stamp): State {
  return isShowingTrick(state) && PLAYERS_OWN.includes(event.kind) ? leave(state, event) : state;
}
