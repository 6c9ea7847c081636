// What a line is by its own words, beside a move in the list's usual form: the model.

import type { Item } from "../parse/forms";
import { isValue, shapeOf, tokenize, type Token } from "../parse/tokens";
import { DISK, DISKS, EXAMPLE, GAP, PEG, PROMPT } from "../words";

/**
 * A line that reads as a move is `plain` if it tells as much as the model, else `vague`. An `aside` is set off
 * or only speaks of a move. A line that gives no move is `broken` if it comes close to one, and `stray` if it
 * only has a move's values.
 */
export type Wording = "usual" | "plain" | "vague" | "aside" | "broken" | "stray" | "gap" | "noise";

/** As a heading, in bold, in brackets or before a colon. */
const SET_OFF = /^[\W\d]{0,8}(?:##|\*\*)|^\s*\(.*\p{L}{3}.*\)\W*$|:[*_\s]*$|^\W*(?:phase|part|step) \d/iu;
const SPEAKS_OF =
  /\b(?:will|must|needs?|ha(?:s|ve) to|should|want|can|went|was|so|note|like|exactly|once(?! more| again)|(?:first|last) move)\b/i;
const STATES = /\b(?:is(?! \w+ed\b)|are|has|have|(?:hold|contain|remain|stay|sit|end|state)s?|now on)\b/i;
/** Moves a disk, but does not say from where to where. */
const UNDOES =
  /^\W*(?:(?:then|now),? )?(?:undo|swap dis[ck]s|repeat th\w+ (?:last )?move|move it)\b(?!.* from )/i;
const ONE_DISK = /largest|biggest|smallest|\btop (?:dis[ck]|one|of)|最大|最小/i;

function wordsBeyond({ tokens }: Item, other: Item): number {
  const isNew = (word: Token): boolean =>
    !isValue(word) && !other.tokens.some(({ text }) => text === word.text);
  return tokens.filter(isNew).length;
}

function hasNumberAfter({ tokens }: Item, noun: ReadonlySet<string>): boolean {
  return tokens.some(({ text }, index) => noun.has(text) && tokens[index + 1]?.kind === "number");
}

/** Whether it moves a single disk, and so cannot be a heading. */
export function namesDisk(item: Item): boolean {
  return item.move?.disk !== undefined || hasNumberAfter(item, DISK) || ONE_DISK.test(item.text);
}

/** Whether it is the beginning of a move in the model's form: "Move disk 3 fr", or "[3, 0". */
export function breaksOff({ tokens, text, form, move }: Item, model: Item): boolean {
  const last = tokens.at(-1);
  if (!last) return /[,[(]\s*$/.test(text) && /[\])]/.test(model.text);
  if (form.roles === model.form.roles || form.count > 2 || (move?.from && form.roles?.directed)) return false;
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
  const pegs = tokens.filter((token) => labels.has(token.text));
  const isAlike = tokens.every(isValue)
    ? isBare || pegs.length > 1
    : isBare && pegs.length > 0 && extra === 0;
  if (isAlike) return pegs.length > 0 && /[[(]|,$/.test(text) ? "broken" : "stray";
  const named = pegs.filter(
    (peg) => peg.kind === "name" || PEG.has(tokens[tokens.indexOf(peg) - 1]?.text ?? ""),
  );
  if (namesDisk(item)) return [1, 2].includes(named.length) ? "broken" : "noise";
  return named.length === 2 && extra <= 3 ? "stray" : "noise";
}

/** `labels` are the pegs that the list's moves name. */
export function wordingOf(item: Item, model: Item, labels: ReadonlySet<string>): Wording {
  const { form, move, text } = item;
  const isSetOff = SET_OFF.test(text) && !SET_OFF.test(model.text);
  const isUsual = form.kind === "move" && form.roles === model.form.roles;
  const mayBeGap = isUsual ? text.includes("...") : form.count * 2 < model.form.count + 4;
  if (mayBeGap && GAP.test(text) && !GAP.test(model.text)) return "gap";
  if (isUsual) return isSetOff ? "aside" : "usual";
  // A second prompt with a move on its line may begin another run of the program.
  const asked = form.shape.endsWith(model.form.shape) && PROMPT.exec(text)?.[0].length;
  if ((asked && shapeOf(tokenize(text.slice(asked))) === model.form.shape) || UNDOES.test(text))
    return "broken";
  if (form.kind === "other") return unreadWording(item, model, labels);
  const [hasSource, hasTarget] = [labels.has(move?.from ?? ""), labels.has(move?.to ?? "")];
  if (!hasSource && (!hasTarget || STATES.test(text))) return "noise";

  const newWords = wordsBeyond(item, model);
  // "Move disks 1 and 2 from C to B" may be a heading, or an attempt to do just that.
  const isModelWords = wordsBeyond(model, item) <= 1 && newWords <= 2 && form.count < 3;
  if (form.kind === "remark")
    return isModelWords && hasNumberAfter(item, DISKS) && !isSetOff ? "aside" : "noise";
  if (isSetOff || SPEAKS_OF.test(text) || EXAMPLE.test(text)) return "aside";
  const mostNewWords = namesDisk(item) ? 9 : model.move?.disk === undefined ? 3 : 1;
  return hasTarget && newWords <= mostNewWords ? "plain" : "vague";
}
