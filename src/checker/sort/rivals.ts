// Other readings of an attempt's lines. They need no vocabulary: the moves tell whether one counts.

import { at, range } from "../../engine/position";
import { MIN_PEGS } from "../../engine/puzzle";
import type { Attempt } from "../choose/attempts";
import { isTowerLength, nth, opensTower, type MoveList, type Rival } from "../list";
import { share } from "../parse/columns";
import { formsOf, type Form, type Item, type Lines } from "../parse/forms";
import { moveIn, type Roles } from "../parse/roles";
import { isBare, isValue, MAX_MOVE_TOKENS } from "../parse/tokens";
import type { ReadingSettings } from "../settings";
import { codeOf, movesOf } from "./sorted";

/** Among bare values, chance may spell the three moves of two disks, but hardly the seven of three. */
const FEWEST_MOVES = 7;

type Columns = Omit<Roles, "directed">;

const isListed = (code: number): boolean => code === codeOf("move") || code === codeOf("plain");

/** The list with the nearest line above it or below, or both, that reads as a move but was taken for a title. */
function withLeftOut(lines: Lines, codes: Uint8Array): Rival[] {
  const explained = codeOf("explained");
  const move = codeOf("move");
  const above = codes.lastIndexOf(explained, codes.indexOf(move));
  const below = codes.indexOf(explained, codes.lastIndexOf(move));
  const entries = [above, below].filter((entry) => entry >= 0);
  const choices = [...entries.map((entry) => [entry]), ...(entries.length > 1 ? [entries] : [])];
  return choices.map((taken) => ({
    list: movesOf(
      lines,
      taken.reduce((all, entry) => all.with(entry, move), codes),
      "move",
      "plain",
    ),
    differsIn: "title",
    offset: at(lines.offsets, at(taken, 0)),
  }));
}

const signsOf = ({ text }: Item): string => text.match(/\p{S}/gu)?.join("") ?? "";

/** The list without the moves that have other signs than most, as "✗" may cross one out. */
function withoutSigned(lines: Lines, codes: Uint8Array, { form }: Item): Rival[] {
  const sampled = form.sample.map(signsOf);
  const usual = sampled.find((signs) => share(sampled, (other) => other === signs) > 0.5);
  const isSigned = lines.distinct.map((item) => signsOf(item) !== usual);
  const kept = codes.map((code, entry) => (isSigned[at(lines.order, entry)] ? codeOf("noise") : code));
  const offset = lines.offsets[codes.findIndex((code, entry) => isListed(code) && kept[entry] !== code)];
  if (usual === undefined || offset === undefined) return [];
  return [{ list: movesOf(lines, kept, "move", "plain"), differsIn: "lines", offset }];
}

/** The first or the last run of the attempt alone, should the rest be a draft or an afterthought. */
function outerParts(lines: Attempt, codes: Uint8Array): Rival[] {
  const { parts, offsets } = lines;
  if (parts.length < 2) return [];
  const alone = ([first, last]: Attempt["parts"][number]): MoveList =>
    movesOf(
      lines,
      codes.map((code, entry) => (entry >= first && entry <= last ? code : codeOf("noise"))),
      "move",
    );
  const final = at(parts, parts.length - 1);
  const rivals: Rival[] = [
    { list: alone(at(parts, 0)), differsIn: "part", offset: at(offsets, at(parts, 1)[0]) },
    { list: alone(final), differsIn: "part", offset: at(offsets, final[0]) },
  ];
  return rivals.filter(({ list }) => list.order.length >= FEWEST_MOVES);
}

/** Whether the form's words leave room for these columns: they may have named the disk, or shown the direction. */
function allows({ roles }: Form, { from, to }: Columns): boolean {
  return !(roles?.isPointed && roles.from === to && roles.to === from);
}

