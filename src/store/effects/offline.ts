import { registerSW } from "virtual:pwa-register";
import { useUpdate } from "../update";

async function offerUpdate(install: () => void): Promise<void> {
  // The plugin takes the very first version for an update, if the page before a reload began to install it.
  const { waiting } = await navigator.serviceWorker.ready;
  if (!waiting) return;
  useUpdate.setState({ install });
  // The plugin would not reload a page that began with no service worker, as a first visit does.
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
}

/** A new version waits until the player asks for it, so a running page never loses its files. */
export function keepOffline(): void {
  const install = registerSW({
    onNeedRefresh: () => void offerUpdate(() => void install()),
    onNeedReload: () => undefined,
  });
}
