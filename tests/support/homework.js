// Programs as students write them.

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
