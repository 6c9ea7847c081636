import { lazy, Suspense, useDeferredValue, type ComponentType, type ReactNode } from "react";
import { Rail } from "../features/rail/Rail";
import { Timeline } from "../features/timeline/Timeline";
import type { Panel } from "../game/settings";
import { needsTimeline } from "../state/queries";
import type { DialogName } from "../state/state";
import { dispatch, useStore } from "../store/store";
import { useText } from "../store/text";
import { Dialog } from "../ui/Dialog";
import { useCompact } from "../ui/media";
import styles from "./Explorer.module.css";
import { ErrorBoundary, LoadError } from "./Failure";

function onFirstUse(load: () => Promise<{ default: ComponentType }>): ComponentType {
  return lazy(() => load().catch((cause: unknown) => Promise.reject(new LoadError(String(cause)))));
}

const PARTS: Record<Panel | DialogName, ComponentType> = {
  moves: onFirstUse(() => import("../features/moves/MovesPanel")),
  recursion: onFirstUse(() => import("../features/recursion/RecursionPanel")),
  map: onFirstUse(() => import("../features/map/MapPanel")),
  code:
    import.meta.env.MODE === "one-file" ? () => null : onFirstUse(() => import("../features/code/CodePanel")),
  check: onFirstUse(() => import("../features/check/CheckPanel")),
  puzzles: onFirstUse(() => import("../features/puzzles/Puzzles")),
  maker: onFirstUse(() => import("../features/maker/PuzzleForm")),
  records: onFirstUse(() => import("../features/records/Records")),
  settings: onFirstUse(() => import("../features/settings/SettingsForm")),
  keys: onFirstUse(() => import("../features/shortcuts/KeyList")),
};

function Part({ name }: { name: Panel | DialogName }): ReactNode {
  const text = useText("app");
  // React would hold a Suspense fallback for 300 ms. A deferred render shows the part as soon as it is there.
  const wanted = useDeferredValue(true, false);
  const Content = PARTS[name];
  return (
    <ErrorBoundary>
      <Suspense>{wanted ? <Content /> : <p className={styles.loading}>{text.loading}</p>}</Suspense>
    </ErrorBoundary>
  );
}

function SidePanel(): ReactNode {
  const names = useText("app").panels;
  const panel = useStore((state) => state.panel);
  return (
    panel && (
      <aside
        className={styles.panel}
        aria-labelledby={`tab-${panel}`}
        data-panel={panel}
        // A move starts the clock, and going back to a program stops it again.
        onFocus={() => panel === "code" && dispatch({ kind: "panel", panel })}
      >
        <div key={panel} id="panel" role="tabpanel" aria-labelledby={`tab-${panel}`} tabIndex={0}>
          <h2>{names[panel]}</h2>
          <Part name={panel} />
        </div>
      </aside>
    )
  );
}

function OpenDialog(): ReactNode {
  const text = useText("app");
  const dialog = useStore((state) => state.dialog);
  return (
    dialog &&
    dialog !== "menu" && (
      <Dialog
        key={dialog}
        title={text.dialogs[dialog]}
        closeLabel={text.close}
        onClose={() => dispatch({ kind: "dialog" })}
      >
        <Part name={dialog} />
      </Dialog>
    )
  );
}

/** All that is one click away from the game. */
export function Explorer(): ReactNode {
  // In a small window the timeline is part of the sheet.
  const compact = useCompact();
  const hasTimeline = useStore((state) => (compact ? state.sheetOpen : needsTimeline(state)));
  return (
    <>
      <Rail />
      <SidePanel />
      {hasTimeline && <Timeline />}
      <OpenDialog />
    </>
  );
}
