import { at, range } from "../../engine/position";
import { MAX_PEGS, MIN_PEGS } from "../../engine/puzzle";
import { ok, type Result } from "../../formats/result";
import { nth, type Sequence, type WrittenMove } from "../list";
import type { Cause } from "../report";
import type { ReadingSettings } from "../settings";
import type { Passage } from "../text";
import { DISK, FROM, KNOWN_WORDS, PEG, REMARK, VIA } from "../words";
import { assignRoles, inferRoles, type Roles } from "./roles";
import { scan } from "./scan";
import { isValue, LONG_NUMBER, shapeOf, tokenize, type Row, type Token } from "./tokens";

/** The entries that differ only in their values. */
export interface Form {
  readonly shape: string;
  /** The first few, in order and with repeats. */
  readonly sample: Item[];
  count: number;
  /** How many of them directly follow another. */
  streak: number;
  /** A form that only adds words to another shares that one's roles. */
  roles?: Roles;
  /** A remark names pegs, but tells of a plan, a call, a whole tower or a move that is only thought of. */
  kind: "move" | "remark" | "other";
}

export interface Item {
  readonly text: string;
  readonly tokens: Row;
  readonly form: Form;
  /** What it would say as a move, whatever its kind. */
  move?: WrittenMove;
}

export type Lines = Sequence<Item>;

const SAMPLE_ROWS = 32;
const MAX_MOVE_TOKENS = 40;
const COMMENT = /^\s*(?:#(?![#\d])|\/\/|;;|%)/;
const NUMBERED = /^\W*\d+(?:,\d{3})*[.)、](?!\d)/;

/** Whatever pegs are called, their names take turns in two places of lines that are otherwise alike. */
function pegWords(rows: readonly Row[]): string[] {
  const groups = new Map<string, Row[]>();
  for (const row of rows.filter(({ length }) => length <= MAX_MOVE_TOKENS)) {
    const outline = row.reduce((kinds, { kind }) => kinds + (kind === "name" ? "w" : kind.charAt(0)), "");
    if (!groups.get(outline)?.push(row)) groups.set(outline, [row]);
  }
  const found = [...groups].flatMap(([outline, group]) => {
    const columns = range(group.length > 2 ? outline.length : 0)
      .map((index) => [...new Set(outline[index] === "w" ? group.map((row) => at(row, index).text) : [])])
      .filter(({ length }) => length > 1 && length <= MAX_PEGS + 1);
    return columns.filter((a) => columns.some((b) => b !== a && a.some((word) => b.includes(word)))).flat();
  });
  // Pegs called "from", "via" and "to" are three words in all.
  const isProse = new Set(found).size !== MIN_PEGS;
  return found.filter((word) => word.length > 1 && !(isProse && KNOWN_WORDS.has(word)));
}

function isRemarkWord({ kind, text }: Token, index: number, tokens: Row): boolean {
  const [before, after] = [tokens[index - 1]?.text ?? "", tokens[index + 1]?.text ?? ""];
  // "3个" counts disks, and "第3个" names one.
  if (kind === "number") return /[个個]/.test(after) && before !== "第";
  // In "move the tower from A", it is no peg.
  if (PEG.has(text)) return index > 0 && (FROM.has(after) || after === "of");
  // "Goal" may be a peg, or open a remark.
  return REMARK.has(text) && (kind === "word" || index < 2);
}

function kindOf({ shape, sample, roles }: Form): Form["kind"] {
  const { tokens, text } = at(sample, 0);
  const lastPeg = roles ? Math.max(roles.to, roles.from ?? 0) : tokens.length;
  const hasSpare = tokens.slice(0, lastPeg + 3).some(({ kind, text }) => kind === "word" && VIA.has(text));
  if (shape.startsWith("//") || roles?.isCall || (hasSpare && roles?.disk === undefined)) return "remark";
  // Only the words that lead up to "disk 3" in its own clause can deny that it moves.
  const disk = tokens.findIndex(({ text }, index) => DISK.has(text) && tokens[index + 1]?.kind === "number");
  const clause = disk > 0 && roles?.from ? text.lastIndexOf(",", at(tokens, disk).start) : -1;
  const leading = tokens.slice(0, disk > 0 ? disk : lastPeg);
  const isRemark = leading.some((token, index) => token.start > clause && isRemarkWord(token, index, tokens));
  return isRemark ? "remark" : roles ? "move" : "other";
}

