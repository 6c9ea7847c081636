import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { parseCountBetween } from "../formats/notation";
import type { TerminalText } from "../i18n/terminal";
import { UsageError, type Command } from "./command";
import { errorCode, print } from "./terminal";

/** A browser keeps saves by address, so the default port stays the same from run to run. */
const DEFAULT_PORT = 8064;
const MAX_PORT = 65535;
const LOOPBACK = "127.0.0.1";
const SITE = fileURLToPath(new URL("../web", import.meta.url));

async function serve(port: number, text: TerminalText): Promise<Server> {
  const { default: sirv } = await import("sirv");
  // In `dev` mode sirv reads the folder on each request, so a rebuild needs no restart.
  const server = createServer(sirv(SITE, { dev: true, etag: true }));
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return server;
  } catch (error) {
    const code = errorCode(error);
    throw new UsageError(code === "EADDRINUSE" ? text.portInUse(port) : text.cannotServe(port, String(code)));
  }
}

export const play: Command = {
  flags: { port: { type: "string" }, "no-open": { type: "boolean" } },
  maxPositionals: 0,
  help: ({ text }) => [text.playHelp],

  async run({ values, switches, language, text }) {
    const typed = values.port ?? String(DEFAULT_PORT);
    const port = parseCountBetween(typed, 0, MAX_PORT);
    if (port === undefined) throw new UsageError(text.notACount("--port", typed, BigInt(MAX_PORT)));
    const server = await serve(port, text);
    const query = values.lang === undefined ? "" : `?lang=${language}`;
    const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${query}`;
    await print([`${address}\n`]);
    console.error(text.serving);
    if (!switches.has("no-open")) {
      const { default: open } = await import("open");
      await open(address).catch(() => console.error(text.cannotOpen));
    }
    return 0;
  },
};
