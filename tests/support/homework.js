// Programs as students write them.

import { strToU8, zipSync } from "fflate";

export const RIGHT = `def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(source, "->", target)
    hanoi(n - 1, spare, target, source)

hanoi(int(input()), "A", "C", "B")`;

/** Its third move is illegal. */
export const SLIPPED = RIGHT.replace("spare, target, source", "target, spare, source");

export const NO_BASE_CASE = RIGHT.replace("    if n == 0:\n        return\n", "");

export const ENDLESS = `print("A -> C")
def wait(n):
    while n > 0:
        pass
wait(1)`;

export const FLOOD = `while True:
    try: print("A -> B\\nB -> A\\n" * 100, end="")
    except: pass`;

/** The right function, with other lines after it. */
export const calling = (main) => RIGHT.replace(/hanoi\(int.*/, main);

/** With no call of it. */
export const FUNCTION = calling("");

export const PLAYS_AGAIN = calling(`while True:
    hanoi(int(input("Disks: ")), "A", "C", "B")
    if input("Again, from A to C? ") == "n":
        break`);

export const asFiles = (programs) =>
  Object.entries(programs).map(([name, source]) => ({
    name,
    mimeType: "text/x-python",
    buffer: Buffer.from(source),
  }));

/** Of paths and their contents, which are texts or other zips. */
export function zipOf(files) {
  const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, one]) => [path, bytesOf(one)]))),
  );
}

export function notebookOf(sources) {
  const cells = sources.map((source) => ({ cell_type: "code", source: source.split(/(?<=\n)/) }));
  return JSON.stringify({ cells: [{ cell_type: "markdown", source: "# Homework" }, ...cells], nbformat: 4 });
}
