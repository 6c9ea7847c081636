import { registerSW } from "virtual:pwa-register";
import { useUpdate } from "../update";

const reload = (): void => location.reload();

/** A new version waits until the player asks for it, so a running page never loses its files. */
export function keepOffline(): void {
  const install = registerSW({
    onNeedRefresh() {
      useUpdate.setState({ install: () => void install() });
      // The plugin would not reload a page that began with no service worker, as a first visit does.
      navigator.serviceWorker.addEventListener("controllerchange", reload);
    },
    onNeedReload: () => undefined,
  });
}
