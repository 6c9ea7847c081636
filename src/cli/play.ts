import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { at } from "../engine/position";
import { parseCountBetween } from "../formats/notation";
import type { TerminalText } from "../i18n/terminal";
import { UsageError, type Command } from "./command";
import { originsOf } from "./origins";
import { errorCode, print } from "./terminal";

/** A browser keeps saves by address, so the default port stays the same from run to run. */
const DEFAULT_PORT = 8064;
const MAX_PORT = 65535;
const LOOPBACK = "127.0.0.1";
const LOOPBACK_LINK = /^http:\/\/(?:127\.|\[::1\])/;
const NOT_OUR_ADDRESS = ["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN", "EINVAL"];
const SITE = fileURLToPath(new URL("../web", import.meta.url));

async function serve(host: string, port: number, text: TerminalText): Promise<Server> {
  const { default: send } = await import("send");
  // `send` answers a bad range, a bad path or a failed read with an error of its own, and never throws.
  const server = createServer((request, response) => {
    const [path = "/"] = (request.url ?? "").split("?");
    send(request, path, { root: SITE }).pipe(response);
  });
  try {
    await once(server.listen(port, host), "listening");
    return server;
  } catch (error) {
    const code = String(errorCode(error));
    if (NOT_OUR_ADDRESS.includes(code)) throw new UsageError(text.unknownHost(host));
    throw new UsageError(code === "EADDRINUSE" ? text.portInUse(port) : text.cannotServe(port, code));
  }
}

export const play: Command = {
  flags: { host: { type: "string" }, port: { type: "string" }, "no-open": { type: "boolean" } },
  maxPositionals: 0,
  help: ({ text }) => [text.playHelp],

  async run({ values, switches, language, text }) {
    const typed = values.port ?? String(DEFAULT_PORT);
    const port = parseCountBetween(typed, 0, MAX_PORT);
    if (port === undefined) throw new UsageError(text.notACount("--port", typed, BigInt(MAX_PORT)));
    const host = (values.host ?? LOOPBACK).trim();
    // Node takes an empty host for every address, and an unset shell variable must not open the server so.
    if (host === "") throw new UsageError(text.needsValue("--host"));
    const server = await serve(host, port, text);
    const query = values.lang === undefined ? "" : `?lang=${language}`;
    const links = originsOf(server.address() as AddressInfo).map((origin) => `${origin}/${query}`);
    await print([`${links.join("\n")}\n`]);
    if (!links.some((link) => LOOPBACK_LINK.test(link))) console.error(text.shared);
    console.error(text.serving);
    if (!switches.has("no-open")) {
      const { default: open } = await import("open");
      await open(at(links, 0)).catch(() => console.error(text.cannotOpen));
    }
    return 0;
  },
};
