// Of several functions, the one whose moves grow with the count is meant.

import { MIN_PEGS } from "../engine/puzzle";
import type { Examination } from "./examination";
import { isAtLimit } from "./execution";
import { movesIn, ranToEnd, type Reading } from "./trial";
import { probe, takesOneLess, waysInto, type Way } from "./way";

/** Enough to use every peg, and to outlast a base case that stops early. */
export const SAMPLE_DISKS = 3;
/** What a function raises when it is given something that it was never meant for. */
const MISUSES = ["TypeError", "AttributeError"];

/** Whether its name or its parameters leave no doubt that it is the homework. */
const isHomework = ({ entry, pegs }: Way): boolean => entry.hasUsualName || pegs.length >= MIN_PEGS;

/** A way whose moves do not grow, but that shows a fault. */
interface Suspect {
  readonly way: Way;
  readonly sample: Reading;
}

function showsFault({ way, sample }: Suspect): boolean {
  const { ending } = sample;
  const isMisused = ending.kind === "crashed" && MISUSES.includes(ending.error) && !isHomework(way);
  return movesIn(sample) > 0 || (!ranToEnd(sample) && !isMisused && sample.givenCall !== undefined);
}

/** Where no function's moves grow: a faulty function, if it is what the program is about. */
function chooseFaulty(
  ways: readonly Way[],
  suspects: readonly Suspect[],
  asWritten: Reading,
): Way | undefined {
  const suspect = suspects.find(({ way }) => isHomework(way));
  if (suspect) return suspect.way;
  const isSilent = ranToEnd(asWritten) && !asWritten.judged && !asWritten.hasRead;
  return isSilent ? (suspects[0]?.way ?? ways.find(isHomework)) : undefined;
}

async function grows(examination: Examination, way: Way, sample: Reading): Promise<boolean> {
  if (movesIn(sample) === 0) return false;
  const fewest = movesIn(await probe(examination, way, 1));
  // Only a function that moves a disk numbered 0 is meant to be given one less.
  return movesIn(sample) > fewest && (fewest > 0 || !takesOneLess(way.entry));
}

/** Missing if no function can be given the count. */
export async function chooseWay(examination: Examination, asWritten: Reading): Promise<Way | undefined> {
  const ways = (asWritten.entries ?? []).flatMap((entry) => waysInto(entry, examination.assignment.puzzle));
  const suspects: Suspect[] = [];
  let sample: Reading | undefined;
  for (const way of ways) {
    if (way.isFallback && sample?.ending.kind !== "crashed") continue;
    // Another function that is right does not mend the homework's.
    if (suspects.some((one) => isHomework(one.way) && one.way.entry.name !== way.entry.name)) break;
    sample = await probe(examination, way, SAMPLE_DISKS);
    if (await grows(examination, way, sample)) return way;
    if (showsFault({ way, sample })) suspects.push({ way, sample });
    if (isAtLimit(sample) || sample.ending.kind === "stopped") break;
  }
  return chooseFaulty(ways, suspects, asWritten);
}
