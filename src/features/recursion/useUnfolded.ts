import { useState } from "react";
import type { Call } from "../../game/recursion";

/** The calls of the tree whose inner calls are shown. */
export interface Unfolded {
  readonly has: (call: Call) => boolean;
  readonly toggle: (call: Call) => void;
  readonly add: (calls: readonly Call[]) => void;
}

const keyOf = ({ disks, offset }: Call): string => [disks, offset].join();

export function useUnfolded(root: Call): Unfolded {
  const [keys, setKeys] = useState<ReadonlySet<string>>(() => new Set([keyOf(root)]));
  return {
    has: (call) => keys.has(keyOf(call)),
    toggle(call) {
      const next = new Set(keys);
      if (!next.delete(keyOf(call))) next.add(keyOf(call));
      setKeys(next);
    },
    add: (calls) => setKeys(new Set([...keys, ...calls.map(keyOf)])),
  };
}
