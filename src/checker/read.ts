// Steps 1 and 2: choose the list in a text, and sort its lines.

import { at } from "../engine/position";
import { fail, ok, type Result } from "../formats/result";
import { chooseAttempt, type Choice } from "./choose/attempts";
import { endsInThinking, passagesOf } from "./choose/passages";
import { afterPrompt } from "./choose/prompt";
import { MAX_ENTRIES, TOO_MANY_LINES, type Doubt, type Findings, type Surroundings } from "./list";
import { parseLines, type Lines } from "./parse/forms";
import { lonePosition, readPositions, showsOnlyPositions } from "./positions/positions";
import type { Cause } from "./report";
import type { ReadingSettings } from "./settings";
import { sortLines } from "./sort/sort";
import { hasMoreLines, type Passage } from "./text";

type Found = Result<Findings, Cause>;

const SAMPLE_LENGTH = 2 ** 14;

const movesIn = (found: Found): number => (found.ok ? found.value.list.order.length : 0);

function surroundingsOf({ last, others }: Choice, settings: ReadingSettings): Surroundings {
  return {
    breaks: last.parts.slice(1).map(([first]) => at(last.offsets, first)),
    others: () =>
      others.flatMap(({ attempt, isWithdrawn }) => {
        const found = sortLines(attempt, settings, false);
        return found.ok ? { list: found.value.list, isWithdrawn } : [];
      }),
  };
}

function readAttempts(lines: Lines, settings: ReadingSettings, isMarked: boolean): Found {
  const choice = chooseAttempt(lines, settings);
  const found = sortLines(choice.last, settings, isMarked);
  if (!found.ok) return found;
  const other = choice.standing && sortLines(choice.standing, settings, isMarked);
  const offset = found.value.list.offsets[0] ?? 0;
  const doubts: Doubt[] = other?.ok
    ? [{ kind: "attempt", offset, lastOffset: offset, other: other.value.list }]
    : [];
  return ok({
    ...found.value,
    doubts: [...found.value.doubts, ...doubts],
    surroundings: isMarked || settings.lines ? undefined : surroundingsOf(choice, settings),
  });
}

function readOnlyPositions(passage: Passage, sample: Passage, settings: ReadingSettings): Found {
  const lone = lonePosition(sample, settings.given);
  const list = lone ? fail(lone) : readPositions(passage, settings);
  return list.ok ? ok({ list: list.value, doubts: [], rivals: () => [] }) : list;
}

function readPassage(passage: Passage, settings: ReadingSettings, isMarked = false): Found {
  if (hasMoreLines(passage, MAX_ENTRIES)) return fail(TOO_MANY_LINES);
  const { text, end } = passage;
  const sample = { text, begin: passage.begin, end: Math.min(end, passage.begin + SAMPLE_LENGTH) };
  const opening = parseLines(sample, settings);
  if (!opening.ok) return opening;
  if (!settings.fields && showsOnlyPositions(sample, opening.value, settings.given.from))
    return readOnlyPositions(passage, sample, settings);
  const begin = afterPrompt(passage, opening.value, settings) ?? passage.begin;
  const isAllRead = sample.begin === begin && sample.end === end;
  const lines = isAllRead ? opening : parseLines({ ...passage, begin }, settings);
  return lines.ok ? readAttempts(lines.value, settings, isMarked) : lines;
}

/** A marked answer beats all else. Otherwise the list is the last whole attempt. */
export function readList(text: string, settings: ReadingSettings, onProgress?: Passage["onProgress"]): Found {
  if (!settings.lines && endsInThinking(text)) return fail({ kind: "no-answer" });
  const { marked, whole } = passagesOf(text, settings.lines);
  for (const passage of marked) {
    const found = readPassage({ ...passage, onProgress }, settings, true);
    if (passage.mayBeDraft) {
      const rest = readPassage({ text, begin: passage.end, end: text.length }, settings);
      if (movesIn(rest) > 2 * movesIn(found) + 1) return rest;
      if (found.ok && found.value.list.positions) continue;
    }
    if (!found.ok || movesIn(found) > 0) return found;
  }
  return readPassage({ ...whole, onProgress }, settings);
}
