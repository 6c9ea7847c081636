import { parsePuzzleComment } from "../../formats/puzzle";
import { statedSettings } from "../judge/statements";
import { isOneMoveRepeated, sourceOf, type MoveList } from "../list";
import type { Cause, Cut } from "../report";
import type { ReadingSettings } from "../settings";
import { ignoredLines, sourceAt } from "../text";

const MAX_ONE_MOVE_TEXT = 200;
const SAMPLE_LENGTH = 2 ** 14;
const EMPTY_LIST = /^\s*(?:0|(?:moves ?= ?)?\[\s*\])\s*$/;
const TRACEBACK = /^(?:[\w.]*(?:Error|Exception)(?::|$)|Exception in thread |KeyboardInterrupt$)/m;
const SOURCE_CODE =
  /(?:^|\v)[ \t]*(?:def \w+\(|#include|(?:public|static|void|int|function|func|fn) [\w ]{1,60}\(|\(def(?:un|ine) |console\.log\(|print(?:f|ln)?\()/m;

export function traceback(text: string): Cut | undefined {
  const index = /Traceback \(|Exception in|Error: /.test(text) ? text.search(TRACEBACK) : -1;
  return index < 0 ? undefined : { kind: "traceback", source: sourceAt(text, index) };
}

/** Any text may name two pegs, so one move is a list only if the text says little else, or has one disk. */
function isOneMove(list: MoveList, { given, lines }: ReadingSettings): boolean {
  const { text, positions, cut } = list;
  if (positions ?? cut ?? lines) return true;
  const words = text.slice(0, SAMPLE_LENGTH).match(/[\p{L}\d]+/gu) ?? [];
  return (
    words.join(" ").length < MAX_ONE_MOVE_TEXT || (given.disks ?? statedSettings(list, [], 1).disks) === "1"
  );
}

/** Whether the text says that no move is needed: as `[]`, or an export or a position with nothing beside it. */
function isEmptyList({ text, positions, offsets }: MoveList, { given }: ReadingSettings): boolean {
  const comments = parsePuzzleComment(text)?.disks ? 1 : 0;
  if (!positions && comments === 0) return EMPTY_LIST.test(text) && !!given.disks;
  return ignoredLines(text, positions?.lines ?? offsets).ignoredCount <= comments;
}

export function whyNoList(list: MoveList, settings: ReadingSettings): Cause | undefined {
  const { text, order } = list;
  const { given, lines } = settings;
  if (order.length < 3 && !lines && SOURCE_CODE.test(text)) return traceback(text) ?? { kind: "source-code" };
  // A program may print one move over and over, but "1 2 3" is more often the pegs' labels.
  const mayBeLabels = list.unpointed === "bare" && list.distinct[0]?.disk !== undefined;
  if (isOneMoveRepeated(list) && (!given.disks || mayBeLabels))
    return { kind: "same-line", source: sourceOf(list, 0) };
  if (order.length > 1) return undefined;
  if (!/\S/.test(text)) return given.from && given.from === given.to ? undefined : { kind: "empty" };
  const isList = order.length === 1 ? isOneMove(list, settings) : isEmptyList(list, settings);
  return isList ? undefined : (traceback(text) ?? { kind: "no-moves" });
}
