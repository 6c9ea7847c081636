import { LANGUAGES_CACHE, type OfflineRequest } from "./offlineProtocol";

// Workbox precaches a fixed list, and this one depends on the languages in use.
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const FILES = self.__WB_MANIFEST;
const PAGE = "index.html";
const { scope } = self.registration;
/** Copies under other sub-paths share this origin's caches. */
const PREFIX = `hanoi ${scope} `;
/** The page names every other file by its hash, so its revision is the version. */
const CACHE = PREFIX + FILES.map(({ revision }) => revision).join("");

async function fill(): Promise<void> {
  const [cache, languages] = await Promise.all([caches.open(CACHE), caches.open(LANGUAGES_CACHE)]);
  await Promise.all(
    FILES.map(async ({ url, revision }) => {
      const language = /lang-\w+/.exec(url)?.[0];
      if ((language && !(await languages.match(language))) || (await cache.match(url))) return;
      // A file with no hash in its name may be stale in the HTTP cache.
      const response = await fetch(url, { cache: revision ? "no-cache" : "default" });
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      // A copy, since a redirected response may not answer a navigation.
      await cache.put(url, new Response(response.body, response));
    }),
  );
}

/** The version before this one stays, for tabs that still run it. */
async function dropOldVersions(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const isPage = [scope, scope + PAGE].includes(request.url.replace(/[?#].*/, ""));
  const wanted = isPage ? PAGE : request;
  const cached =
    (await caches.match(wanted, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(wanted, { ignoreVary: true }));
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) =>
  event.waitUntil(dropOldVersions().then(() => self.clients.claim())),
);
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
self.addEventListener("message", (event) =>
  event.waitUntil((event.data as OfflineRequest) === "activate" ? self.skipWaiting() : fill()),
);
