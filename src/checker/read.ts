// Steps 1 and 2: choose the list in a text, and sort its lines.

import { fail, type Result } from "../formats/result";
import { lastAttempt } from "./choose/attempts";
import { passagesOf } from "./choose/passages";
import { afterPrompt } from "./choose/prompt";
import { MAX_ENTRIES, TOO_MANY_LINES, type MoveList } from "./list";
import { parseLines } from "./parse/forms";
import { lonePosition, readPositions, showsOnlyPositions } from "./positions/positions";
import type { Cause } from "./report";
import type { ReadingSettings } from "./settings";
import { sortLines } from "./sort/sort";
import { hasMoreLines, type Passage } from "./text";

type Found = Result<MoveList, Cause>;

const SAMPLE_LENGTH = 2 ** 14;

function readPassage(passage: Passage, settings: ReadingSettings, isMarked = false): Found {
  const [{ text, end }, { given, fields }] = [passage, settings];
  if (hasMoreLines(passage, MAX_ENTRIES)) return fail(TOO_MANY_LINES);
  const sample = { text, begin: passage.begin, end: Math.min(end, passage.begin + SAMPLE_LENGTH) };
  const opening = parseLines(sample, settings);
  if (!opening.ok) return opening;
  if (!fields && showsOnlyPositions(sample, opening.value, given.from)) {
    const lone = lonePosition(sample, given);
    return lone ? fail(lone) : readPositions(passage, given);
  }
  const begin = afterPrompt(passage, opening.value, settings) ?? passage.begin;
  const lines =
    sample.end === end && sample.begin === begin ? opening : parseLines({ ...passage, begin }, settings);
  return lines.ok ? sortLines(lastAttempt(lines.value, given), !!fields, isMarked) : lines;
}

/** A marked answer beats all else. Otherwise the list is the last whole attempt. */
export function readList(text: string, settings: ReadingSettings, onProgress?: Passage["onProgress"]): Found {
  const count = (found: Found): number => (found.ok ? found.value.order.length : 0);
  const { marked, whole } = passagesOf(text, settings.lines);
  for (const passage of marked) {
    const found = readPassage({ ...passage, onProgress }, settings, true);
    const rest = passage.mayBeDraft && readPassage({ text, begin: passage.end, end: text.length }, settings);
    if (rest && count(rest) > 2 * count(found) + 1) return rest;
    if (!found.ok || (count(found) > 0 && !(rest && found.value.positions))) return found;
  }
  return readPassage({ ...whole, onProgress }, settings);
}
