import type { Source } from "../../checker/report";
import { excerpt } from "../format";
import { check } from "./check";
import { list, percent } from "../phrases";
import { settingFaults } from "./settingFaults";
import { format, instruction, moves } from "./shared";

const PUZZLE_FLAGS = `Puzzle flags:
  --disks N     1 to 64; with other rules or positions than a classic tower,
                to 12 with 4 pegs, 10 with 5, 9 with 6
  --pegs N      3 to 6 (default 3)
  --rules R     classic (default), adjacent or cyclic
  --from P      the start: a peg letter for each disk, smallest first, such as
                CCA; one letter for a tower (default A); or each peg's disks
                from the bottom, such as [[3],[],[2,1]]
  --to P        the goal, written the same way (default: the last peg)`;

const COMMON_FLAGS = `Every command takes --lang en|ja|zh, --help and --version.`;

export const terminal = {
  instruction,
  settingFaults,
  check,
  puzzleFlags: PUZZLE_FLAGS,
  commonFlags: COMMON_FLAGS,
  playHelp: `The Tower of Hanoi: play it, solve it, or check a list of moves.

Usage:
  hanoi [play] [flags]                  serve the game from this computer
  hanoi solve [DISKS] [flags]           print a shortest solution
  hanoi check [FILE…] [flags]           judge the move list in each file

Flags of play:
  --host A      the address to serve on (default 127.0.0.1, which only this
                computer reaches; 0.0.0.0 serves every network that it is on)
  --port N      the port to serve on (default 8064; 0 picks a free one)
  --no-open     do not open the browser

"hanoi solve --help" and "hanoi check --help" list the other flags.`,
  solveHelp: `Usage: hanoi solve [DISKS] [flags]

Prints a shortest solution.

  --format F    moves (default), pairs, json, positions or states
  --skip K      start after move K
  --limit N     stop after N moves
  --count       print only the length of the solution`,
  checkHelp: `Usage: hanoi check [FILE…] [flags]

Judges the move list in each file, or on standard input. Whatever no flag gives
is inferred from the text. Exits with 0 if every list is optimal, 2 if any is
unreadable, and 1 otherwise.

  --json        print one JSON object for each list
  --csv         print the same keys as a table
  --jsonl       each line of input is a list: a JSON object with "text", and
                optionally "id" and the puzzle's settings. Its other fields come
                back as "extra", or as further columns

Flags that correct how a list is read:
  --swap        each move names its target before its source
  --order O     the disk with the lowest number: smallest or largest
  --labels L    the list's peg names from left to right, such as L,M,R
  --fields F    each value of a move in order: step, disk, from, to or other,
                such as disk,from,to
  --lines R     read only these lines, such as 12-40 or 12-`,
  askList: "Paste a move list, then press Ctrl+D (on Windows, Ctrl+Z and Enter).",
  totals: (count: number, verdicts: readonly (readonly [string, number])[]) =>
    `${format.plural(count, "list", "lists")}: ${verdicts.map(([verdict, total]) => `${format.number(total)} ${verdict}`).join(", ")}`,
  byDisks: (disks: number | null, totals: string) =>
    `${disks === null ? "Unknown disk count" : format.plural(disks, "disk", "disks")}, ${totals}`,
  eitherFlag: (one: string, other: string) => `Give ${one} or ${other}, not both.`,
  unproved:
    "This is the best known solution. With five or six pegs and so many disks, it is not proved shortest.",
  howRead: "How it was read:",
  firstMoves: "First moves:",
  ignored: (count: number, shown: number) =>
    `Ignored ${format.plural(count, "line", "lines")}${shown < count ? `, of which the first ${shown} are` : ""}:`,
  quoted: ({ line, text }: Source) => `line ${line}: ${excerpt(text)}`,
  unknownCommand: (name: string, commands: readonly string[]) =>
    `“${excerpt(name)}” is not a command. Use ${list("en", commands, "disjunction")}.`,
  unknownFlag: (flag: string, flags: readonly string[]) =>
    `${excerpt(flag)} is not a flag of this command. It takes ${list("en", flags)}.`,
  needsValue: (flag: string) => `${flag} needs a value. --help tells what it takes.`,
  takesNoValue: (flag: string) => `${flag} takes no value.`,
  extraArgument: (value: string) => `“${excerpt(value)}” is one argument too many. --help shows the usage.`,
  notACount: (flag: string, value: string, max?: bigint) =>
    `“${excerpt(value)}” won't do for ${flag}. Use a whole number from 0${max === undefined ? " up" : ` to ${max}`}.`,
  twoDiskCounts: (argument: string, flag: string) =>
    `DISKS is ${excerpt(argument)} but --disks is ${excerpt(flag)}. Give only one of them.`,
  needsDisks: "How many disks? Give a count, as in: hanoi solve 3",
  askDisks: "How many disks? ",
  askToFlood: (count: bigint) => `That is ${moves(count)}. Print them all? [y/N] `,
  building: (fraction: number) => `Building the distance table: ${percent("en", fraction)}`,
  serving: "Hanoi is running. Press Ctrl+C to stop.",
  shared: "On another computer of the same network, type an address above into a browser.",
  unknownHost: (host: string) =>
    `“${excerpt(host)}” is not an address of this computer. Give one that is, or --host 0.0.0.0 for all of them.`,
  portInUse: (port: number) =>
    `Port ${port} is in use. Choose another with --port N, or any free one with --port 0.`,
  cannotServe: (port: number, cause: string) => `Could not serve on port ${port}: ${cause}`,
  cannotOpen: "Could not open a browser. Open the address yourself.",
  failed: (cause: string) => `Could not finish: ${cause}`,
};

export type TerminalText = typeof terminal;
