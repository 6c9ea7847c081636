// What a line is by its own words, set beside a move in the list's usual form: the model.

import type { Item } from "./forms";
import { isValue, type Token } from "./tokens";
import { DISK, DISKS, EXAMPLE, GAP, PEG } from "./words";

/**
 * A line that reads as a move is `plain` if it tells as much as the model, else `vague`. An `aside` is set off
 * or only speaks of a move, and a `tower` moves several disks in the model's own words. A line that cannot be
 * read is `broken` if it comes close to a move, and `stray` if it only has a move's values.
 */
export type Wording = "usual" | "plain" | "vague" | "aside" | "tower" | "broken" | "stray" | "gap" | "noise";

const SET_OFF = /^[\W\d]{0,8}(?:##|\*\*)|^\s*\(.*\p{L}{3}.*\)\W*$|:[*_\s]*$|^\W*(?:phase|part|step) \d/iu;
const FORETELLS = /\b(?:will|must|needs?|ha(?:s|ve) to|should|want|can|went|was|so|note|like)\b/i;
const STATES = /\b(?:is(?! \w+ed\b)|are|has|have|(?:hold|contain|remain|stay|sit|end|state)s?|now on)\b/i;
const ONE_DISK = /largest|biggest|smallest|\btop (?:dis[ck]|one)|最大|最小/i;

function wordsBeyond({ tokens }: Item, other: Item): number {
  return tokens.filter((word) => !isValue(word) && !other.tokens.some(({ text }) => text === word.text))
    .length;
}

function numbers({ tokens }: Item, noun: ReadonlySet<string>): boolean {
  return tokens.some(({ text }, index) => noun.has(text) && tokens[index + 1]?.kind === "number");
}

export function namesDisk(item: Item): boolean {
  return item.move?.disk !== undefined || numbers(item, DISK) || ONE_DISK.test(item.text);
}

/** Whether it is the beginning of a move in the model's form: "Move disk 3 fr", or "[3, 0". */
export function breaksOff({ tokens, text, form }: Item, model: Item): boolean {
  const last = tokens.at(-1);
  if (!last) return /[,[(]\s*$/.test(text) && /[\])]/.test(model.text);
  if (form.roles === model.form.roles || form.count > 2) return false;
  const begins = tokens.every((token, index) => {
    const whole = model.tokens[index];
    if (whole && isValue(whole)) return token.kind === whole.kind || (token === last && index > 1);
    return token === last ? whole?.text.startsWith(token.text) : whole?.text === token.text;
  });
  // A lone number is more often a count, and a lone word such as "End" is no peg.
  return begins && (tokens.length > 1 || last.kind === "word" || /[[(,]|^\W*[a-z]\W*$/i.test(text));
}

function unreadWording(item: Item, model: Item, labels: ReadonlySet<string>): Wording {
  const { tokens, text, form } = item;
  if (tokens.length === 0 || SET_OFF.test(text)) return "noise";
  const [isBare, extra] = [model.tokens.every(isValue), tokens.length - model.tokens.length];
  const hasAllWords = !isBare && Math.abs(extra) <= 2 && tokens.some(isValue) && !wordsBeyond(model, item);
  if (hasAllWords || (tokens.length > 1 && breaksOff(item, model))) return "broken";
  if (form.count > 2 || STATES.test(text)) return "noise";
  const pegs = tokens.filter((token) => labels.has(token.text)).length;
  const isAlike = tokens.every(isValue)
    ? extra < 2 && (isBare || pegs > 1)
    : isBare && pegs > 0 && extra === 0;
  if (isAlike) return pegs > 0 && /[[(]/.test(text) ? "broken" : "stray";
  const isNamed = (peg: Token, i: number): boolean =>
    peg.kind === "name" || PEG.has(tokens[i - 1]?.text ?? "");
  const named = tokens.filter((token, index) => labels.has(token.text) && isNamed(token, index)).length;
  if (namesDisk(item)) return named === 1 || named === 2 ? "broken" : "noise";
  return named === 2 && extra <= 3 ? "stray" : "noise";
}

export function wordingOf(item: Item, model: Item, labels: ReadonlySet<string>): Wording {
  const { form, move, text } = item;
  const isSetOff = SET_OFF.test(text) && !SET_OFF.test(model.text);
  const isUsual = form.kind === "move" && form.roles === model.form.roles;
  const mayBeGap = isUsual ? text.includes("...") : form.count * 2 < model.form.count + 4;
  if (mayBeGap && GAP.test(text) && !GAP.test(model.text)) return "gap";
  if (isUsual) return isSetOff ? "aside" : "usual";
  if (form.kind === "other") return unreadWording(item, model, labels);
  const [hasSource, hasTarget] = [labels.has(move?.from ?? ""), labels.has(move?.to ?? "")];
  if (!hasSource && (!hasTarget || STATES.test(text))) return "noise";

  const newWords = wordsBeyond(item, model);
  const isOwnWords = wordsBeyond(model, item) <= 1 && newWords <= 2 && form.count < 3;
  if (form.kind === "remark") return isOwnWords && numbers(item, DISKS) && !isSetOff ? "tower" : "noise";
  if (isSetOff || FORETELLS.test(text) || EXAMPLE.test(text)) return "aside";
  const mostNewWords = namesDisk(item) ? 9 : model.move?.disk === undefined ? 3 : 1;
  return hasTarget && newWords <= mostNewWords ? "plain" : "vague";
}
