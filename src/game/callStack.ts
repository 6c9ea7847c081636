import type { Call } from "./recursion";

/** Where the textbook program can stand. At `entry`, the whole call is still to come. */
export type Line = "entry" | "base-case" | "first-call" | "print" | "second-call";

export interface Frame {
  readonly call: Call;
  readonly line: Line;
}

/** The calls under way, outermost first. The last one's line runs next. Empty once the program has ended. */
export type Stack = readonly Frame[];

export function callCost(disks: number): bigint {
  return 2n ** BigInt(disks) - 1n;
}

export function subcalls({ disks, from, to, via, offset }: Call): [first: Call, second: Call] {
  return [
    { disks: disks - 1, from, to: via, via: to, offset },
    { disks: disks - 1, from: via, to, via: from, offset: offset + callCost(disks - 1) + 1n },
  ];
}

/** How many moves the program has made when it stands at this stack. */
export function movesMade(root: Call, stack: Stack): bigint {
  const frame = stack.at(-1);
  if (!frame) return callCost(root.disks);
  const { call, line } = frame;
  if (line !== "print" && line !== "second-call") return call.offset;
  return call.offset + callCost(call.disks - 1) + (line === "print" ? 0n : 1n);
}

/** After `done` moves. It enters no call that has yet to move a disk, so it gives none of them away. */
export function stackAfter(call: Call, done: bigint): Stack {
  if (done >= call.offset + callCost(call.disks)) return [];
  const [first, second] = subcalls(call);
  if (done === second.offset - 1n) return [{ call, line: "print" }];
  const [line, inner] =
    done < second.offset ? (["first-call", first] as const) : (["second-call", second] as const);
  return [{ call, line }, ...(done > inner.offset ? stackAfter(inner, done) : [])];
}

/** At the entry of `wanted`, which is `call` or lies inside it. */
export function stackAtEntry(call: Call, wanted: Call): Stack {
  if (call.disks === wanted.disks) return [{ call, line: "entry" }];
  const [first, second] = subcalls(call);
  return wanted.offset < second.offset
    ? [{ call, line: "first-call" }, ...stackAtEntry(first, wanted)]
    : [{ call, line: "second-call" }, ...stackAtEntry(second, wanted)];
}

/** Runs the next line whole, and returns from every call that it ends. */
export function stepOver(stack: Stack): Stack {
  const [frame, callers] = [stack.at(-1), stack.slice(0, -1)];
  if (frame?.line === "first-call") return [...callers, { ...frame, line: "print" }];
  if (frame?.line === "print") return [...callers, { ...frame, line: "second-call" }];
  return frame ? stepOver(callers) : [];
}

function entered(call: Call): Frame {
  return { call, line: call.disks === 0 ? "base-case" : "first-call" };
}

/** Goes inside the call that the next line makes. A line that makes none is simply run. */
export function stepInto(stack: Stack): Stack {
  const frame = stack.at(-1);
  switch (frame?.line) {
    case "entry":
      return stack.with(-1, entered(frame.call));
    case "first-call":
      return [...stack, entered(subcalls(frame.call)[0])];
    case "second-call":
      return [...stack, entered(subcalls(frame.call)[1])];
    default:
      return stepOver(stack);
  }
}
