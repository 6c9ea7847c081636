import type { Violation } from "../../checker/report";
import type { DiskMove } from "../../engine/position";
import type { Refusal } from "../../engine/rules";
import { pegLetter } from "../../formats/notation";
import { describe, type Sentences } from "../describe";
import { formatters } from "../format";

export const format = formatters("en");

export const moves = (count: bigint | number): string => format.plural(count, "move", "moves");

export const instruction = ({ disk, from, to }: DiskMove): string =>
  `Move disk ${disk} from ${pegLetter(from)} to ${pegLetter(to)}`;

export const refusals: Sentences<Refusal> = {
  "empty-peg": ({ peg }) => `Peg ${pegLetter(peg)} has no disk to move.`,
  "larger-on-smaller": ({ disk, below, to }) =>
    `Disk ${disk} is larger than disk ${below}, so it can't go on ${pegLetter(to)}.`,
  rule: ({ rules, from, to }) =>
    ({
      classic: "A move must change pegs",
      adjacent: "The adjacent rule allows only a neighbouring peg",
      cyclic: "The cyclic rule allows only one peg to the right, or round to A",
    })[rules] + `, so a disk can't go from ${pegLetter(from)} to ${pegLetter(to)}.`,
};

const violations: Sentences<Violation> = {
  ...refusals,
  "disk-not-on-top": ({ disk, peg, top }) =>
    `Disk ${disk} is not the top disk of ${pegLetter(peg)}: disk ${top} is.`,
};

export const illegal = (number: number, violation: Violation): string =>
  `Move ${format.number(number)} is illegal. ${describe(violations, violation)}`;
