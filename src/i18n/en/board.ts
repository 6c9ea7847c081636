import type { Disk, Peg } from "../../engine/position";
import { pegLetter } from "../../formats/notation";

const stack = (disks: readonly Disk[]): string =>
  disks.length === 0
    ? "empty"
    : disks.length === 1
      ? `disk ${disks.join()}`
      : `disks ${disks.join(", ")} from the bottom`;

export const board = {
  label: "Board",
  pegs: "Pegs",
  byKeys: {
    arrows: "Arrow keys go from peg to peg, and Enter picks up or puts down.",
    digits: "Or type a peg's number.",
    hint: "H gives a hint.",
  },
  goal: "Goal",
  peg: (peg: Peg, disks: readonly Disk[]) => `Peg ${pegLetter(peg)}: ${stack(disks)}.`,
  goalPeg: "This is the goal.",
  goalStack: (disks: readonly Disk[]) => `In the goal: ${stack(disks)}.`,
  holding: (disk: Disk) => `Disk ${disk} is held.`,
  role: (name: string) => `It is the call's ${name}.`,
  roles: { from: "source", to: "target", via: "spare" },
};

export type BoardText = typeof board;
