// The lines in and around a list that are not in its usual form: each is a move, a mention or a misfit.

import { at } from "../engine/position";
import { followsOn, sameLabelKind, sameMove, type Entries } from "./drafts";
import type { ParsedItem } from "./templates";
import { isValue } from "./tokens";
import { DISK, DISKS } from "./words";

export interface Draft {
  readonly sequence: readonly ParsedItem[];
  /** A move in the list's usual form. */
  readonly model: ParsedItem;
  readonly followsBlank: (entry: number) => boolean;
}

const HEADING = /^\s*(?:#|\*\*)/;
const ONE_DISK = /largest|biggest|smallest|最大|最小/i;
const TUPLE = /^\W*[[(].*,/;
/** All that stands between two moves in running text: nothing, or "After that,". */
const LINK = /^(?:\D{0,20},| ?and)?\s*$/;
const GOES_ON = /^\W*(?:and )?(?:then|next|finally|lastly)\b/i;
const ELLIPSIS = /^[\s,]*(?:\.\.\.|⋮)/;

/** The share of a model move's fixed words and arrows that an item has too. */
function likeness({ tokens }: ParsedItem, model: ParsedItem): number {
  const fixed = model.tokens.filter((token) => !isValue(token));
  if (fixed.length === 0) return Number(tokens.every(isValue) && tokens.length === model.tokens.length);
  return fixed.filter(({ text }) => tokens.some((token) => token.text === text)).length / fixed.length;
}

function newWords({ tokens }: ParsedItem, model: ParsedItem): number {
  const isNew = (word: string): boolean => !model.tokens.some((token) => token.text === word);
  return tokens.filter((token) => token.kind === "word" && isNew(token.text)).length;
}

/** "Now bring the rest from B to C" names two pegs, but no disk, and in words of its own. */
function isProse(item: ParsedItem, model: ParsedItem): boolean {
  const { tokens, template, text } = item;
  if (template.roles === model.template.roles || template.count > 2) return false;
  if (item.move?.disk !== undefined || ONE_DISK.test(text) || tokens.some((token) => DISK.has(token.text)))
    return false;
  return newWords(item, model) > 2;
}

/** The places in `list` of the first and the last move. Prose before and after may mention others. */
function extent({ sequence, model }: Draft, list: Entries): [number, number] {
  function extendsList(place: number, inner: number): boolean {
    const [item, neighbour] = [sequence[list[place] ?? -1], at(sequence, at(list, inner))];
    if (!item || !sameLabelKind(item, model)) return false;
    if (place < inner ? followsOn(item, neighbour) : followsOn(neighbour, item)) return true;
    const ends = [at(list, place), at(list, inner)];
    const touches = sequence
      .slice(Math.min(...ends) + 1, Math.max(...ends))
      .every(({ text }) => LINK.test(text));
    if (place > inner && touches && GOES_ON.test(item.text)) return true;
    const { count, roles } = model.template;
    if (neighbour.step !== undefined && item.step === undefined && count > 2) return false;
    if (item.template.count > 1 || item.template.roles === roles) return true;
    if (model.tokens.every(isValue) && item.tokens.length > 2 * model.tokens.length + 1) return false;
    if (count < 3) return !isProse(item, model);
    const isAlike = model.move?.disk === undefined && likeness(item, model) === 1 && !isProse(item, model);
    return touches && (item.move?.disk !== undefined || isAlike);
  }
  const isUsual = (entry: number): boolean => at(sequence, entry).template === model.template;
  let [begin, end] = [list.findIndex(isUsual), list.findLastIndex(isUsual)];
  while (extendsList(begin - 1, begin)) begin--;
  while (extendsList(end + 1, end)) end++;
  return [begin, end];
}

/** Sorts the items that read as moves into those that are, and those that only announce or repeat one. */
export function withoutMentions(draft: Draft, list: Entries): { moves: Entries; mentions: Set<number> } {
  const { sequence, model } = draft;
  const [begin, end] = extent(draft, list);
  const mentions = new Set<number>();
  const moves = list.filter((entry, place) => {
    const item = at(sequence, entry);
    if (item.template === model.template) return true;
    const [before, after] = [sequence[list[place - 1] ?? -1], sequence[list[place + 1] ?? -1]];
    const { count, streak } = item.template;
    const isCounted = !!before && before.template === model.template && followsOn(before, item);
    const isHeading = HEADING.test(item.text) || draft.followsBlank(entry);
    const isMention =
      place < begin ||
      place > end ||
      (!!before && !!after && followsOn(before, after)) ||
      (count < 3 && !isCounted && (isHeading || ONE_DISK.test(item.text)) && sameMove(item, after)) ||
      (count > 2 &&
        count === model.template.count &&
        streak === 0 &&
        (sameMove(item, before) || sameMove(item, after))) ||
      (isHeading && !isCounted && isProse(item, model));
    if (isMention) mentions.add(entry);
    const isNumbered = isCounted || (!!after && followsOn(item, after));
    return !isMention && sameLabelKind(item, model) && (isNumbered || !isProse(item, model));
  });
  return { moves, mentions };
}

/** "Move disks 1 and 2 from A to B", in the list's own words and not set off as a heading or a comment. */
function movesSeveralDisks(item: ParsedItem, model: ParsedItem): boolean {
  const { tokens, text, template } = item;
  const namesDisks = tokens.some(
    (token, index) => DISKS.has(token.text) && tokens[index + 1]?.kind === "number",
  );
  const isSetOff = HEADING.test(text) || template.shape.startsWith("//") || /:\W*$/.test(text);
  return namesDisks && !isSetOff && likeness(item, model) >= 0.75 && newWords(item, model) <= 2;
}

/** Whether an item that gave no move was meant as one. At the list's edge it may be a count or a prompt. */
function isMisfit(
  item: ParsedItem,
  model: ParsedItem,
  labels: ReadonlySet<string>,
  atEdge: boolean,
): boolean {
  const { template, tokens } = item;
  if (item.move) return true;
  if (tokens.length === 0) return !atEdge && template.count < 3 && ELLIPSIS.test(item.text);
  const isRare = template.count < 3;
  if (template.isRemark) return isRare && !atEdge && movesSeveralDisks(item, model);
  const values = tokens.filter(isValue).length;
  const pegs = tokens.filter(({ text }) => labels.has(text));
  const namesTwoPegs = pegs.length === 2 && (tokens.length === 2 || (!atEdge && pegs[0]?.kind === "name"));
  if (isRare && namesTwoPegs && tokens.length <= model.tokens.length + 1) return true;

  if (model.tokens.every(isValue)) {
    const isCount = values === 1 && tokens[0]?.kind === "number";
    const isAside = isCount || pegs.length === 0 || tokens.length > model.tokens.length + 1;
    const isOneShort = tokens.length === model.tokens.length && values >= tokens.length - 1;
    const isTuple = TUPLE.test(item.text) && TUPLE.test(model.text);
    if (isRare && isTuple && pegs.length > 0 && tokens.length <= model.tokens.length + 1) return true;
    return (
      isRare && (values === tokens.length ? !(atEdge && isAside) : isOneShort && (!atEdge || values > 1))
    );
  }
  const isCutOff = isRare && tokens.length > 1 && model.template.shape.startsWith(template.shape);
  const isAsLong = Math.abs(tokens.length - model.tokens.length) <= 2 && values > 0;
  return isCutOff || (isAsLong && likeness(item, model) > 0.8);
}

/** Right beside a list, "C -> A" or "Move disk None from C to A" has no words that would make it a mention. */
function isStrayMove(item: ParsedItem | undefined, model: ParsedItem): boolean {
  if (!item?.move || item.template.count > 1 || !item.template.roles?.directed) return false;
  const lacksOnlyDisk = model.move?.disk !== undefined && likeness(item, model) === 1;
  return (
    sameLabelKind(item, model) && !HEADING.test(item.text) && newWords(item, model) <= (lacksOnlyDisk ? 2 : 0)
  );
}

/** The first entry that looks like a move of this list but is not among its `moves`. */
export function firstMisfit(
  { sequence, model }: Draft,
  { moves, mentions }: ReturnType<typeof withoutMentions>,
  labels: ReadonlySet<string>,
): number | undefined {
  const [first, last] = [at(moves, 0), at(moves, moves.length - 1)];
  const judged = new Set<ParsedItem>();
  for (let entry = Math.max(0, first - 1), next = 0; entry <= last + 1 && entry < sequence.length; entry++) {
    if (moves[next] === entry) next++;
    else if (!mentions.has(entry)) {
      const [item, atEdge] = [at(sequence, entry), entry < first || entry > last];
      // A numbered line in a gap of the numbering is a move, whatever its words.
      const [before, after] = [sequence[moves[next - 1] ?? -1]?.step, sequence[moves[next] ?? -1]?.step];
      const number = Number(item.tokens.find(({ kind }) => kind === "number")?.text);
      if (before === number - 1 && after === number + 1) return entry;
      const isOtherDraft = atEdge && !!item.move && !(entry > last && GOES_ON.test(item.text));
      if (judged.has(item) || isOtherDraft) continue;
      if (isMisfit(item, model, labels, atEdge)) return entry;
      if (!atEdge) judged.add(item);
    }
  }
  return [first - 1, last + 1].find((entry) => isStrayMove(sequence[entry], model));
}

/**
 * Two print statements take strict turns, and a writer's variations share their words. A frequent
 * form that does neither may be a trace of calls, so this finds its first entry.
 */
export function firstRival({ sequence, model }: Draft, moves: Entries): number | undefined {
  const sample = moves.slice(0, 1000);
  const templates = sample.map((entry) => at(sequence, entry).template);
  const turns = templates.filter((template, place) => place > 0 && template !== templates[place - 1]).length;
  if (turns < 6 || turns === sample.length - 1) return undefined;
  return sample.find((entry) => {
    const item = at(sequence, entry);
    const isFrequent = item.template.count * 4 > model.template.count && item.template.count > 6;
    return isFrequent && Math.min(likeness(item, model), likeness(model, item)) < 0.5;
  });
}
