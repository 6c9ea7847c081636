import type { Disk, Peg } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { Stage } from "../../game/levels";

/** For each level, what to say at which stage. Words between stars are stressed. */
const ideas: Partial<Record<Stage, string>>[] = [
  { start: "Disk 2 needs C. *Where must disk 1 go?*" },
  { start: "Disk 3 needs C, so disk 2 needs B. *Where must disk 1 go?*" },
  { start: "Now disk 3 needs B, so disk 2 needs C. *Where must disk 1 go?*" },
  { start: "Disk 4 is home, so *forget it*. Disk 3 needs C, so disk 2 needs A. And disk 1?" },
  { start: "Disk 4 needs C, so 3 needs B, so 2 needs C. *And disk 1?*" },
  { start: "Disk 5 needs C, so 4 needs B, so 3 needs C… *Follow it down to disk 1.*" },
  { always: "Find the largest disk that is not home, and ask what stands in its way." },
  { always: "Once the largest disks are home, they never need to move." },
  { always: "Get the largest disk home, then the next largest, and so on." },
  { always: "Build any goal from its largest disk down." },
  {
    always: "The usual way takes 15 moves here. Can you find a shorter one?",
    tried: "Now and then the largest disk does best to move twice.",
  },
  { always: "Clear the way for the largest disk, move it, then build the rest." },
  { always: "A disk goes only to the peg next door, so it stops on B." },
  { always: "The shortest way passes through every position. Never turn back." },
  { always: "Disks go only to the right, and from C round to A." },
  { always: "To go two pegs on, a disk moves twice, and the rest must make way twice." },
  { always: "Park a few disks on one peg, and move the rest with the other three." },
  { always: "How many disks should you park? Too few and too many both cost moves." },
];

export const levels = {
  ideas,
  /** The first chapter's ideas after the start, which follow the board. */
  aim: {
    wrongAnswer: (disk: Disk, peg: Peg) =>
      `Disk ${disk} needs ${pegLetter(peg)}, and *disk 1 is now in its way*. Undo takes it back.`,
    forget: (smallest: Disk, largest: Disk) =>
      smallest === largest
        ? `Forget disk ${largest}: it is home.`
        : `Forget disks ${smallest} ${smallest + 1 === largest ? "and" : "to"} ${largest}: they are home.`,
    canGoHome: (disk: Disk) => `*Disk ${disk} can go home* now.`,
    needs: (disk: Disk, peg: Peg) => `*Disk ${disk} needs ${pegLetter(peg)}*. What is in its way?`,
    // It names the bottom disk, since "all on B" would invite disk 1 there first.
    waits: (disk: Disk, peg: Peg, aside: Peg) =>
      `Disk ${disk} needs ${pegLetter(peg)}, so *the others must wait on ${pegLetter(aside)}*, with disk ${disk - 1} at the bottom.`,
  },
  chapterEnds: [
    "That ends chapter 1: 15 + 1 + 15 is 31. You can now move a tower of any height.",
    "That ends chapter 2. You can now get from any position to any other.",
    "That was the last level! There is a new puzzle every day.",
  ],
};

export type LevelsText = typeof levels;
