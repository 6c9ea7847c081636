import { create } from "zustand";
import { subscribeWithSelector } from "zustand/middleware";
import { dayAt } from "../game/day";
import { DEFAULT_SETTINGS } from "../game/settings";
import { arrive, type Arrival } from "../state/arrival";
import { derive, type Derived } from "../state/derived";
import type { Event, Stamp } from "../state/events";
import { step } from "../state/step";

function stamp(): Stamp {
  // `randomUUID` exists only on secure origins, and a school may serve the game over plain HTTP.
  const freshId = crypto.getRandomValues(new BigUint64Array(1)).join("");
  const date = Date.now();
  return { now: performance.now(), date, day: dayAt(date), freshId };
}

const firstState = (arrival: Arrival): Derived => derive(arrive(arrival, stamp()));

export const useStore = create(
  subscribeWithSelector(() =>
    firstState({
      link: { settings: {} },
      settings: DEFAULT_SETTINGS,
      stored: [],
      returning: false,
      away: false,
    }),
  ),
);

export const { getState } = useStore;

export function resetStore(arrival: Arrival): void {
  useStore.setState(firstState(arrival), true);
}

export function dispatch(event: Event): void {
  const before = getState();
  const state = step(before, { ...event, ...stamp() });
  if (state !== before) useStore.setState(derive(state, before), true);
}
