import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const COMMAND = fileURLToPath(new URL("../../dist/cli/hanoi.js", import.meta.url));
export const ENGLISH = { ...process.env, LC_ALL: "en_US.UTF-8" };

/** Runs the built command; `words` is a list, or a string to split at spaces. */
export function hanoi(words, options = {}) {
  const args = Array.isArray(words) ? words : words.split(" ");
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: "utf8",
    env: ENGLISH,
    maxBuffer: 2 ** 26,
    ...options,
  });
  return { status, stdout, stderr };
}
