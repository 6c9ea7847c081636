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

followWindowSize();
followInput();
guardInputs();
start();
listenForShortcuts();
takeDroppedFiles();

const root = createRoot(document.body.appendChild(document.createElement("div")));
void followLanguage().then(() => root.render(<App />));