/** Each two columns of a form that name three pegs, and open as a tower does. */
function pegColumns(form: Form): Columns[] {
  const rows = form.sample.map(({ tokens }) => tokens);
  const first = at(rows, 0);
  const labelsAt = (index: number): string[] => rows.map((row) => at(row, index).text);
  const places = range(Math.min(first.length, MAX_MOVE_TOKENS)).filter((index) => isValue(at(first, index)));
  return places
    .flatMap((from) => places.map((to) => ({ from, to })))
    .filter((columns) => allows(form, columns))
    .filter((columns) => opensTower(moveIn(first, columns), moveIn(at(rows, 1), columns)))
    .filter(({ from, to }) => new Set([...labelsAt(from), ...labelsAt(to)]).size === MIN_PEGS);
}

/**
 * Disk numbers are held against the list where a word names them, or most of them fit. In a tower's shortest way
 * every other move is the smallest disk's, so a column with no such pattern may count something else.
 */
function withDisk({ roles, sample }: Form, columns: Columns): Columns {
  const disk = roles?.disk;
  if (disk === undefined || disk === columns.from || disk === columns.to) return columns;
  const numbers = sample.map(({ tokens }) => Number(at(tokens, disk).text));
  const fitting = numbers.filter((number, row) => (number === numbers[0]) === (row % 2 === 0));
  const hasGaps = Math.max(...numbers) - Math.min(...numbers) >= 2 * new Set(numbers).size - 2;
  const areSizes = fitting.length === numbers.length && hasGaps;
  const areDisks = roles?.namesDisk === true || fitting.length * 3 > numbers.length * 2;
  return areDisks && !areSizes ? { ...columns, disk } : columns;
}

function readBy(lines: Lines, form: Form, columns: Columns): MoveList {
  const distinct = lines.distinct.map((item) =>
    item.form === form ? { ...item, move: moveIn(item.tokens, columns) } : item,
  );
  const isOfForm = lines.distinct.map((item) => codeOf(item.form === form ? "move" : "noise"));
  const codes = Uint8Array.from(lines.order, (id) => at(isOfForm, id));
  return movesOf({ ...lines, distinct }, codes, "move");
}

function areOwnColumns({ roles }: Form, { from, to, disk }: Columns): boolean {
  return roles?.from === from && roles?.to === to && roles.disk === disk;
}

/** The lines of one form alone, by these columns, unless that is the first reading over again. */
function rivalBy(lines: Lines, codes: Uint8Array, model: Item, form: Form, columns: Columns): Rival[] {
  const isModelAlone = form === model.form && areOwnColumns(form, columns);
  const isForeign = (code: number, entry: number): boolean =>
    isListed(code) && nth(lines, entry)?.form !== form;
  const foreign = isModelAlone ? lines.offsets[codes.findIndex(isForeign)] : undefined;
  if (isModelAlone && foreign === undefined) return [];
  const list = readBy(lines, form, columns);
  if (list.order.length !== form.count) return [];
  if (foreign !== undefined) return [{ list, differsIn: "lines", offset: foreign }];
  const isPlainer = !model.form.roles?.directed && !!form.roles?.directed && form.tone === "plain";
  return [{ list, differsIn: "fields", offset: at(list.offsets, 0), isPlainer }];
}

function mayBeTower({ count, sample }: Form): boolean {
  return isTowerLength(count) && count >= (isBare(at(sample, 0).tokens) ? FEWEST_MOVES : 3);
}

export function rivalsOf(lines: Attempt, codes: Uint8Array, model: Item, settings: ReadingSettings): Rival[] {
  const isGuessed = !settings.fields && !settings.swap;
  const forms = formsOf(lines.distinct).filter(mayBeTower);
  const byForm = (isGuessed ? forms : []).flatMap((form) =>
    pegColumns(form).flatMap((columns) => rivalBy(lines, codes, model, form, withDisk(form, columns))),
  );
  return [
    ...withLeftOut(lines, codes),
    ...withoutSigned(lines, codes, model),
    ...outerParts(lines, codes),
    ...byForm,
  ];
}
