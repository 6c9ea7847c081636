import "../ui/base.css";
import "../ui/tokens.css";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { listenForShortcuts } from "../features/shortcuts/shortcuts";
import { LANGUAGES } from "../game/settings";
import { start } from "../store/start";
import { getState } from "../store/state";
import { languageOf, loadText } from "../store/text";
import { App } from "./App";
import { keepOffline } from "./offline";

/** Offline, the wanted language may be missing. Any other is better than a blank page. */
async function loadAnyText(): Promise<void> {
  for (const language of new Set([languageOf(getState().settings), ...LANGUAGES])) {
    try {
      await loadText(language, ["game"]);
      return;
    } catch {
      continue;
    }
  }
  throw new Error("No catalog could be loaded");
}

start();
void loadAnyText().then(() => {
  const root = createRoot(document.body.appendChild(document.createElement("div")));
  flushSync(() => root.render(<App />));
  listenForShortcuts();
  if (import.meta.env.MODE === "production") keepOffline();
});
