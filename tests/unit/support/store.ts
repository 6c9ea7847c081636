import { afterEach, beforeEach, vi } from "vitest";
import { choosePeg } from "../../../src/store/moving";
import { start } from "../../../src/store/start";
import { useStore } from "../../../src/store/state";

let stop;

/** Opens the game at an address, as a new tab would. */
export function visit(query = "") {
  stop?.();
  useStore.setState(useStore.getInitialState(), true);
  history.replaceState(null, "", `/${query}`);
  stop = start();
}

export function play(keys) {
  for (const key of keys.replaceAll(" ", "")) choosePeg(Number(key) - 1);
}

beforeEach(() => {
  vi.useFakeTimers({ shouldAdvanceTime: true, advanceTimeDelta: 1 });
  // The fake clock has no navigation entries.
  performance.getEntriesByType = () => [];
  localStorage.clear();
  sessionStorage.clear();
  visit();
});

afterEach(() => vi.useRealTimers());