/** Whether a form is a known move with a few more words after it. */
function continues({ shape, sample }: Form, base: Form): boolean {
  if (base.kind !== "move" || base.roles?.from === undefined || !shape.startsWith(base.shape)) return false;
  const rest = at(sample, 0).tokens.slice(at(base.sample, 0).tokens.length);
  if (rest.slice(0, 2).some(({ kind, text }) => kind === "arrow" || VIA.has(text))) return false;
  return base.roles.directed || rest[0]?.kind === "word";
}

/** Gives each form its roles and its kind. The commonest comes first. */
function classify(forms: readonly Form[], fields: ReadingSettings["fields"]): void {
  const common = forms.slice(0, 4).filter(({ count }) => count > 1);
  for (const form of forms) {
    const rows = form.sample.map(({ tokens }) => tokens);
    if (at(rows, 0).length > MAX_MOVE_TOKENS) continue;
    const base = common.find((other) => other !== form && continues(form, other));
    const numbered = form.sample.every(({ text }) => NUMBERED.test(text));
    form.roles = base?.roles ?? (fields ? assignRoles(at(rows, 0), fields) : inferRoles(rows, numbered));
    form.kind = base ? "move" : kindOf(form);
  }
  // With nothing to mark a direction, two values are a move only on the strength of repetition.
  const [top] = forms.filter(({ kind }) => kind === "move");
  const standsOut = top && (top.count > 2 || forms.length === 1 || top.sample[0]?.tokens.every(isValue));
  for (const form of forms.filter(({ kind, roles }) => kind === "move" && !roles?.directed)) {
    const isRegular = form.count > 2 && (form.streak > 1 || form.count + 1 === top?.count);
    if (!isRegular && !(standsOut && form.roles === top.roles)) form.kind = "other";
  }
  // A program may well print "hanoi: A -> C" for each move, or print its moves in the order of its calls.
  const moves = forms.reduce((sum, { kind, count }) => sum + (kind === "move" ? count : 0), 0);
  const remark = forms.find(({ kind, roles }) => roles && kind === "remark");
  if (remark && remark.count > 2 && moves * 3 < remark.count + 1) remark.kind = "move";
}

export function parseLines(passage: Passage, settings: ReadingSettings): Result<Lines, Cause> {
  const scanned = scan(passage);
  if (!scanned.ok) return scanned;
  const { distinct: texts, order } = scanned.value;
  const rows = texts.map(tokenize);
  const names = new Set([...pegWords(rows), ...(settings.labels ?? [])]);
  const mark = (token: Token): Token =>
    token.kind === "word" && names.has(token.text) ? { ...token, kind: "name" } : token;
  const forms = new Map<string, Form>();
  const items = texts.map((written, id): Item => {
    const tokens = at(rows, id).map(mark);
    const shape = (COMMENT.test(written) ? "// " : "") + shapeOf(tokens);
    const form = forms.get(shape) ?? { shape, sample: [], count: 0, streak: 0, kind: "other" };
    forms.set(shape, form);
    return { text: written, tokens, form, move: undefined };
  });

  let previous: Form | undefined;
  order.forEach((id) => {
    const item = at(items, id);
    if (item.form.count++ < SAMPLE_ROWS) item.form.sample.push(item);
    if (item.form === previous) item.form.streak++;
    if (item.form.shape) previous = item.form;
  });
  const byCount = [...forms.values()].sort((a, b) => b.count - a.count);
  classify(byCount, settings.fields);

  for (const item of items) {
    const { roles, kind } = item.form;
    const [from, to, disk] = [roles?.from, roles?.to, roles?.disk].map((i = -1) => item.tokens[i]?.text);
    if (to && (kind === "move" || roles?.directed)) item.move = { from, to, disk: disk ? +disk : undefined };
  }
  return ok({ ...scanned.value, distinct: items });
}

/** The number that an entry gives its move, or NaN. */
export function stepAt(lines: Lines, entry: number): number {
  const { form, tokens = [] } = nth(lines, entry) ?? {};
  const place = form?.roles ? form.roles.step : tokens.findIndex(({ kind }) => kind === "number");
  const step = Number(tokens[place ?? -1]?.text);
  if (!(step >= 100)) return step;
  // Entries that differ only in a long number share an item, so the text has to tell.
  const written = lines.text.slice(lines.offsets[entry], at(lines.offsets, entry) + 200).match(LONG_NUMBER);
  return Number(written?.[0].replaceAll(",", ""));
}
