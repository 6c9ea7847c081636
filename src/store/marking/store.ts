import { create } from "zustand";
import { subscribeWithSelector } from "zustand/middleware";
import type { Task } from "../../marking/assignment";
import { NOTHING_MARKED, type MarkingEvent } from "../../marking/state";
import { step } from "../../marking/step";
import { ownGame, taskOf } from "../../state/queries";
import type { State } from "../../state/state";

export const useMarking = create(subscribeWithSelector(() => NOTHING_MARKED));

export function send(event: MarkingEvent): void {
  useMarking.setState((state) => step(state, event), true);
}

/** What the player's own game asks, whatever is being watched. */
export function taskIn(state: State): Task {
  return { puzzle: ownGame(state).puzzle, isTask: taskOf(state, "code") !== undefined };
}
