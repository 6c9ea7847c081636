import { isIPv6, type AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** What to type into a browser. A server on every address has one for each network, or else only loopback. */
export function originsOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): string[] {
  const origin = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  if (!EVERY_ADDRESS.includes(address)) return [origin(address)];
  const all = Object.values(interfaces).flatMap((addresses = []) => addresses);
  const outward = all.filter(({ family, internal }) => family === "IPv4" && !internal);
  return outward.length > 0 ? outward.map((network) => origin(network.address)) : [origin("127.0.0.1")];
}
