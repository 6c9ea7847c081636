#!/usr/bin/env node
import { version } from "../../package.json";
import { readArguments } from "./arguments";
import { check } from "./check";
import { UsageError, type Command } from "./command";
import { play } from "./play";
import { solve } from "./solve";
import { print } from "./terminal";

const COMMANDS = new Map<string, Command>(Object.entries({ play, solve, check }));

async function main(): Promise<number> {
  const [command, invocation] = readArguments(process.argv.slice(2), COMMANDS);
  const { switches, text } = invocation;
  try {
    if (switches.has("help"))
      await print([`${[...command.help(invocation), text.commonFlags].join("\n\n")}\n`]);
    else if (switches.has("version")) await print([`${version}\n`]);
    else return await command.run(invocation);
    return 0;
  } catch (error) {
    if (error instanceof UsageError || !(error instanceof Error)) throw error;
    throw new UsageError(text.failed(error.message));
  }
}

main().then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    console.error(`hanoi: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 2;
  },
);
