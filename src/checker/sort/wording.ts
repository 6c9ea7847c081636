// What a line is by itself, beside a move in the list's usual form: the model.

import { labelsIn } from "../list";
import { formsOf, type Item } from "../parse/forms";
import { isBare, isValue, shapeOf, tokenize, type Token } from "../parse/tokens";
import { DISK, DISKS, GAP, PEG, PROMPT } from "../words";
import { breaksOff } from "./cut";
import { isOwnForm } from "./own";

/**
 * - `own`: a move in one of the list's own forms.
 * - `plain`: a move in other words.
 * - `aside`: reads as a move, but is set off, or has words that may only speak of one.
 * - `broken`: comes close to a move, but gives none.
 * - `partial`: names a disk and a peg, but no move.
 * - `stray`: only has a move's values.
 * - `gap`: says that moves are left out.
 */
export type Wording = "own" | "plain" | "aside" | "broken" | "partial" | "stray" | "gap" | "noise";

/** As a heading, between rules, in bold, in brackets or before a colon. */
const SET_OFF =
  /^[\W\d]{0,8}(?:##|\*\*)|^\s*[-=]{3} |^\s*\(.*\p{L}{3}.*\)\W*$|:[*_\s]*$|^\W*(?:phase|part|step) \d/iu;
/** Tells where a disk is, and not where it goes. */
const STATES = /\b(?:is(?! \w+ed\b)|are|has|have|(?:hold|contain|remain|stay|sit|end|state)s?|now on)\b/i;
/** Moves a disk or takes a move back, but does not say from where to where. */
const UNDOES =
  /^\W*(?:(?:then|now),? )?(?:undo|swap dis[ck]s|repeat th\w+ (?:last )?move|move it)\b(?!.* from )/i;
const ONE_DISK = /largest|biggest|smallest|\btop (?:dis[ck]|one|of)|最大|最小/i;
/** A title has more words of its own than this. */
const MAX_NEW_WORDS = 9;

/** How many of its words the other line lacks. */
function wordsBeyond({ tokens }: Item, other: Item): number {
  const isNew = (word: Token): boolean =>
    !isValue(word) && !other.tokens.some(({ text }) => text === word.text);
  return tokens.filter(isNew).length;
}

function hasNumberAfter({ tokens }: Item, noun: ReadonlySet<string>): boolean {
  return tokens.some(({ text }, index) => noun.has(text) && tokens[index + 1]?.kind === "number");
}

export function namesDisk(item: Item): boolean {
  return item.move?.disk !== undefined || hasNumberAfter(item, DISK) || ONE_DISK.test(item.text);
}

function isGap({ form, text }: Item, model: Item): boolean {
  const mayBeGap =
    form.roles === model.form.roles ? text.includes("...") : form.count * 2 < model.form.count + 4;
  return mayBeGap && GAP.test(text) && !GAP.test(model.text);
}

/** A second prompt with a move on its line may begin another run of the program. */
function asksAgain({ form, text }: Item, model: Item): boolean {
  const prompt = form.shape.endsWith(model.form.shape) ? PROMPT.exec(text)?.[0] : undefined;
  return !!prompt && shapeOf(tokenize(text.slice(prompt.length))) === model.form.shape;
}

const punctuationOf = ({ text }: Item): string => text.replace(/[\p{L}\d\s]/gu, "");

/** Whether it has all the model's words, or with no words, all its punctuation. */
function isBuiltAlike(item: Item, model: Item): boolean {
  if (!item.tokens.some(isValue)) return false;
  if (isBare(model.tokens))
    return punctuationOf(model).length > 1 && punctuationOf(item) === punctuationOf(model);
  return Math.abs(item.tokens.length - model.tokens.length) <= 2 && wordsBeyond(model, item) === 0;
}

/** Of a line that gives no move. */
function unreadWording(item: Item, model: Item, labels: ReadonlySet<string>): Wording {
  const { tokens, text, form } = item;
  if (tokens.length === 0 || SET_OFF.test(text)) return "noise";
  if (isBuiltAlike(item, model) || (tokens.length > 1 && breaksOff(item, model))) return "broken";
  if (form.count > 2 || STATES.test(text)) return "noise";

  const pegs = tokens.filter((token) => labels.has(token.text));
  const extraTokens = tokens.length - model.tokens.length;
  const isModelBare = model.tokens.every(isValue);
  const hasOnlyValues = tokens.every(isValue)
    ? isModelBare || pegs.length > 1
    : isModelBare && pegs.length > 0 && extraTokens === 0;
  if (hasOnlyValues) return pegs.length > 0 && /[[(]|,$/.test(text) ? "broken" : "stray";

  // A number is a peg only after a word such as "peg".
  const named = pegs.filter(
    (peg) => peg.kind === "name" || PEG.has(tokens[tokens.indexOf(peg) - 1]?.text ?? ""),
  );
  if (namesDisk(item)) return named.length === 1 || named.length === 2 ? "partial" : "noise";
  return named.length === 2 && extraTokens <= 3 ? "stray" : "noise";
}

/** "Move disks 1 and 2 from C to B" may be a heading, or an attempt to do just that. */
function mayMoveSeveral(item: Item, model: Item): boolean {
  const isModelWords = wordsBeyond(model, item) <= 1 && wordsBeyond(item, model) <= 2;
  return isModelWords && item.form.count < 3 && hasNumberAfter(item, DISKS);
}

function wordingOf(item: Item, model: Item, isOwn: boolean, labels: ReadonlySet<string>): Wording {
  const { form, move, text } = item;
  const isSetOff = SET_OFF.test(text) && !SET_OFF.test(model.text);
  if (isGap(item, model)) return "gap";
  if (isOwn) return isSetOff && form.roles === model.form.roles ? "aside" : "own";
  if (asksAgain(item, model) || UNDOES.test(text)) return "broken";
  if (form.kind === "other") return unreadWording(item, model, labels);

  const hasSource = labels.has(move?.from ?? "");
  const hasTarget = labels.has(move?.to ?? "");
  if (!hasSource && (!hasTarget || STATES.test(text))) return "noise";
  if (form.kind === "remark") return !isSetOff && mayMoveSeveral(item, model) ? "aside" : "noise";
  const mostNewWords = namesDisk(item) ? MAX_NEW_WORDS : 3;
  const isPlain = form.tone === "plain" && !isSetOff && hasTarget && wordsBeyond(item, model) <= mostNewWords;
  return isPlain ? "plain" : "aside";
}

/** The wording of each item. */
export function wordingsOf(items: readonly Item[], model: Item): Wording[] {
  const own = new Set(formsOf(items).filter((form) => isOwnForm(form, model)));
  // A short list may not name every peg in its own forms.
  const known = items.filter(({ form }) => (model.form.count < 7 ? form.kind === "move" : own.has(form)));
  const labels = new Set(labelsIn(known.flatMap(({ move }) => move ?? [])));
  return items.map((item) => wordingOf(item, model, own.has(item.form), labels));
}
