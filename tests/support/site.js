import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const WEB = fileURLToPath(new URL("../../dist/web", import.meta.url));
export const ONE_FILE = new URL("../../dist/hanoi.html", import.meta.url).href;

/** Every test runs under a sub-path, since a site that works there works at the root too. */
const SUB_PATH = "/class/7b/";

export async function serveSite(folder = WEB) {
  // Without an ETag sirv says `no-store`, and Chromium may then keep a page out of its back/forward cache.
  const files = sirv(folder, { dev: true, etag: true });
  const requests = [];
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    requests.push(request.url);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
