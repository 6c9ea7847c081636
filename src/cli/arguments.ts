import { parseArgs, type ParseArgsConfig } from "node:util";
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

/** Node words its refusals in English only, but each of them quotes the flag. */
function parseStrictly(
  args: string[],
  options: Flags,
  text: TerminalText,
): ReturnType<typeof parseArgs<ParseArgsConfig>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const flag = /'(?:-\w, )?(-[^' ]*)/.exec(String(error))?.[1] ?? "";
    const type = options[flag.slice(2)]?.type;
    if (type) throw new UsageError(type === "string" ? text.needsValue(flag) : text.takesNoValue(flag));
    throw new UsageError(
      text.unknownFlag(
        flag,
        Object.keys(options).map((name) => `--${name}`),
      ),
    );
  }
}

export function readArguments(
  words: string[],
  commands: ReadonlyMap<string, Command>,
): [Command, Invocation] {
  const args = words.map(shield);
  // A first look finds the command, whose flags are allowed, and the language in which to refuse others.
  const everyFlag = [...commands.values()].reduce((all, { flags }) => ({ ...all, ...flags }), COMMON_FLAGS);
  const look = parseArgs({ args, options: everyFlag, strict: false });
  const localeLanguage = matchLanguage([userLocale()]);
  const language =
    typeof look.values.lang === "string"
      ? settingOrThrow(parseChoice("--lang", look.values.lang, LANGUAGES), TERMINAL_TEXT[localeLanguage])
      : localeLanguage;
  const text = TERMINAL_TEXT[language];
  const [name = "play"] = look.positionals.map(unshield);
  const command = commands.get(name);
  if (!command) throw new UsageError(text.unknownCommand(name, [...commands.keys()]));

  const parsed = parseStrictly(args, { ...command.flags, ...COMMON_FLAGS }, text);
  const positionals = parsed.positionals.slice(1).map(unshield);
  const extra = positionals[command.maxPositionals];
  if (extra !== undefined) throw new UsageError(text.extraArgument(extra));
  const flags = Object.entries(parsed.values);
  const values = Object.fromEntries(
    flags.flatMap(([flag, value]) => (typeof value === "string" ? [[flag, unshield(value)]] : [])),
  );
  const switches = new Set(flags.flatMap(([flag, value]) => (value === true ? [flag] : [])));
  return [command, { values, switches, positionals, language, text }];
}
