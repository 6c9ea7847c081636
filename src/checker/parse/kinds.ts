// What the lines of a form are: single moves, remarks, or something else.

import { at } from "../../engine/position";
import { ASIDES, DENIALS, DISK, FROM, PEG, SEVERAL, VIA } from "../words";
import type { Form } from "./forms";
import { assignRoles, inferRoles } from "./roles";
import { isBare, MAX_MOVE_TOKENS, shapeOf, type Row, type Token } from "./tokens";

const NUMBERED = /^\W*\d+(?:,\d{3})*[.)、](?!\d)/;
const MAX_COMMON_FORMS = 4;

const tokensOf = (form: Form): Row => at(form.sample, 0).tokens;
const varies = ({ sample }: Form): boolean => sample.some((item) => item !== sample[0]);

function meansSeveral({ kind, text }: Token, index: number, row: Row): boolean {
  const before = row[index - 1]?.text ?? "";
  const after = row[index + 1]?.text ?? "";
  // "3个" counts disks, and "第3个" names one.
  if (kind === "number") return /[个個]/.test(after) && before !== "第";
  // In "move the tower from A", it is no peg.
  const route = row.findIndex(
    (token) => token.kind === "word" && (FROM.has(token.text) || token.text === "of"),
  );
  if (PEG.has(text)) return index > 0 && index + 1 === route;
  return SEVERAL.has(text);
}

/** Whether what moves is more than one disk. In "to free the other disks, move disk 3 …" it is one. */
function movesSeveral(form: Form): boolean {
  const { roles } = form;
  const row = tokensOf(form);
  if (row.some(({ text }, index) => DISK.has(text) && row[index + 1]?.kind === "number")) return false;
  const lastPeg = roles ? Math.max(roles.to, roles.from ?? 0) : row.length;
  const hasSpare = row.slice(0, lastPeg + 3).some(({ kind, text }) => kind === "word" && VIA.has(text));
  if (hasSpare && !roles?.namesDisk) return true;
  return row.some((token, index) => index < lastPeg && meansSeveral(token, index, row));
}

function kindOf(form: Form): Form["kind"] {
  if (form.isComment || form.roles?.isCall || movesSeveral(form)) return "remark";
  return form.roles ? "move" : "other";
}

/** Whether a form is a known move with a few more words after it. */
function continues(form: Form, base: Form): boolean {
  if (base.kind !== "move" || base.roles?.from === undefined) return false;
  if (form === base || !form.shape.startsWith(base.shape)) return false;
  const rest = tokensOf(form).slice(tokensOf(base).length);
  if (rest.slice(0, 2).some(({ kind, text }) => kind === "arrow" || VIA.has(text))) return false;
  return base.roles.directed || rest[0]?.kind === "word";
}

function toneOf(row: Row): Form["tone"] {
  if (row.some(({ text }) => DENIALS.has(text))) return "denial";
  // "Goal" may be a peg, or open a remark.
  const isAside = row.some(({ kind, text }, index) => ASIDES.has(text) && (kind === "word" || index < 2));
  return isAside ? "aside" : "plain";
}

function readForm(form: Form, common: readonly Form[], fields?: readonly string[]): void {
  const rows = form.sample.map(({ tokens }) => tokens);
  const base = common.find((other) => continues(form, other));
  const isNumbered = form.sample.every(({ text }) => NUMBERED.test(text));
  form.roles = base?.roles ?? (fields ? assignRoles(tokensOf(form), fields) : inferRoles(rows, isNumbered));
  form.kind = base ? "move" : kindOf(form);
  // What follows a whole move may deny it, but makes it no aside.
  const tone = toneOf(tokensOf(form));
  form.tone = base && tone === "aside" ? base.tone : tone;
}

