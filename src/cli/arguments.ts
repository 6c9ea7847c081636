import { parseArgs } from "node:util";
import { parseChoice } from "../formats/puzzle";
import { LANGUAGES, matchLanguage } from "../game/settings";
import { TERMINAL_TEXT } from "../i18n/terminal";
import { settingOrThrow, UsageError, type Command, type FlagTypes, type Invocation } from "./command";

const COMMON_FLAGS: FlagTypes = { lang: "string", help: "boolean", version: "boolean" };
const SHORT_FLAGS: Partial<Record<string, string>> = { h: "help", v: "version", V: "version" };

function userLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale;
}

/** Finds the command and checks its flags. Node's strict mode is off, as its errors are English only. */
export function readArguments(args: string[], commands: ReadonlyMap<string, Command>): [Command, Invocation] {
  const everyFlag = [COMMON_FLAGS, ...[...commands.values()].map(({ flags }) => flags)].flatMap((flags) =>
    Object.entries(flags),
  );
  const options = Object.fromEntries(everyFlag.map(([name, type]) => [name, { type }]));
  const parsed = parseArgs({ args, options, strict: false, tokens: true });

  const localeLanguage = matchLanguage([userLocale()]);
  const language =
    typeof parsed.values.lang === "string"
      ? settingOrThrow(parseChoice("--lang", parsed.values.lang, LANGUAGES), TERMINAL_TEXT[localeLanguage])
      : localeLanguage;
  const text = TERMINAL_TEXT[language];

  // A negative number looks like a flag, but is better refused as the bad count that it is.
  const negative = args.findIndex((arg) => /^-\d/.test(arg));
  const isStray = parsed.tokens.some(({ index }) => index === negative);
  const [name = "play", ...positionals] = [
    ...parsed.positionals,
    ...(isStray ? [String(args[negative])] : []),
  ];
  const command = commands.get(name);
  if (!command) throw new UsageError(text.unknownCommand(name, [...commands.keys()]));
  const extra = positionals[command.maxPositionals];
  if (extra !== undefined) throw new UsageError(text.extraArgument(extra));

  const allowed = new Map(Object.entries({ ...command.flags, ...COMMON_FLAGS }));
  const values: Record<string, string> = {};
  const switches = new Set<string>();
  for (const token of parsed.tokens) {
    if (token.kind !== "option" || token.index === negative) continue;
    const flag = token.rawName.length === 2 ? (SHORT_FLAGS[token.name] ?? token.name) : token.name;
    const type = allowed.get(flag);
    if (!type) {
      const flags = [...allowed.keys()].map((known) => `--${known}`);
      throw new UsageError(text.unknownFlag(args[token.index]?.split("=")[0] ?? token.rawName, flags));
    }
    if (type === "boolean") {
      if (token.value !== undefined) throw new UsageError(text.takesNoValue(token.rawName));
      switches.add(flag);
    } else {
      if (token.value === undefined || token.value.startsWith("--")) {
        throw new UsageError(text.needsValue(token.rawName));
      }
      values[flag] = token.value;
    }
  }
  return [command, { values, switches, positionals, language, text }];
}
