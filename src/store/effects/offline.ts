import { create } from "zustand";

/** Whether a newer version has been downloaded since this page loaded. */
export const useUpdateReady = create(() => false);

export function keepOffline(): void {
  // Plain HTTP and private windows have no service workers. The game then simply needs its server.
  if (!("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    useUpdateReady.setState(controlled, true);
    controlled = true;
  });
  workers.register("offline.js").catch(() => undefined);
}
