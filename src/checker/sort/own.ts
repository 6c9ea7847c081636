// Which forms are the list's own. Their lines are moves, whatever stands around them.

import { at } from "../../engine/position";
import { sameMove } from "../list";
import type { Form, Item, Lines } from "../parse/forms";
import { isValue, type Token } from "../parse/tokens";
import { DISK, FROM, LARGE, PEG, SMALL } from "../words";

/** How many moves are enough to tell the usual form. */
const SAMPLE_MOVES = 300;
const MAX_NAME_WORDS = 2;

/** A direction, a source and a disk's number each make a line more like a move, and doubtful words less. */
function worthOf({ roles, tone }: Form): number {
  const direction = roles?.directed ? 2 : roles?.namesPair ? 0.25 : 1;
  const source = roles?.from === undefined ? 1 : 3;
  const disk = roles?.disk === undefined ? 2 : 3;
  return (direction * source * disk) / (tone === "plain" ? 1 : 4);
}

/** A move in the usual form, which is the commonest by worth. */
export function findModel({ distinct, order }: Lines): Item | undefined {
  const counts = new Map<Form, number>();
  let seen = 0;
  for (const id of order) {
    const { form } = at(distinct, id);
    if (form.kind !== "move") continue;
    counts.set(form, (counts.get(form) ?? 0) + 1);
    if (++seen === SAMPLE_MOVES) break;
  }
  const weighed = Array.from(counts, ([form, count]) => ({ form, weight: count * worthOf(form) }));
  return weighed.sort((a, b) => b.weight - a.weight)[0]?.form.sample[0];
}

const isSmallWord = ({ text }: Token): boolean => text.length <= 3 || FROM.has(text) || PEG.has(text);

/** The words before a move's route: "move disk" of "Move disk 1 from rod A to rod C". */
function leadOf({ tokens, form: { roles } }: Item): string {
  const before = tokens.slice(0, Math.min(roles?.from ?? 0, roles?.to ?? 0));
  const lead = before.slice(0, before.findLastIndex((token) => isValue(token) || !isSmallWord(token)) + 1);
  return lead.flatMap((token) => (isValue(token) ? [] : token.text)).join(" ");
}

/** A move's words, with its pegs and numbers left blank. */
function frameOf({ tokens, form: { roles } }: Item): string[] {
  const isBlank = ({ kind }: Token, index: number): boolean =>
    kind === "number" || index === roles?.from || index === roles?.to;
  return tokens.map((token, index) => (isBlank(token, index) ? "" : token.text));
}

/** How many words two frames open with alike. */
function sharedLength(one: readonly string[], other: readonly string[]): number {
  const index = one.findIndex((word, place) => word !== other[place]);
  return index < 0 ? one.length : index;
}

/** Whether they differ only in a few words that stand beside "disk", or tell a size: "move the red disk". */
function namesOtherDisk(item: Item, model: Item): boolean {
  const [own, usual] = [frameOf(item), frameOf(model)];
  const before = sharedLength(own, usual);
  const after = sharedLength(own.toReversed(), usual.toReversed());
  const names = [own, usual].map((frame) => frame.slice(before, frame.length - after));
  if (names.some((name) => name.length > MAX_NAME_WORDS || name.includes(""))) return false;
  const around = usual.slice(Math.max(0, before - 1), usual.length - after + 1);
  return around.some((word) => DISK.has(word) || SMALL.test(word) || LARGE.test(word));
}

/** Whether they differ only in the small words around their pegs, as articles that go with a name do. */
function isWordedAlike(form: Form, model: Item): boolean {
  const first = at(form.sample, 0);
  const isEcho = form.count === model.form.count && sameMove(first.move, model.move);
  return !isEcho && !!form.roles?.directed && leadOf(model) !== "" && leadOf(first) === leadOf(model);
}

/** A base case that prints in words of its own takes strict turns with the rest. */
function takeTurns(one: Form, other: Form): boolean {
  return one.count > 2 && one.streak + other.streak === 0 && Math.abs(one.count - other.count) === 1;
}

/** Whether `base` gives the smallest disk's moves, and `rest` only those of the others. */
function isBaseCase(base: Form, rest: Form): boolean {
  const movesSmallest = base.sample.every(({ move }) => move?.from && (move.disk ?? 1) === 1);
  const movesOthers = rest.sample.every(({ move }) => (move?.disk ?? 0) > 1);
  const isOfDisk = at(base.sample, 0).tokens.some(({ text }) => DISK.has(text));
  // A trace of the calls may name no disk either, but it has a line for every move.
  const isRarer = base.count <= rest.count * 2;
  return (base.count > 1 || isOfDisk) && rest.count > 1 && isRarer && movesSmallest && movesOthers;
}

export function isOwnForm(form: Form, model: Item): boolean {
  const usual = model.form;
  if (form === usual) return true;
  if (form.kind !== "move" || form.tone === "denial") return false;
  if (form.roles === usual.roles || isWordedAlike(form, model)) return true;
  if (form.roles?.namesPair) return false;
  if (model.move?.disk === undefined && namesOtherDisk(at(form.sample, 0), model)) return true;
  return takeTurns(form, usual) || isBaseCase(form, usual) || isBaseCase(usual, form);
}
