import { at } from "../../engine/position";
import { ok, type Result } from "../../formats/result";
import { nth, type Sequence, type WrittenMove } from "../list";
import type { Cause } from "../report";
import type { ReadingSettings } from "../settings";
import type { Passage } from "../text";
import { classify } from "./kinds";
import { pegWords, withNames } from "./names";
import { moveIn, type Roles } from "./roles";
import { scan } from "./scan";
import { LONG_NUMBER, shapeOf, tokenize, type Row } from "./tokens";

/** The entries that differ only in their values. */
export interface Form {
  readonly shape: string;
  readonly isComment: boolean;
  /** The first few, in order and with repeats. */
  readonly sample: Item[];
  count: number;
  /** How many of them directly follow another. */
  streak: number;
  /** A form that only adds words to another shares that one's roles. */
  roles?: Roles;
  /** A remark may name two pegs, but is not one move: it is a comment, a call, or tells of several disks. */
  kind: "move" | "remark" | "other";
  /** Whether its words raise a doubt. They never settle one. */
  tone: "plain" | "aside" | "denial";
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
const MAX_STEP_DISTANCE = 200;
const COMMENT = /^\s*(?:#(?![#\d])|\/\/|;;|%)/;

function itemsOf(texts: readonly string[], labels: readonly string[]): Item[] {
  const rows = texts.map(tokenize);
  const names = new Set([...pegWords(rows), ...labels]);
  const forms = new Map<string, Form>();
  return texts.map((text, id) => {
    const tokens = withNames(at(rows, id), names);
    const isComment = COMMENT.test(text);
    const shape = (isComment ? "// " : "") + shapeOf(tokens);
    const known = forms.get(shape);
    const form = known ?? { shape, isComment, sample: [], count: 0, streak: 0, kind: "other", tone: "plain" };
    forms.set(shape, form);
    return { text, tokens, form, move: undefined };
  });
}

function countForms({ distinct, order }: Lines): void {
  let previous: Form | undefined;
  order.forEach((id) => {
    const item = at(distinct, id);
    if (item.form.count++ < SAMPLE_ROWS) item.form.sample.push(item);
    if (item.form === previous) item.form.streak++;
    if (item.form.shape) previous = item.form;
  });
}

/** The commonest comes first. */
export function formsOf(items: readonly Item[]): Form[] {
  return [...new Set(items.map(({ form }) => form))].sort((a, b) => b.count - a.count);
}

export function parseLines(passage: Passage, settings: ReadingSettings): Result<Lines, Cause> {
  const scanned = scan(passage);
  if (!scanned.ok) return scanned;
  const items = itemsOf(scanned.value.distinct, settings.labels ?? []);
  const lines = { ...scanned.value, distinct: items };
  countForms(lines);
  classify(formsOf(items), settings.fields);
  for (const item of items) {
    const { roles, kind } = item.form;
    if (roles && (kind === "move" || roles.directed)) item.move = moveIn(item.tokens, roles);
  }
  return ok(lines);
}

/** The number that an entry gives its move, or NaN. */
export function stepAt(lines: Lines, entry: number): number {
  const { form, tokens = [] } = nth(lines, entry) ?? {};
  const place = form?.roles ? form.roles.step : tokens.findIndex(({ kind }) => kind === "number");
  const step = Number(tokens[place ?? -1]?.text);
  if (!(step >= 100)) return step;
  // Entries that differ only in a long number share an item, so the text has to tell.
  const offset = at(lines.offsets, entry);
  const written = lines.text.slice(offset, offset + MAX_STEP_DISTANCE).match(LONG_NUMBER);
  return Number(written?.[0].replaceAll(",", ""));
}
