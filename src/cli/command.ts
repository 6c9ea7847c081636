import { PUZZLE_SETTINGS, type SettingFault } from "../formats/puzzle";
import type { Result } from "../formats/result";
import type { Language } from "../game/settings";
import { describe } from "../i18n/describe";
import type { TerminalText } from "../i18n/terminal";

export type FlagTypes = Record<string, "string" | "boolean">;

export interface Invocation {
  readonly values: Partial<Record<string, string>>;
  readonly switches: ReadonlySet<string>;
  readonly positionals: readonly string[];
  /** The language of help and messages: `--lang`, or else the locale's. */
  readonly language: Language;
  readonly text: TerminalText;
}

export interface Command {
  readonly flags: FlagTypes;
  readonly maxPositionals: number;
  /** The paragraphs of `--help`. */
  help(invocation: Invocation): string[];
  /** Resolves to the exit code. */
  run(invocation: Invocation): Promise<number>;
}

export const PUZZLE_FLAGS: FlagTypes = Object.fromEntries(PUZZLE_SETTINGS.map((name) => [name, "string"]));

/** Ends the command with this message and exit code 2. */
export class UsageError extends Error {}

export function settingOrThrow<Value>(result: Result<Value, SettingFault>, text: TerminalText): Value {
  if (!result.ok) throw new UsageError(describe(text.settingFaults, result.fault));
  return result.value;
}
