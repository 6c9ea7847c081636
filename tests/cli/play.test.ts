import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pyodide from "pyodide/package.json";
import { expect, onTestFinished, test } from "vitest";
import { originsOf } from "../../src/cli/origins";
import { COMMAND, ENGLISH, hanoi, ROOT } from "./hanoi";

async function serve(command, ...flags) {
  const server = spawn(process.execPath, [command, "--port", "0", "--no-open", ...flags], { env: ENGLISH });
  onTestFinished(() => server.kill());
  const [printed] = await once(server.stdout, "data");
  return new URL(String(printed).trim());
}

test("play serves the game on loopback, and a second one is told that the port is in use", async () => {
  const address = await serve(COMMAND);
  expect(address.hostname).toBe("127.0.0.1");
  expect(await (await fetch(address)).text()).toContain("<title>Tower of Hanoi</title>");
  const second = hanoi(`play --port ${address.port} --no-open`);
  expect(second).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/in use/) });
});

test("no request ends the server", async () => {
  const address = await serve(COMMAND);
  const statusOf = async (path, headers) => {
    const [response] = await once(get(address, { path, headers }), "response");
    return response.resume().statusCode;
  };
  expect(await statusOf("/", { range: "bytes=5-2" })).toBe(416);
  expect(await statusOf("/", { range: "bytes=2-5" })).toBe(206);
  for (const path of ["/%", "/%00", "/../cli/hanoi.js", "http://[", "/assets/", `/${"a".repeat(5000)}`])
    expect(await statusOf(path)).toBeGreaterThanOrEqual(400);
  expect(await statusOf("/?disks=4")).toBe(200);
});

test("--host serves on that address alone", async () => {
  const address = await serve(COMMAND, "--host", "127.0.0.2");
  expect(address.hostname).toBe("127.0.0.2");
  expect(await (await fetch(address)).text()).toContain("<title>Tower of Hanoi</title>");
  // The same port is still free on the default address.
  expect((await serve(COMMAND, "--port", address.port)).host).toBe(`127.0.0.1:${address.port}`);
});

test("an empty --host is bad usage", () => {
  const result = hanoi(["play", "--host", "", "--no-open"]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("--host needs a value") });
});

test("a server on every address is named by each network's own", () => {
  const lo = [{ address: "127.0.0.1", family: "IPv4", internal: true }];
  const wifi = [
    { address: "192.0.2.7", family: "IPv4", internal: false },
    { address: "fe80::1", family: "IPv6", internal: false },
  ];
  expect(originsOf({ address: "0.0.0.0", port: 80 }, { lo, wifi })).toEqual(["http://192.0.2.7:80"]);
  expect(originsOf({ address: "::", port: 80 }, { lo })).toEqual(["http://127.0.0.1:80"]);
  expect(originsOf({ address: "::1", port: 80 }, { lo, wifi })).toEqual(["http://[::1]:80"]);
});

test("installed from its tarball, the command solves and serves", { timeout: 180_000 }, async () => {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-pack-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const npm = (cwd, ...args) =>
    execFileSync("npm", args, { cwd, encoding: "utf8", shell: process.platform === "win32" });
  const tarball = npm(ROOT, "pack", "--silent", "--ignore-scripts", "--pack-destination", folder)
    .trim()
    .split("\n")
    .at(-1);
  writeFileSync(join(folder, "package.json"), "{}");
  npm(folder, "install", "--prefer-offline", "--no-audit", `./${tarball}`);

  expect(npm(folder, "exec", "--offline", "--", "hanoi", "solve", "3", "--count")).toBe("7\n");
  const address = await serve(join(folder, "node_modules/hanoi/dist/cli/hanoi.js"));
  const [, script] = /src="(.*?)"/.exec(await (await fetch(address)).text());
  expect((await fetch(new URL(script, address))).status).toBe(200);
  const python = await fetch(new URL(`python/${pyodide.version}/pyodide.asm.wasm`, address));
  expect(WebAssembly.validate(await python.arrayBuffer())).toBe(true);
});