/** A line that never changes is no move, even `A B C`, where other lines give moves that do. */
function dropConstant(forms: readonly Form[]): void {
  const moves = forms.filter(({ kind }) => kind === "move");
  const most = Math.max(0, ...moves.filter(varies).map(({ count }) => count));
  // A base case may well print one move over and over, but a drawing's labels come with every move.
  for (const form of moves)
    if (most > 0 && form.count >= most && !varies(form) && !form.roles?.directed) form.kind = "other";
}

/** A move may tie with the line that announces it, which has words, and names a pair in a fixed order. */
function commonestMove(moves: readonly Form[]): Form | undefined {
  const tied = moves.slice(0, 2).filter(({ count }) => count === moves[0]?.count);
  return (
    tied.find((form) => isBare(tokensOf(form))) ?? tied.find(({ roles }) => !roles?.namesPair) ?? tied[0]
  );
}

/** Whether the commonest form is the list's, though one or two disks hardly let it repeat. */
function standsOut(top: Form, moves: readonly Form[], forms: readonly Form[]): boolean {
  if (top.count > 2 || forms.length === 1) return true;
  if (isBare(tokensOf(top)) && (top.count > 1 || moves.length <= 2)) return true;
  const firstWord = (form: Form): string | undefined => tokensOf(form)[0]?.text;
  const hasTwin = forms.some((form) => form !== top && firstWord(form) === firstWord(top));
  return moves.length === 1 && !!top.roles?.namesDisk && !hasTwin;
}

/** With nothing to mark a direction, two values are a move only on the strength of repetition. */
function dropChancePairs(forms: readonly Form[]): void {
  const moves = forms.filter(({ kind }) => kind === "move");
  const top = commonestMove(moves);
  if (!top) return;
  const listRoles = standsOut(top, moves, forms) ? top.roles : undefined;
  for (const form of moves) {
    const isRegular = form.count > 2 && (form.streak > 1 || form.count + 1 >= top.count);
    const isMove = !!form.roles?.directed || isRegular || form.roles === listRoles;
    if (!isMove) form.kind = "other";
  }
}

const linesOf = (forms: readonly Form[]): number => forms.reduce((sum, { count }) => sum + count, 0);

/** A faulty program may print its moves in the order of its calls. With no other moves, those are the list. */
function promoteRemarks(forms: readonly Form[]): void {
  const moves = forms.filter(({ kind }) => kind === "move");
  const directed = moves.filter(({ roles }) => !roles?.namesPair);
  const isLabelRow = (form: Form): boolean => !varies(form) && isBare(tokensOf(form));
  const remarks = forms.filter(
    (form) => form.kind === "remark" && form.roles && form.count > 2 && !isLabelRow(form),
  );
  function isList(form: Form): boolean {
    if (form.tone !== "plain" || movesSeveral(form)) return false;
    // The base case may print in words of its own, and does so once more than all the rest.
    const hasBaseCase = !!form.roles?.namesDisk && form.count + 1 === directed[0]?.count;
    return hasBaseCase || form.count >= linesOf(directed) * 3;
  }
  const list = remarks.find(isList) ?? remarks.find(({ count }) => count >= linesOf(moves) * 3);
  if (list) list.kind = "move";
}

/** A disk that is drawn as "#" is no comment sign, if such lines come all the time. */
function promoteComments(forms: readonly Form[]): void {
  for (const comment of forms.filter(({ isComment, count }) => isComment && count > 1)) {
    const twin = forms.find(
      (form) => !form.isComment && shapeOf(tokensOf(form)) === shapeOf(tokensOf(comment)),
    );
    if (twin?.kind === "move" && comment.count * 2 > twin.count) comment.kind = "move";
  }
}

/** Gives each form its roles, kind and tone. The commonest comes first. */
export function classify(forms: readonly Form[], fields?: readonly string[]): void {
  const common = forms.slice(0, MAX_COMMON_FORMS).filter(({ count }) => count > 1);
  for (const form of forms) if (tokensOf(form).length <= MAX_MOVE_TOKENS) readForm(form, common, fields);
  dropConstant(forms);
  dropChancePairs(forms);
  promoteComments(forms);
  promoteRemarks(forms);
}
