// Step 2: each line of the chosen attempt is a move, noise, or doubtful.

import { at } from "../../engine/position";
import { fail, ok, type Result } from "../../formats/result";
import type { Attempt } from "../choose/attempts";
import { nth, sourceOf, type Doubt, type Findings, type LineDoubt, type MoveList, type Rival } from "../list";
import type { Item } from "../parse/forms";
import { isBare, isValue } from "../parse/tokens";
import type { Cause } from "../report";
import type { ReadingSettings } from "../settings";
import { otherMeaning, surplusOf } from "./doubts";
import type { Sort } from "./odd";
import { findModel } from "./own";
import { rivalsOf } from "./rivals";
import { codeOf, movesOf } from "./sorted";
import { sortEntries } from "./walk";

/** Model benchmarks write `[disk, from, to]` with pegs from 0. */
const TRIPLE = /\[\s*\d+\s*,\s*\d\s*,\s*\d\s*\]/;
const DOUBTS: readonly LineDoubt[] = ["plain", "aside", "routine", "open"];

/** Anything but values and the punctuation that only parts them. An arrow that cannot be printed becomes "?". */
const SIGN = /[^\w\s,;:.|/()[\]{}'"*`#-]/;

function unpointedOf({ form, tokens, text }: Item): MoveList["unpointed"] {
  if (form.roles?.isPointed) return undefined;
  return isBare(tokens) && !SIGN.test(text) ? "bare" : "worded";
}

/** Puts the entries at these offsets in doubt. */
function doubtAll({ offsets }: Attempt, codes: Uint8Array, doubted: Uint32Array): void {
  let entry = 0;
  for (const offset of doubted) {
    entry = offsets.indexOf(offset, entry);
    codes[entry] = codeOf("open");
  }
}

function doubtsOf(lines: Attempt, codes: Uint8Array, listOf: (...sorts: Sort[]) => MoveList): Doubt[] {
  return DOUBTS.flatMap((kind) => {
    const code = codeOf(kind);
    const offset = lines.offsets[codes.indexOf(code)];
    if (offset === undefined) return [];
    const areMoves = codes.every((own, entry) => own !== code || nth(lines, entry)?.form.kind === "move");
    const sorts: Sort[] = kind === "plain" ? ["move"] : ["move", "plain", kind];
    const lastOffset = at(lines.offsets, codes.lastIndexOf(code));
    return { kind, offset, lastOffset, other: areMoves ? listOf(...sorts) : undefined };
  });
}

/** `isMarked` tells that the text calls these lines its answer. */
export function sortLines(
  lines: Attempt,
  settings: ReadingSettings,
  isMarked: boolean,
): Result<Findings, Cause> {
  const model = findModel(lines);
  if (!model) return ok({ list: movesOf(lines, new Uint8Array()), doubts: [], rivals: () => [] });
  const { codes, cut } = sortEntries(lines, model);
  const context: Partial<MoveList> = {
    preface: lines.preface,
    firstPeg: TRIPLE.test(model.text) ? 0 : 1,
    unpointed: unpointedOf(model),
    cut: cut === undefined ? cut : { kind: "cut-off", source: sourceOf(lines, cut) },
  };
  const listOf = (...sorts: Sort[]): MoveList => ({ ...context, ...movesOf(lines, codes, ...sorts) });

  const all = listOf("move", "plain");
  const areValues = !settings.fields && model.tokens.every(isValue);
  const kind = settings.fields ? undefined : otherMeaning(all, areValues);
  if (kind) return fail({ kind, source: sourceOf(all, 0) });
  const surplus = isMarked ? new Uint32Array() : surplusOf(all, areValues);
  doubtAll(lines, codes, surplus);
  const list = surplus.length > 0 ? listOf("move", "plain") : all;

  const rivals = (): Rival[] =>
    rivalsOf(lines, codes, model, settings).map((rival) => ({
      ...rival,
      list: { ...context, ...rival.list },
    }));
  return ok({ list, doubts: doubtsOf(lines, codes, listOf), rivals });
}
