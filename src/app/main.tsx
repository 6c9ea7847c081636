import "../ui/base.css";
import "../ui/tokens.css";
import { createRoot } from "react-dom/client";
import { takeDroppedFiles } from "../features/check/dropping";
import { listenForShortcuts } from "../features/shortcuts/shortcuts";
import { followLanguage } from "../store/effects/language";
import { start } from "../store/start";
import { followInput, followWindowSize } from "../ui/media";
import { guardInputs } from "../ui/oneInput";
import { App } from "./App";

/** The newest things that the page relies on. Without them it would draw, and then fail at a press. */
function isSupported(): boolean {
  const styles = ["selector(:has(a))", "color: color-mix(in srgb, red, red)"];
  return "userActivation" in navigator && styles.every((condition) => CSS.supports(condition));
}

function main(): void {
  followWindowSize();
  followInput();
  guardInputs();
  start();
  listenForShortcuts();
  takeDroppedFiles();

  document.getElementById("needs")?.remove();
  const root = createRoot(document.body.appendChild(document.createElement("div")));
  void followLanguage().then(() => root.render(<App />));
}

if (isSupported()) main();
