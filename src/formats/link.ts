import type { Puzzle } from "../engine/puzzle";
import { LANGUAGES, SHOW_MODES, type Settings } from "../game/settings";
import { makePuzzle, parseChoice, parsePuzzle, PUZZLE_SETTINGS, type SettingFault } from "./puzzle";
import type { Result } from "./result";

/** The settings that a link may override for its tab. */
export type LinkSettings = Partial<Pick<Settings, "lang" | "show">>;

export interface Link {
  readonly puzzle?: Puzzle;
  readonly settings: LinkSettings;
  /** The first bad value. The rest of the link still counts. */
  readonly fault?: SettingFault;
}

export function parseLink(query: string): Link {
  const values: Partial<Record<string, string>> = Object.fromEntries(new URLSearchParams(query));
  const faults: SettingFault[] = [];
  function accept<Value>(result: Result<Value, SettingFault> | false): Value | undefined {
    if (result && !result.ok) faults.push(result.fault);
    return result && result.ok ? result.value : undefined;
  }
  const puzzle = accept(PUZZLE_SETTINGS.some((name) => name in values) && parsePuzzle(values));
  const show = accept(values.show !== undefined && parseChoice("show", values.show, SHOW_MODES));
  const lang = accept(values.lang !== undefined && parseChoice("lang", values.lang, LANGUAGES));
  return { puzzle, settings: { ...(show && { show }), ...(lang && { lang }) }, fault: faults[0] };
}

export function makeLink(puzzle: Puzzle, { show, lang }: LinkSettings): string {
  const values = { ...makePuzzle(puzzle), ...(show && { show }), ...(lang && { lang }) };
  return `?${new URLSearchParams(values).toString()}`;
}
