import { PUZZLE_SETTINGS, type SettingFault } from "../formats/puzzle";
import type { Result } from "../formats/result";
import type { Language } from "../game/settings";
import { describe } from "../i18n/describe";
import type { TerminalText } from "../i18n/terminal";

type FlagType = "string" | "boolean";
export type Flags = Record<string, { readonly type: FlagType; readonly short?: string }>;

export interface Invocation {
  readonly values: Partial<Record<string, string>>;
  readonly switches: ReadonlySet<string>;
  readonly positionals: readonly string[];
  /** The language of help and messages: `--lang`, or else the locale's. */
  readonly language: Language;
  readonly text: TerminalText;
}

export interface Command {
  readonly flags: Flags;
  readonly maxPositionals: number;
  /** The paragraphs of `--help`. */
  help(invocation: Invocation): string[];
  /** Resolves to the exit code. */
  run(invocation: Invocation): Promise<number>;
}

export function flagsOf(type: FlagType, ...names: string[]): Flags {
  return Object.fromEntries(names.map((name) => [name, { type }]));
}

export const PUZZLE_FLAGS = flagsOf("string", ...PUZZLE_SETTINGS);

/** Ends the command with this message and exit code 2. */
export class UsageError extends Error {}

export function settingOrThrow<Value>(result: Result<Value, SettingFault>, text: TerminalText): Value {
  if (!result.ok) throw new UsageError(describe(text.settingFaults, result.fault));
  return result.value;
}
