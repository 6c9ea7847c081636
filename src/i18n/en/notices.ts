import type { LinkFault } from "../../formats/link";
import type { Remark, Trouble } from "../../state/message";
import { describe, type Sentences } from "../describe";
import { excerpt } from "../format";
import { settingFaults } from "./settingFaults";
import { format } from "./shared";

const linkFaults: Sentences<LinkFault> = {
  ...settingFaults,
  "bad-level": ({ value, max }) => `There is no level “${excerpt(value)}”. Use 1 to ${max}.`,
  "bad-day": ({ value }) => `“${excerpt(value)}” is not a date for daily. Write it as 2026-12-25.`,
  "bad-time": ({ value }) => `“${excerpt(value)}” is not a time. Use whole milliseconds.`,
  "bad-run": ({ value, move }) =>
    `This run can't be shown: move ${move} of its moves, “${excerpt(value)}”, is not a legal one.`,
};

const troubles: Sentences<Trouble> = {
  "bad-setting": ({ fault }) => describe(linkFaults, fault),
  "bad-move-number": ({ value, max }) =>
    `There is no move “${excerpt(value)}”. Use 0 to ${format.number(max)}.`,
  corrupt: () => "A save could not be read. It has been set aside, untouched.",
  newer: () => "A save comes from a newer version of the game. It has been set aside, untouched.",
  "cannot-save": () =>
    "The browser's storage is full or blocked, so the game can't be saved. You can still play.",
  "no-table": () =>
    "The distance table could not be built, so hints and the solver are missing. Restart tries again.",
  "no-language": () => "That language could not be loaded. Reload the page once you are online.",
};

const remarks: Sentences<Remark> = {
  link: ({ link }) => `The browser would not copy the link. Here it is: ${link}`,
  "link-copied": () => "Link copied.",
  "best-unknown": () => "With this many disks and pegs, the best move from here is not known.",
  "read-only": () => "These moves are only watched, so the disks follow the timeline.",
  waiting: () => "Waiting for the distance table. You can keep playing.",
  "caught-up": () => "This game went on in another tab. Here it is as it stands.",
};

/** What the sentence over the board says that a first move does not need. */
export const notices = {
  troubles,
  remarks,
  /** One for each level. */
  ideas: [
    "Put the small disk out of the large one's way.",
    "Disk 3 can move only when both others wait on the spare peg.",
    "A new goal makes a new spare peg. Where must disks 1 and 2 wait?",
    "Disk 4 is home, so forget it. What is left is a puzzle you know.",
    "Move three disks aside, then disk 4, then the three back on top.",
    "Four aside, the largest over, four back. It works for any tower.",
    "Begin with the largest disk, and ask what stands in its way.",
    "A large disk that is home never needs to move.",
    "Get the largest disk home, then the next largest, and so on.",
    "Build any goal from its largest disk down.",
    "Now and then the largest disk does best to move twice.",
    "Clear the way for the largest disk, move it, then build the rest.",
    "A disk goes only to the peg next door, so it stops on B.",
    "The shortest way passes through every position. Never turn back.",
    "Disks go only to the right, and from C round to A.",
    "To go two pegs on, a disk moves twice, and the rest must make way twice.",
    "Park a few disks on one peg, and move the rest with the other three.",
    "How many disks should you park? Too few and too many both cost moves.",
  ],
};

export type NoticeText = typeof notices;
