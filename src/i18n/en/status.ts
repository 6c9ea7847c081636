import { roughTime } from "../phrases";
import { format, moves } from "./shared";

export const status = {
  building: "Working out the distances",
  estimate: (time: number) =>
    `At one move a second: about ${roughTime("en", time).replace(/^1 hour/, "an hour")}.`,
  assisted: "Assisted",
  unsaved: "Not saved",
  tryIt: "Try this puzzle",
  ownGame: "Back to my game",
  backTo: (cursor: bigint) =>
    cursor === 0n
      ? "Back to the start, where it was known"
      : `Back to move ${format.number(cursor)}, where it was known`,
  backToMove: (cursor: bigint) => `Return to move ${format.number(cursor)}`,
  backToClear: "Back to the result",
  reviewedGame: "Back to the first game",
  previousGame: "Back to previous game",
  unfinishedGame: (cursor: bigint) => `Go on after ${moves(cursor)}`,
  playOn: "Continue",
  trick: { show: "See the trick", again: "See it again", skip: "Skip", done: "Now you try" },
  newDaily: "Play today's puzzle",
};

export type StatusText = typeof status;
