import type { DiskMove } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { Waste } from "../../game/advice";
import { nextPegOf, type PlanStep } from "../../game/plan";
import type { Sentences } from "../describe";

const aim = ({ disk, to, via }: PlanStep): string =>
  `${disk} must reach ${pegLetter(to)}${via === undefined ? "" : ` by way of ${pegLetter(via)}`}`;

const link = ({ disk, to, via }: PlanStep): string =>
  `${disk} to ${pegLetter(to)}${via === undefined ? "" : ` by way of ${pegLetter(via)}`}`;

const wastes: Sentences<Waste> = {
  "in-the-way": ({ disk, of }) => `Now *disk ${disk} is in the way* of disk ${of}.`,
  "wrong-peg": ({ step }) =>
    `That is the long way: *disk ${step.disk} needed ${pegLetter(nextPegOf(step))}*.`,
  "was-home": ({ disk }) => `*Disk ${disk} was home* already, and could have stayed.`,
  "no-nearer": () => "That move *brings the goal no nearer*.",
};

/** Words between stars are stressed. */
export const coach = {
  /** Why the last step is the next move. `waiting` is the step before it. */
  reason({ disk, to, via }: PlanStep, waiting: PlanStep | undefined): string {
    const cause = waiting
      ? `Disk ${waiting.disk} needs ${pegLetter(nextPegOf(waiting))}${waiting.via === undefined ? "" : " first"}, so`
      : "The way is clear, so";
    return via === undefined
      ? `${cause} *disk ${disk} goes to ${pegLetter(to)}*.`
      : `${cause} disk ${disk} heads for ${pegLetter(to)}. *First it goes to ${pegLetter(via)}*.`;
  },
  noRule: ({ disk, to }: DiskMove) =>
    `*Disk ${disk} goes to ${pegLetter(to)}*. With this many pegs, there is no rule to tell.`,
  wastes,
  /** The chain, for the ear. A gap is where it is folded. */
  chain: (steps: readonly (PlanStep | undefined)[]) =>
    `Why: ${steps.map((step) => (step ? link(step) : "on down")).join(", so ")}.`,
  /** One step in full, for Recursion. */
  step(step: PlanStep): string {
    const { disk, gatherOn } = step;
    if (gatherOn === undefined)
      return `Disk ${aim(step)}. The way is clear: move it to ${pegLetter(nextPegOf(step))}.`;
    const task = disk === 2 ? "get disk 1 to" : `gather disks 1 ${disk === 3 ? "and" : "to"} ${disk - 1} on`;
    return `Disk ${aim(step)}. So first ${task} ${pegLetter(gatherOn)}.`;
  },
  takeBack: "Take it back",
  coachCounts: "Your next move with the coach counts as help.",
  /** One for each beat. */
  trick: [
    "You can move three disks. So *think of them as one*.",
    "First, *the three go aside*.",
    "Then *the largest goes across*.",
    "And *the three go on top*: 7 + 1 + 7 moves.",
  ],
};

export type CoachText = typeof coach;
