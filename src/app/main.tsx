import "../ui/base.css";
import "../ui/tokens.css";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { listenForShortcuts } from "../features/shortcuts/shortcuts";
import { afterPaint } from "../store/afterPaint";
import { followLanguage, loadFirstWords } from "../store/effects/language";
import { start } from "../store/start";
import { followWindowSize } from "../ui/media";
import { App } from "./App";

const root = createRoot(document.body.appendChild(document.createElement("div")));

/** All that a first move does not need. */
async function addControls(): Promise<void> {
  const [controls] = await Promise.all([import("./controls"), followLanguage()]);
  controls.startEffects();
  root.render(<App controls={controls} />);
}

async function showBoard(): Promise<void> {
  followWindowSize();
  start();
  await loadFirstWords();
  flushSync(() => root.render(<App />));
  listenForShortcuts();
}

void showBoard().then(() => afterPaint(() => void addControls().catch(() => root.render(<App failed />))));
