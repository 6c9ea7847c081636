import { parsePuzzleComment } from "../../formats/puzzle";
import { statedSettings } from "../judge/statements";
import { isOneMoveRepeated, sourceOf, type MoveList } from "../list";
import type { Cause, Cut } from "../report";
import type { ReadingSettings } from "../settings";
import { ignoredLines, sourceAt } from "../text";

const MAX_ONE_MOVE_TEXT = 200;
const EMPTY_LIST = /^\s*(?:0|(?:moves ?= ?)?\[\s*\])\s*$/;
const TRACEBACK = /^(?:[\w.]*(?:Error|Exception)(?::|$)|Exception in thread |KeyboardInterrupt$)/m;
const SOURCE_CODE =
  /(?:^|\v)[ \t]*(?:def \w+\(|#include|(?:public|static|void|int|function|func|fn) [\w ]{1,60}\(|\(def(?:un|ine) |console\.log\(|print(?:f|ln)?\()/m;

export function traceback(text: string): Cut | undefined {
  const index = /Traceback \(|Exception in|Error: /.test(text) ? text.search(TRACEBACK) : -1;
  return index < 0 ? undefined : { kind: "traceback", source: sourceAt(text, index) };
}

/** Any text may name two pegs or show a position, so that is a list only if the text holds little else. */
export function whyNoList(list: MoveList, { given, lines }: ReadingSettings): Cause | undefined {
  const { text, order, offsets, positions, cut } = list;
  if (order.length < 3 && !lines && SOURCE_CODE.test(text)) return traceback(text) ?? { kind: "source-code" };
  if (isOneMoveRepeated(list) && !given.disks) return { kind: "same-line", source: sourceOf(list, 0) };
  if (order.length > 1) return undefined;
  if (!/\S/.test(text)) return given.from && given.from === given.to ? undefined : { kind: "empty" };
  const comments = parsePuzzleComment(text)?.disks ? 1 : 0;
  const isOneDisk = (given.disks ?? statedSettings(list, [], 1).disks) === "1";
  const isOneMove = text.trim().length < MAX_ONE_MOVE_TEXT || (positions ?? cut ?? lines ?? isOneDisk);
  const isBare = ignoredLines(text, positions?.lines ?? offsets).ignoredCount <= comments;
  const isNoMove = (positions ?? comments) ? isBare : EMPTY_LIST.test(text) && given.disks;
  return (order.length === 1 ? isOneMove : isNoMove) ? undefined : (traceback(text) ?? { kind: "no-moves" });
}
