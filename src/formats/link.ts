import { at } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import { puzzleOfTheDay } from "../game/daily";
import { isDay, type Day } from "../game/day";
import type { Subject } from "../game/game";
import { LEVELS } from "../game/levels";
import { LANGUAGES, PANELS, SHOW_MODES, type Panel, type Settings } from "../game/settings";
import { legalCount } from "../game/timeline";
import { isStacks, normalize, parseCountBetween } from "./notation";
import { makePuzzle, parseChoice, parsePuzzle, PUZZLE_SETTINGS, type SettingFault } from "./puzzle";
import { fail, ok, type Result } from "./result";

/** The settings that a link may override for its tab. */
export type LinkSettings = Partial<Pick<Settings, "lang" | "show">>;

/** Someone's game, to be watched: its packed moves, and its milliseconds. */
export interface LinkedRun {
  readonly moves: string;
  readonly time?: number;
}

export type LinkFault =
  | SettingFault
  | { kind: "bad-level"; value: string; max: number }
  | { kind: "bad-day" | "bad-time"; value: string }
  | { kind: "bad-run"; value: string; move: number };

export interface Link {
  readonly subject?: Subject;
  readonly settings: LinkSettings;
  readonly panel?: Panel;
  readonly run?: LinkedRun;
  /** The first bad value. The rest of the link still counts. */
  readonly fault?: LinkFault;
}

/** Mail and chat programs break much longer addresses. */
export const MAX_LINKED_MOVES = 1500;

type Values = Partial<Record<string, string>>;

function parseSubject(values: Values): Result<Subject, LinkFault> | undefined {
  const { daily, level } = values;
  if (daily) return isDay(daily) ? ok(puzzleOfTheDay(daily)) : fail({ kind: "bad-day", value: daily });
  if (level) {
    const number = parseCountBetween(level, 1, LEVELS.length);
    return number
      ? ok({ puzzle: at(LEVELS, number - 1) })
      : fail({ kind: "bad-level", value: level, max: LEVELS.length });
  }
  if (![...PUZZLE_SETTINGS, "moves"].some((name) => name in values)) return undefined;
  const puzzle = parsePuzzle(values);
  return puzzle.ok ? ok({ puzzle: puzzle.value }) : puzzle;
}

function parseRun(puzzle: Puzzle, written: string, duration?: string): Result<LinkedRun, LinkFault> {
  const moves = written.toLowerCase();
  const legal = legalCount(puzzle, puzzle.start, moves);
  if (legal < moves.length) return fail({ kind: "bad-run", value: moves.charAt(legal), move: legal + 1 });
  if (!duration) return ok({ moves });
  const time = parseCountBetween(duration, 0, Number.MAX_SAFE_INTEGER);
  return time === undefined ? fail({ kind: "bad-time", value: duration }) : ok({ moves, time });
}

/** A link at the end of a sentence is often copied with its punctuation. Only stacks end in a bracket of their own. */
function withoutPunctuation(text: string): string {
  const ending = isStacks(text) ? /(?<=])[^\]\d]+$/ : /(?<=[\p{L}\d])[\p{P}>]+$/u;
  return text.replace(ending, "");
}

/** An empty value counts as left out, but an empty `daily` is today's. */
function valuesIn(query: string, today: Day): Values {
  const entries = [...new URLSearchParams(query.replace(/=[.,;:!?)\]]+$/, ""))];
  const values: Values = {};
  for (const [index, entry] of entries.entries()) {
    const [name = "", value = ""] = index === entries.length - 1 ? entry.map(withoutPunctuation) : entry;
    const given = normalize(value) || (name === "daily" ? today : "");
    if (given) values[name] = given;
  }
  return values;
}

export function parseLink(query: string, today: Day): Link {
  const values = valuesIn(query, today);
  const faults: LinkFault[] = [];
  function accept<Value>(result: Result<Value, LinkFault> | "" | undefined): Value | undefined {
    if (!result) return undefined;
    if (!result.ok) faults.push(result.fault);
    return result.ok ? result.value : undefined;
  }
  const subject = accept(parseSubject(values));
  const run = accept(subject && values.moves && parseRun(subject.puzzle, values.moves, values.time));
  const show = accept(values.show && parseChoice("show", values.show, SHOW_MODES));
  const lang = accept(values.lang && parseChoice("lang", values.lang, LANGUAGES));
  const panel = accept(values.panel && parseChoice("panel", values.panel, PANELS));
  return {
    subject,
    run,
    panel,
    settings: { ...(show && { show }), ...(lang && { lang }) },
    fault: faults[0],
  };
}

export type LinkExtras = LinkSettings & Partial<LinkedRun> & { readonly panel?: Panel };

export function makeLink(
  { puzzle, daily }: Subject,
  { show, lang, panel, moves, time }: LinkExtras = {},
): string {
  const values = {
    ...(daily ? { daily } : makePuzzle(puzzle)),
    show,
    lang,
    panel,
    moves,
    time: time?.toString(),
  };
  const given = Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `?${new URLSearchParams(given).toString()}`;
}
