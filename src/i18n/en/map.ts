import type { DiskMove } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import { format, moves } from "./shared";

const { number } = format;

const shortMove = ({ disk, from, to }: DiskMove): string =>
  `Disk ${disk}: ${pegLetter(from)} → ${pegLetter(to)}`;

export const map = {
  about: {
    classic: "Each corner is a position, each line a move.",
    adjacent: "Each corner is a position, each line a move. The adjacent rule leaves one long road.",
    cyclic: "Each corner is a position, each line a move that goes one way.",
  },
  morePegs: "The map is for three pegs; with more, the positions do not fit on a flat triangle.",
  spoiler: "The map can also draw a shortest way on.",
  whole: "Map of every position",
  overview: (disks: number) => `Overview: the ${disks} largest disks`,
  neighbourhood: (disks: number) => `Around you: the ${disks} smallest disks`,
  start: "Start",
  goal: "Goal",
  played: (count: bigint) => `Your ${moves(count)}`,
  wayOn: (count: bigint) => `Shortest way on: ${number(count)}`,
  wholeWay: (count: bigint) => `Shortest way: ${number(count)}`,
  leftPath: (index: bigint) => `You left the shortest path at move ${number(index)}.`,
  where: "These lines lead on from where you are:",
  neighbours: "Neighbouring positions",
  move: shortMove,
};

export type MapText = typeof map;
