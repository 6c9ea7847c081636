import { create } from "zustand";
import { getState, useStore } from "../store/state";
import { languageOf } from "../store/text";
import { LANGUAGES_CACHE, type OfflineRequest } from "../workers/offlineProtocol";

/** The downloads for offline use wait until the first screen is up. */
const DELAY_MS = 300;

/** The service worker of a new version, while it is on offer. */
export const useUpdate = create<{ worker?: ServiceWorker }>(() => ({}));

function ask(worker: ServiceWorker | null, request: OfflineRequest): void {
  worker?.postMessage(request);
}

async function register(): Promise<void> {
  const languages = await caches.open(LANGUAGES_CACHE);
  await languages.put(`lang-${languageOf(getState().settings)}`, new Response());
  const registration = await navigator.serviceWorker.register("offline.js");
  for (const worker of [registration.active, registration.waiting, registration.installing])
    ask(worker, "fill");

  function offer(): void {
    const { active, waiting, installing } = registration;
    if (active && waiting) useUpdate.setState({ worker: waiting });
    if (installing) installing.onstatechange = offer;
  }
  registration.onupdatefound = offer;
  offer();
}

export function keepOffline(): void {
  // Plain HTTP and private windows have no service workers. The game then simply needs its server.
  const attempt = (): void => void register().catch(() => undefined);
  setTimeout(attempt, DELAY_MS);
  useStore.subscribe(({ settings }, before) => {
    if (settings.lang !== before.settings.lang) attempt();
  });
}

/** Only the tab that asks reloads, and its game is saved. */
export function installUpdate(worker: ServiceWorker): void {
  // Another tab may have let the worker take over already.
  if (worker.state !== "installed") return location.reload();
  worker.addEventListener("statechange", () => location.reload(), { once: true });
  ask(worker, "activate");
}
