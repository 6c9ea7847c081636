import { registerSW } from "virtual:pwa-register";
import { afterEach, expect, test, vi } from "vitest";
import { keepOffline } from "../../../src/store/effects/offline";
import { useUpdate } from "../../../src/store/update";

vi.mock("virtual:pwa-register", () => ({ registerSW: vi.fn() }));
afterEach(() => vi.unstubAllGlobals());

test.each([
  ["the first version", null, false],
  ["a version that waits", {}, true],
])("only an update is offered, and may reload the page: %s", async (_, waiting, isOffered) => {
  const serviceWorker = Object.assign(new EventTarget(), { ready: Promise.resolve({ waiting }) });
  vi.stubGlobal("navigator", { serviceWorker });
  vi.stubGlobal("location", { reload: vi.fn() });
  useUpdate.setState({ install: undefined });
  keepOffline();
  registerSW.mock.lastCall[0].onNeedRefresh();
  await serviceWorker.ready;
  serviceWorker.dispatchEvent(new Event("controllerchange"));
  expect(useUpdate.getState().install !== undefined).toBe(isOffered);
  expect(location.reload).toHaveBeenCalledTimes(Number(isOffered));
});
