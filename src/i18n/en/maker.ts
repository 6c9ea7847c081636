import type { Disk } from "../../engine/position";
import { moves } from "./shared";

export const maker = {
  pegs: "Pegs",
  disks: "Disk count",
  rule: "Rule",
  rules: {
    classic: "A disk may go to any other peg.",
    adjacent: "A disk may go only to a neighbouring peg.",
    cyclic: "A disk goes one peg to the right, and from the last to A.",
  },
  endpoints: { from: "Start", to: "Goal" },
  typed: { from: "Start position", to: "Goal position" },
  notation: "A peg letter for each disk, smallest first, or one letter for a tower",
  pegOf: (disk: Disk) => `Peg of disk ${disk}`,
  random: "Random",
  optimum: (count: bigint) => `Optimum: ${moves(count)}`,
  bestKnown: (count: bigint) => `Best known: ${moves(count)}`,
  useMost: (disks: number) => `Use ${disks} disks`,
  play: "Play",
};

export type MakerText = typeof maker;
