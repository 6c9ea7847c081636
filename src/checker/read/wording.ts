// What a line is by its own words, set beside a move in the list's usual form: the model.

import type { Item } from "./forms";
import { isValue } from "./tokens";
import { DISK, DISKS, EXAMPLE, GAP, PEG } from "./words";

export type Wording =
  | "usual"
  /** A move in other words, which tells as much as the model does. */
  | "plain"
  /** Reads as a move, but tells less, or much more. */
  | "vague"
  /** Reads as a move, but is set off like a heading, or only speaks of one. */
  | "aside"
  /** Moves several disks at once, in the model's own words. */
  | "tower"
  /** Cannot be read, though it comes close to the model or names a disk and a peg. */
  | "broken"
  /** Cannot be read, and only has a move's values. */
  | "stray"
  | "gap"
  | "noise";

const SET_OFF = /^[\W\d]{0,8}(?:##|\*\*)|^\s*\(.*\p{L}{3}.*\)\W*$|:[*_\s]*$|^\W*(?:phase|part|step) \d/iu;
const FORETELLS = /\b(?:will|must|needs?|ha(?:s|ve) to|should|want|can|went|was|so|note|like)\b/i;
const STATES = /\b(?:is(?! \w+ed\b)|are|has|have|holds?|contains?|remains?|stays?|sits?|now on|state)\b/i;
const ONE_DISK = /largest|biggest|smallest|\btop (?:dis[ck]|one)|最大|最小/i;

const wordsBeyond = (item: Item, other: Item): number =>
  item.tokens.filter((token) => !isValue(token) && !other.tokens.some(({ text }) => text === token.text))
    .length;

export function namesDisk({ move, text, tokens }: Item): boolean {
  const isNumbered = tokens.some(
    (token, index) => DISK.has(token.text) && tokens[index + 1]?.kind === "number",
  );
  return move?.disk !== undefined || isNumbered || ONE_DISK.test(text);
}

/** Whether it is the beginning of a move in the model's form: "Move disk 3 fr", or "[3, 0". */
export function breaksOff({ tokens, text, form }: Item, model: Item): boolean {
  const last = tokens.at(-1);
  if (!last) return /[,[(]\s*$/.test(text) && /[\])]/.test(model.text);
  if (form.roles === model.form.roles || form.count > 2) return false;
  const begins = tokens.every((token, index) => {
    const whole = model.tokens[index];
    if (whole && isValue(whole))
      return (
        (token.kind === whole.kind && token.text.length <= whole.text.length + 2) ||
        (token === last && index > 1)
      );
    return token === last ? whole?.text.startsWith(token.text) : whole?.text === token.text;
  });
  // A lone number is more often a count.
  return begins && (tokens.length > 1 || last.kind !== "number" || /[[(,]/.test(text));
}

function unreadWording(item: Item, model: Item, labels: ReadonlySet<string>): Wording {
  const { tokens, text, form } = item;
  if (tokens.length === 0 || SET_OFF.test(text)) return "noise";
  const isBare = model.tokens.every(isValue);
  const isAsLong = Math.abs(tokens.length - model.tokens.length) <= 2 && tokens.some(isValue);
  if (breaksOff(item, model) || (isAsLong && !isBare && wordsBeyond(model, item) === 0)) return "broken";
  if (form.count > 2 || STATES.test(text)) return "noise";
  const pegs = tokens.filter((token) => labels.has(token.text));
  const hasPair = tokens.every(isValue) && tokens.length < 4 && pegs.length > 1;
  const isAlike =
    isBare &&
    isAsLong &&
    (tokens.every(isValue) || (pegs.length > 0 && tokens.length === model.tokens.length));
  if (hasPair || isAlike) return /[[(]/.test(text) ? "broken" : "stray";
  const named = pegs.filter(
    (peg) => peg.kind === "name" || PEG.has(tokens[tokens.indexOf(peg) - 1]?.text ?? ""),
  );
  if (namesDisk(item)) return named.length === 1 || named.length === 2 ? "broken" : "noise";
  return named.length === 2 && tokens.length <= model.tokens.length + 3 ? "stray" : "noise";
}

export function wordingOf(item: Item, model: Item, labels: ReadonlySet<string>): Wording {
  const { form, move, text, tokens } = item;
  const isSetOff = SET_OFF.test(text) && !SET_OFF.test(model.text);
  const isUsual = form.kind === "move" && form.roles === model.form.roles;
  if (GAP.test(text) && !GAP.test(model.text) && (isUsual || form.count * 2 < model.form.count + 4))
    return "gap";
  if (isUsual) return isSetOff ? "aside" : "usual";
  if (form.kind === "other") return unreadWording(item, model, labels);
  if (!move || ![move.from, move.to].some((label) => labels.has(label ?? ""))) return "noise";

  const newWords = wordsBeyond(item, model);
  if (form.kind === "remark") {
    const isOwnWords = wordsBeyond(model, item) <= 1 && newWords <= 2 && tokens.length > model.tokens.length;
    const listsDisks = tokens.some(
      (token, index) => DISKS.has(token.text) && tokens[index + 1]?.kind === "number",
    );
    return isOwnWords && listsDisks && !isSetOff && form.count < 3 ? "tower" : "noise";
  }
  if (!labels.has(move.from ?? "") && (STATES.test(text) || text.length > 40)) return "noise";
  if (isSetOff || FORETELLS.test(text) || EXAMPLE.test(text)) return "aside";
  const tellsAll = namesDisk(item) || newWords <= (model.move?.disk === undefined ? 3 : 1);
  return tellsAll && newWords <= 9 && labels.has(move.to) ? "plain" : "vague";
}
