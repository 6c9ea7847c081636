import { at, range } from "../../engine/position";
import { MAX_PEGS, MIN_PEGS } from "../../engine/puzzle";
import { ok, type Result } from "../../formats/result";
import type { Cause } from "../report";
import type { ReadingSettings } from "../settings";
import { nth, type Sequence, type WrittenMove } from "./list";
import { assignRoles, inferRoles, type Roles } from "./roles";
import { scan } from "./scan";
import type { Passage } from "./text";
import { isValue, LONG_NUMBER, shapeOf, tokenize, type Row, type Token } from "./tokens";
import { DISK, FROM, KNOWN_WORDS, PEG, REMARK, VIA } from "./words";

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

function isRemarkWord(tokens: Row, index: number): boolean {
  const { kind, text } = at(tokens, index);
  const [before, next] = [tokens[index - 1]?.text ?? "", tokens[index + 1]];
  const after = next?.kind === "word" ? next.text : "";
  if (kind === "number") return (after === "个" || after === "個") && before !== "第";
  if (text === "n") return DISK.has(before) || next?.text === "1";
  if (PEG.has(text)) return index > 0 && (FROM.has(after) || after === "of");
  // "Goal" may be a peg, or open a remark.
  return REMARK.has(text) && (kind === "word" || after === "is" || (index < 2 && tokens.length > 5));
}

function kindOf({ shape, sample, roles }: Form): Form["kind"] {
  const { tokens } = at(sample, 0);
  const lastPeg = roles ? Math.max(roles.to, roles.from ?? 0) : tokens.length;
  const hasSpare = tokens.slice(0, lastPeg + 3).some(({ kind, text }) => kind === "word" && VIA.has(text));
  if (shape.startsWith("//") || roles?.isCall || (hasSpare && roles?.disk === undefined)) return "remark";
  if (range(lastPeg).some((index) => isRemarkWord(tokens, index))) return "remark";
  return roles ? "move" : "other";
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
  const [top, ...rest] = forms.filter(({ kind }) => kind === "move");
  const leads = top && !rest.some(({ roles, count }) => roles?.directed && count === top.count);
  const standsOut = leads && (top.count > 2 || forms.length === 1 || top.sample[0]?.tokens.every(isValue));
  for (const form of top ? [top, ...rest] : []) {
    const { roles, count, streak } = form;
    const isRegular = count > 2 && (streak * 2 >= count || count + 1 === top?.count);
    if (!roles?.directed && !isRegular && !(standsOut && roles === top.roles)) form.kind = "other";
  }
  // A program may well print "hanoi: A -> C" for each move, or print its moves in the order of its calls.
  const moves = forms.reduce((sum, { kind, count }) => sum + (kind === "move" ? count : 0), 0);
  const remark = forms.find(({ kind, roles }) => roles && kind === "remark");
  if (remark && remark.count > 2 && (moves < 2 || moves * 8 < remark.count)) remark.kind = "move";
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
  const written = lines.text.slice(lines.offsets[entry], lines.offsets[entry + 1]).match(LONG_NUMBER);
  return Number(written?.[0].replaceAll(",", ""));
}
