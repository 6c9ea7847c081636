import { at, range } from "../engine/position";
import type { Item, Scan } from "./items";
import type { WrittenMove } from "./list";
import { markNames } from "./names";
import { assignRoles, inferRoles, type Roles } from "./roles";
import type { ReadingSettings } from "./settings";
import { isValue, shapeOf, type Token } from "./tokens";
import { DISK, DISKS, FROM, PEG, PLAN, VIA } from "./words";

/** The items that differ only in their values. */
export interface Template {
  readonly shape: string;
  /** The first few, in order and with repeats. */
  readonly sample: Item[];
  count: number;
  /** How many of them directly follow another. */
  streak: number;
  roles?: Roles;
  /** Whether it tells of a plan, a call or a whole tower. */
  isRemark: boolean;
  isMove: boolean;
}

export interface ParsedItem extends Item {
  readonly template: Template;
  readonly move?: WrittenMove;
  readonly step?: number;
}

const SAMPLE_ROWS = 64;
const MAX_MOVE_TOKENS = 40;
const MAX_MOVE_VALUES = 12;
const COMMENT = /^\s*(?:#(?![#\d])|\/\/|;;|%)/;
const NUMBERED = /^\W*\d+[.)、](?!\d)/;

/** Whether a token shows that its line tells of a plan, a call or a whole tower. */
function tellsOfTower(tokens: readonly Token[], index: number): boolean {
  const { kind, text } = at(tokens, index);
  const [before, next] = [tokens[index - 1]?.text ?? "", tokens[index + 1]];
  const after = next?.kind === "word" ? next.text : "";
  if (kind === "number") return (after === "个" || after === "個") && before !== "第";
  if (text === "n") return DISK.has(before) || next?.kind === "number";
  if (PEG.has(text)) return index > 0 && (FROM.has(after) || after === "of");
  return DISKS.has(text) || (PLAN.has(text) && (kind === "word" || index < 2));
}

function isRemark({ shape, sample }: Template, roles: Roles | undefined): boolean {
  const { tokens } = at(sample, 0);
  const lastPeg = roles ? Math.max(roles.to, roles.from ?? 0) : tokens.length;
  const isPeg = (index: number): boolean => index === roles?.from || index === roles?.to;
  const names = tokens.filter(({ kind }) => kind === "name").length;
  return (
    shape.startsWith("//") ||
    (roles?.directed === false && names > 2) ||
    range(lastPeg).some((index) => !isPeg(index) && tellsOfTower(tokens, index)) ||
    tokens.slice(0, lastPeg + 3).some(({ kind, text }) => kind === "word" && VIA.has(text)) ||
    sample.every(({ text }) => /:[*_\s]*$/.test(text))
  );
}

/** Whether a shape is a known move with a few more words after it. */
function continues({ shape, sample }: Template, base: Template): boolean {
  if (!base.roles || base.isRemark || !shape.startsWith(base.shape)) return false;
  const rest = at(sample, 0).tokens.slice(at(base.sample, 0).tokens.length);
  if (rest.slice(0, 2).some(({ kind, text }) => kind === "arrow" || VIA.has(text))) return false;
  return base.roles.from !== undefined && (base.roles.directed || rest[0]?.kind === "word");
}

/** Decides which templates are moves. A text has several when its program has two print statements. */
function classify(templates: readonly Template[], fields: ReadingSettings["fields"]): void {
  const common = templates.slice(0, 3).filter(({ count }) => count > 1);
  for (const template of templates) {
    const rows = template.sample.map(({ tokens }) => tokens);
    const numbered = template.sample.every(({ text }) => NUMBERED.test(text));
    const base = common.find((other) => other !== template && continues(template, other));
    template.roles = base?.roles ?? (fields ? assignRoles(at(rows, 0), fields) : inferRoles(rows, numbered));
    template.isRemark = !base && isRemark(template, template.roles);
    template.isMove = base !== undefined;
  }

  const readable = templates.filter(({ roles }) => roles);
  const plain = readable.filter((template) => !template.isRemark);
  for (const template of plain) {
    const { roles, count, streak, sample } = template;
    const { tokens } = at(sample, 0);
    const isBare = tokens.every(isValue);
    // With nothing to mark a direction, two values are a move only on the strength of repetition.
    const standsOut = template === plain[0] && (isBare || count > 2 || templates.length === 1);
    const isWordy =
      tokens.length > MAX_MOVE_TOKENS || (count < 3 && tokens.filter(isValue).length > MAX_MOVE_VALUES);
    template.isMove ||=
      !isWordy && (roles?.directed === true || standsOut || (count > 2 && streak * 2 >= count));
  }

  // A program may well print "hanoi: A -> C" for each move.
  const moves = plain.reduce((sum, { isMove, count }) => sum + (isMove ? count : 0), 0);
  const remark = readable.find((template) => template.isRemark);
  if (remark && remark.count > 2 && (moves < 2 || moves * 8 < remark.count)) {
    remark.isMove = true;
    remark.isRemark = false;
  }
}

function readItem(item: Item, template: Template): ParsedItem {
  const { roles, isMove } = template;
  if (!roles || !isMove) return { ...item, template, move: undefined, step: undefined };
  const [from, disk, step] = [roles.from, roles.disk, roles.step].map(
    (place) => item.tokens[place ?? -1]?.text,
  );
  const move = {
    from,
    to: at(item.tokens, roles.to).text,
    disk: disk === undefined ? undefined : Number(disk),
  };
  return { ...item, template, move, step: step === undefined ? undefined : Number(step) };
}

/** Each distinct item of a scan, with the move that it states. */
export function parseItems(scan: Scan, { labels, fields }: ReadingSettings): ParsedItem[] {
  const items = markNames(scan.items, labels);
  const byShape = new Map<string, Template>();
  const templateOf = items.map(({ text, tokens }) => {
    const shape = (COMMENT.test(text) ? "// " : "") + shapeOf(tokens);
    const template = byShape.get(shape) ?? {
      shape,
      sample: [],
      count: 0,
      streak: 0,
      isRemark: false,
      isMove: false,
    };
    byShape.set(shape, template);
    return template;
  });

  let previous: Template | undefined;
  for (const id of scan.ids) {
    const template = at(templateOf, id);
    if (template.count++ < SAMPLE_ROWS) template.sample.push(at(items, id));
    if (template === previous) template.streak++;
    if (template.shape) previous = template;
  }
  const commonestFirst = [...byShape.values()].sort((a, b) => b.count - a.count);
  classify(commonestFirst, fields);
  return items.map((item, id) => readItem(item, at(templateOf, id)));
}
