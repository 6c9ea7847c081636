import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../dist/cli/hanoi.js", import.meta.url));

// Loaded into the child, which reports its own peak memory on a spare descriptor.
const REPORT_MEMORY = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs `node ...args`, and returns its wall time and peak resident memory. */
export function measureNode(args, { stdout = "ignore", status = 0 } = {}) {
  const began = performance.now();
  const run = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
    stdio: ["ignore", stdout, "pipe", "pipe"],
    maxBuffer: 2 ** 30,
  });
  const ms = performance.now() - began;
  if (run.status !== status)
    throw new Error(`node ${args.join(" ")} exited with ${run.status}: ${run.stderr}`);
  return { ms, megabytes: (Number(run.output[3]) * 1024) / 1e6 };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
