// Step 1: a marked answer beats all else. Otherwise the list is the last whole attempt.

import { fail, ok, type Result } from "../../formats/result";
import { MAX_ENTRIES, TOO_MANY_LINES, type MoveList } from "../list";
import { parseLines } from "../parse/forms";
import { readPositions, showsOnlyPositions } from "../positions/positions";
import type { Cause } from "../report";
import type { ReadingSettings } from "../settings";
import { hasMoreLines, type Passage } from "../text";
import { lastAttempt, type Attempt } from "./attempts";
import { passagesOf } from "./passages";
import { afterPrompt } from "./prompt";

/** Lines that are yet to be sorted, or the moves between printed positions, which need no sorting. */
type Chosen = Result<Attempt | MoveList, Cause>;

const SAMPLE_LENGTH = 2 ** 14;

function readPassage(passage: Passage, settings: ReadingSettings): Chosen {
  const { text, begin, end } = passage;
  if (hasMoreLines(passage, MAX_ENTRIES)) return fail(TOO_MANY_LINES);
  const sample = { text, begin, end: Math.min(end, begin + SAMPLE_LENGTH) };
  const opening = parseLines(sample, settings);
  if (!settings.fields && opening.ok && showsOnlyPositions(sample, opening.value, settings.given.from))
    return readPositions(passage, settings.given.from);
  const first = opening.ok ? afterPrompt(passage, opening.value, settings) : undefined;
  const isRead = sample.end === end && first === undefined;
  const lines = isRead ? opening : parseLines({ ...passage, begin: first ?? begin }, settings);
  return lines.ok ? ok(lastAttempt(lines.value, settings.given)) : lines;
}

export function chooseList(
  text: string,
  settings: ReadingSettings,
  onProgress?: Passage["onProgress"],
): Chosen {
  const count = (chosen: Chosen): number =>
    !chosen.ok ? 0 : "moveCount" in chosen.value ? chosen.value.moveCount : chosen.value.order.length;
  const { marked, whole } = passagesOf(text, settings.lines);
  for (const passage of marked) {
    const found = readPassage({ ...passage, onProgress }, settings);
    if (!found.ok) return found;
    const rest = passage.mayBeDraft && readPassage({ text, begin: passage.end, end: text.length }, settings);
    if (rest && count(rest) > 2 * count(found) + 1) return rest;
    if (count(found) > 0 && !(rest && "positions" in found.value))
      return ok({ ...found.value, isMarked: true });
  }
  return readPassage({ ...whole, onProgress }, settings);
}
