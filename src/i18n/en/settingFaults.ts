import { MAX_DISKS } from "../../engine/puzzle";
import { pegLetter } from "../../formats/notation";
import type { SettingFault } from "../../formats/puzzle";
import type { Sentences } from "../describe";
import { excerpt } from "../format";
import { list } from "../phrases";
import { format } from "./shared";

const ENDPOINTS = { from: "start (from)", to: "goal (to)" };

export const settingFaults: Sentences<SettingFault> = {
  "bad-choice": ({ name, value, choices }) =>
    `“${excerpt(value)}” is not a value for ${name}. Use ${list("en", choices, "disjunction")}.`,
  "bad-disks": ({ value, max }) =>
    `“${excerpt(value)}” won't do for disks. Use a whole number from 1 to ${max}.`,
  "too-many-disks": ({ value, max, pegs }) =>
    `With ${pegs} pegs, use 1 to ${max} disks, not ${excerpt(value)}: other rules and scrambles need a table of every position. A classic tower can have ${MAX_DISKS}.`,
  "bad-letter": ({ name, value, letter, pegs }) =>
    `The ${ENDPOINTS[name]} “${excerpt(value)}” has “${excerpt(letter)}”, which is not a peg. Use A to ${pegLetter(pegs - 1)}.`,
  "bad-stacks": ({ name, value }) =>
    `The ${ENDPOINTS[name]} “${excerpt(value)}” is not a position. List each peg's disks from the bottom, largest first and each once, as in [[3,2],[],[1]].`,
  "stack-count": ({ name, value, stacks, pegs }) =>
    `The ${ENDPOINTS[name]} “${excerpt(value)}” has ${stacks} stacks, but there are ${pegs} pegs.`,
  "bad-length": ({ name, value, length, disks }) =>
    `The ${ENDPOINTS[name]} “${excerpt(value)}” places ${format.plural(length, "disk", "disks")}, not ${disks}. Name a peg for each disk, or just one letter for a tower.`,
};
