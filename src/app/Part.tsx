import { useEffect, useState, type ComponentType, type ReactNode } from "react";
import { getState, type DialogName, type Panel } from "../store/state";
import { languageOf, loadText, useText } from "../store/text";
import { Button } from "../ui/Button";
import styles from "./App.module.css";

type PartName = Panel | DialogName;

const PARTS: Record<PartName, () => Promise<{ default: ComponentType }>> = {
  moves: () => import("../features/moves/MovesPanel"),
  recursion: () => import("../features/recursion/RecursionPanel"),
  map: () => import("../features/map/MapPanel"),
  check: () => import("../features/check/CheckPanel"),
  puzzle: () => import("../features/puzzle/PuzzleForm"),
  records: () => import("../features/records/Records"),
  settings: () => import("../features/settings/SettingsForm"),
  keys: () => import("../features/shortcuts/KeyList"),
};

const loaded: Partial<Record<PartName, ComponentType>> = {};

// Vite asks for a part's style sheet only once, so one that failed is asked for again here.
const failedSheets: HTMLLinkElement[] = [];
document.head.addEventListener(
  "error",
  ({ target }) =>
    target instanceof HTMLLinkElement && target.rel === "stylesheet" && failedSheets.push(target),
  true,
);

async function load(name: PartName): Promise<void> {
  for (const link of failedSheets.splice(0)) link.replaceWith(link.cloneNode());
  const text = loadText(languageOf(getState().settings), name === "check" ? ["panels", "check"] : ["panels"]);
  const [module] = await Promise.all([PARTS[name](), text]);
  loaded[name] = module.default;
}

/** A panel or a dialog, downloaded on first use. `React.lazy` would remember a failure for good. */
export function Part({ name }: { name: PartName }): ReactNode {
  const text = useText("game");
  const [status, setStatus] = useState<"loading" | "failed" | "ready">(loaded[name] ? "ready" : "loading");
  useEffect(() => {
    if (status !== "loading") return;
    load(name).then(
      () => setStatus("ready"),
      () => setStatus("failed"),
    );
  }, [name, status]);

  const Content = loaded[name];
  if (Content && status === "ready") return <Content />;
  return (
    <div className={styles.notice}>
      <p role="alert">{status === "failed" && text.loadFailed}</p>
      {status === "failed" ? (
        <Button look="outline" label={text.tryAgain} onClick={() => setStatus("loading")} />
      ) : (
        text.loading
      )}
    </div>
  );
}
