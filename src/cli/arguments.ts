import { parseArgs } from "node:util";
import { parseChoice } from "../formats/puzzle";
import { LANGUAGES, matchLanguage } from "../game/settings";
import { TERMINAL_TEXT, type TerminalText } from "../i18n/terminal";
import { settingOrThrow, UsageError, type Command, type Flags, type Invocation } from "./command";

const COMMON_FLAGS: Flags = {
  lang: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
};

// A negative number looks like a flag, but is better refused as the bad count that it is.
const shield = (word: string): string => (word === "-V" ? "-v" : word.replace(/^(?=-\d)/, " "));
const unshield = (word: string): string => word.replace(/^ (?=-\d)/, "");

function userLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale;
}

interface Flag {
  readonly name: string;
  readonly rawName: string;
  readonly value?: string;
  readonly inlineValue?: boolean;
}

/** What Node's strict mode would refuse, but in the user's language. */
function checkFlag({ name, rawName, value, inlineValue }: Flag, flags: Flags, text: TerminalText): void {
  if (!Object.hasOwn(flags, name)) {
    const known = Object.keys(flags).map((flag) => `--${flag}`);
    throw new UsageError(text.unknownFlag(rawName, known));
  }
  const takesValue = flags[name]?.type === "string";
  // In `--to --json` the value was forgotten.
  const hasValue = value !== undefined && (inlineValue === true || !/^-./.test(value));
  if (takesValue !== hasValue)
    throw new UsageError(takesValue ? text.needsValue(rawName) : text.takesNoValue(rawName));
}

export function readArguments(
  words: string[],
  commands: ReadonlyMap<string, Command>,
): [Command, Invocation] {
  // The command is not known yet, so the flags of all tell which words are values.
  const everyFlag = [...commands.values()].reduce((all, { flags }) => ({ ...all, ...flags }), COMMON_FLAGS);
  const parsed = parseArgs({ args: words.map(shield), options: everyFlag, strict: false, tokens: true });
  const localeLanguage = matchLanguage([userLocale()]);
  const language =
    typeof parsed.values.lang === "string"
      ? settingOrThrow(parseChoice("--lang", parsed.values.lang, LANGUAGES), TERMINAL_TEXT[localeLanguage])
      : localeLanguage;
  const text = TERMINAL_TEXT[language];
  const [name = "play", ...positionals] = parsed.positionals.map(unshield);
  const command = commands.get(name);
  if (!command) throw new UsageError(text.unknownCommand(name, [...commands.keys()]));

  for (const token of parsed.tokens)
    if (token.kind === "option") checkFlag(token, { ...command.flags, ...COMMON_FLAGS }, text);
  const extra = positionals[command.maxPositionals];
  if (extra !== undefined) throw new UsageError(text.extraArgument(extra));
  const flags = Object.entries(parsed.values);
  const values = Object.fromEntries(
    flags.flatMap(([flag, value]) => (typeof value === "string" ? [[flag, unshield(value)]] : [])),
  );
  const switches = new Set(flags.flatMap(([flag, value]) => (value === true ? [flag] : [])));
  return [command, { values, switches, positionals, language, text }];
}
