import { create } from "zustand";
import type { Checked } from "../../checker/playback";
import { MAX_LIST_BYTES, TOO_LARGE, unreadable, type ReadableReport } from "../../checker/report";
import type { CheckSettings } from "../../checker/settings";
import { isBinary } from "../../checker/text";
import { askChecker, faultsOf } from "../../store/checker";
import type { Puzzle } from "../../engine/puzzle";
import { allSettings } from "../../formats/puzzle";
import type { Timeline } from "../../game/timeline";
import { isSecret, taskOf } from "../../state/queries";
import { readText, writeText } from "../../store/storage";
import { dispatch, getState } from "../../store/store";

/** A text box freezes on much more than this, so a longer list stays outside it. */
export const MAX_BOX_LENGTH = 200_000;
/** A little more than the detector of encodings reads. */
const HEAD_BYTES = 2 ** 18;
const TYPING_PAUSE_MS = 350;
const TEXT_KEY = "hanoi:list";
const SETTINGS_KEY = "hanoi:list-settings";

/** Any text will do, as the checker refuses a value that makes no sense. */
function keptSettings(): CheckSettings {
  const { swap, ...typed } = Object.fromEntries(
    new URLSearchParams(readText(SETTINGS_KEY, "sessionStorage") ?? ""),
  );
  return { ...typed, swap: swap === "true" };
}

function keepSettings(settings: CheckSettings): void {
  const given = Object.entries(settings).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  writeText(SETTINGS_KEY, new URLSearchParams(given).toString(), "sessionStorage");
}

interface Checking {
  readonly text: string;
  /** A list too long for the text box, or one that is not text. It is checked in place of `text`. */
  readonly file?: File;
  /** The file that the list came from, until it is edited, and how many were dropped with it. */
  readonly opened?: { readonly name: string; readonly others: number; readonly encoding?: string };
  readonly settings: CheckSettings;
  /** From 0 to 1, while the worker runs. */
  readonly progress?: number;
  readonly result?: Checked | "failed" | "cancelled";
}

/** Outside the panel, so that a list and its settings outlast a look at the other tabs, and a reload. */
export const useChecking = create<Checking>(() => ({
  text: readText(TEXT_KEY, "sessionStorage") ?? "",
  settings: keptSettings(),
}));

useChecking.subscribe(({ text, settings }, before) => {
  if (settings !== before.settings) keepSettings(settings);
  // A text that storage refuses must not leave an older one to come back.
  if (text !== before.text && !writeText(TEXT_KEY, text, "sessionStorage"))
    writeText(TEXT_KEY, "", "sessionStorage");
});

let underWay: AbortController | undefined;
let typingTimer = 0;

function stop(result?: Checking["result"]): void {
  clearTimeout(typingTimer);
  underWay?.abort();
  useChecking.setState({ progress: undefined, result });
}

export function cancelCheck(): void {
  stop("cancelled");
}

/** Puts the list on the timeline, stopped just before its illegal move, or else its first wasted one. */
export function showList(report: ReadableReport, timeline: Timeline): void {
  const faults = faultsOf(report);
  const cursor = faults.at(-1)?.cursor ?? timeline.length;
  dispatch({ kind: "watch", show: { source: "list", puzzle: report.puzzle, timeline, faults, cursor } });
}

function closeList(): void {
  const { mode } = getState();
  if (mode.kind === "watching" && mode.source === "list") dispatch({ kind: "leave" });
}

function putOnBoard({ report, timeline }: Checked): void {
  // A late answer must not take the board from someone who has left the tab to play.
  const state = getState();
  if (state.panel !== "check" || isSecret(state)) return;
  if (report.verdict !== "unreadable" && timeline) showList(report, timeline);
  else closeList();
}

function check({ takesBoard = true } = {}): void {
  function finish(checked: Checked): void {
    stop(checked);
    if (takesBoard) putOnBoard(checked);
  }
  const { text, file, opened, settings, result } = useChecking.getState();
  stop(result);
  if (file && file.size > MAX_LIST_BYTES) return finish({ report: unreadable(TOO_LARGE) });
  const task = taskOf(getState(), "check");
  const request = {
    list: file ?? text,
    encoding: opened?.encoding,
    settings: { ...settings, ...(task && allSettings(task)) },
  };
  const { signal } = (underWay = new AbortController());
  useChecking.setState({ progress: 0 });
  void askChecker(request, signal, (progress) => useChecking.setState({ progress })).then((checked) => {
    if (checked) finish(checked);
    else if (!signal.aborted) stop("failed");
  });
}

/** Drops the verdict first, so that even the same one is scrolled to and spoken again. */
export function checkAgain(): void {
  stop();
  check();
}

/** After a reload the verdict comes back, and the board stays the player's. */
export function checkKeptText(): void {
  const { text, result, progress } = useChecking.getState();
  if (text.trim() !== "" && result === undefined && progress === undefined) check({ takesBoard: false });
}

export function judgeAgainst(puzzle: Puzzle): void {
  useChecking.setState(({ settings }) => ({ settings: { ...settings, ...allSettings(puzzle) } }));
  check();
}

/** Checks again once the typing pauses. */
export function edit(change: Partial<Checking>): void {
  useChecking.setState(change);
  const { text, file, result } = useChecking.getState();
  const isEmpty = !file && text.trim() === "";
  stop(isEmpty ? undefined : result);
  if (isEmpty) closeList();
  else typingTimer = window.setTimeout(check, TYPING_PAUSE_MS);
}

/** A new list starts with nothing of the last one's settings. */
export function replaceList(list: Pick<Checking, "text" | "file" | "opened">): void {
  useChecking.setState({ file: undefined, opened: undefined, ...list, settings: {}, result: undefined });
  check();
}

/** The file's encoding, and its text if that fits the text box. */
async function peek(file: File): Promise<{ encoding?: string; text?: string }> {
  const { decodeText, encodingOf } = await import("../../formats/decode");
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const encoding = encodingOf(head);
  const text = decodeText(head, encoding);
  return file.size > MAX_BOX_LENGTH || isBinary(text) ? { encoding } : { encoding, text };
}

/** A file that cannot go in the text box goes to the worker, which tells what is wrong with it. */
export async function openFile(file: File, others = 0): Promise<void> {
  const { encoding, text } = (await peek(file).catch(() => undefined)) ?? {};
  const opened = { name: file.name, others, encoding };
  replaceList(text === undefined ? { text: "", file, opened } : { text, opened });
}
