import { create } from "zustand";

/** The keys whose latest value storage has refused, each with a way to try again. */
export const useUnsaved = create<ReadonlyMap<string, () => boolean>>(() => new Map());

export function forgetUnsaved(key: string): void {
  if (!useUnsaved.getState().has(key)) return;
  const rest = new Map(useUnsaved.getState());
  rest.delete(key);
  useUnsaved.setState(rest, true);
}

/** Makes a write. One that is refused waits, and is tried again whenever another succeeds. */
export function writeOrWait(key: string, write: () => boolean): void {
  if (!write()) return useUnsaved.setState(new Map(useUnsaved.getState()).set(key, write), true);
  forgetUnsaved(key);
  for (const [waiting, retry] of useUnsaved.getState()) if (retry()) forgetUnsaved(waiting);
}
