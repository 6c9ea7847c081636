import type { DiskMove } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { Mistake, Reason } from "../../game/mistakes";
import type { Sentences } from "../describe";
import { format, instruction, moves } from "./shared";

const { number } = format;

const shortMove = ({ disk, from, to }: DiskMove): string =>
  `Disk ${disk}: ${pegLetter(from)} → ${pegLetter(to)}`;

const spokenMove = ({ disk, from, to }: DiskMove): string =>
  `disk ${disk} from ${pegLetter(from)} to ${pegLetter(to)}`;

const extra = (count: bigint): string => format.plural(count, "extra move", "extra moves");

const reasons: Sentences<Reason> = {
  "against-plan"({ step: { disk, to, via, gatherOn } }) {
    const way = via === undefined ? pegLetter(to) : `${pegLetter(via)} on its way to ${pegLetter(to)}`;
    if (gatherOn === undefined) return `Disk ${disk} was free to go to ${way}.`;
    return `Disk ${disk} needed to go to ${way}, so ${disk === 2 ? "disk 1" : "the smaller disks"} belonged on ${pegLetter(gatherOn)}.`;
  },
  "left-its-place": ({ disk }) => `Disk ${disk} was already where it was needed.`,
  "better-move": ({ move }) => `It was better to move ${spokenMove(move)}.`,
};

export const movesPanel = {
  instruction,
  none: "Your moves will be listed here.",
  spoiler: "The review marks each move that did not bring the goal nearer.",
  list: "Moves of this game",
  start: "Start",
  row: shortMove,
  rowLabel: (index: bigint, move: DiskMove, cost?: bigint) =>
    `Move ${number(index)}: ${spokenMove(move)}${cost ? `, cost ${extra(cost)}` : ""}`,
  flawless: "No move is wasted: each one brings the goal nearer.",
  total: (count: bigint, optimum: bigint) => `${moves(count)}. It can be done in ${number(optimum)}.`,
  soFar: (wasted: bigint) => `${extra(wasted)} so far.`,
  mistake: ({ first, last, cost }: Mistake, move: DiskMove) =>
    `${first === last ? `Move ${number(first)}, ${spokenMove(move)},` : `Moves ${number(first)} to ${number(last)}`} cost ${extra(cost)}.`,
  reasons,
  unknown: "This game leaves the known shortest ways. Moves off them are not judged.",
  unproved: "The review measures against the best known way, which is not proved shortest.",
  retry: "Try that move again",
  showMistake: (index: bigint) => `Show the mistake at move ${number(index)}`,
  nextMistake: "Next mistake",
  lookForBetter: (index: bigint) => `This is the position before move ${number(index)}. Make a better one.`,
  found: "Yes, that move is as good as any. Play on, or go back.",
  missed: (cost: bigint) => `Not that one: it costs ${extra(cost)}.`,
  notJudged: "That move leaves the known shortest ways, so it can't be judged.",
  reveal: "Reveal it",
  chart: "Distance to the goal",
  chartSummary: (first: bigint, peak: bigint, last: bigint) =>
    `The distance starts at ${number(first)}, peaks near ${number(peak)} and ends at ${number(last)}.`,
  copy: "Copy",
  download: "Download",
  copied: "Copied.",
  notCopied: "The browser would not copy them. Download them instead.",
  tooLong: (max: bigint) =>
    `Copy and download stop at ${moves(max)}. The command “hanoi solve” prints any number.`,
};

export type MovesPanelText = typeof movesPanel;
