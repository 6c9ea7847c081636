import { useEffect, useState, type ReactNode } from "react";
import { Board } from "../features/board/Board";
import { ClearPanel } from "../features/clear/ClearPanel";
import { Counters } from "../features/counters/Counters";
import { MessageLine } from "../features/message/MessageLine";
import { Rail } from "../features/rail/Rail";
import { Timeline } from "../features/timeline/Timeline";
import { Toolbar } from "../features/toolbar/Toolbar";
import { closeDialog } from "../store/panels";
import { useStore } from "../store/state";
import { useText } from "../store/text";
import { afterPaint } from "../store/trailing";
import { Dialog } from "../ui/Dialog";
import styles from "./App.module.css";
import { ErrorBoundary } from "./ErrorBoundary";
import { Part } from "./Part";
import { UpdateOffer } from "./UpdateOffer";

function SidePanel(): ReactNode {
  const names = useText("game").panels;
  const panel = useStore((state) => state.panel);
  return (
    panel && (
      <aside className={styles.panel} aria-labelledby={`tab-${panel}`}>
        <div key={panel} id="panel" role="tabpanel" aria-labelledby={`tab-${panel}`} tabIndex={0}>
          <h2>{names[panel]}</h2>
          <Part name={panel} />
        </div>
      </aside>
    )
  );
}

function OpenDialog(): ReactNode {
  const text = useText("game");
  const dialog = useStore((state) => state.dialog);
  return (
    dialog && (
      <Dialog key={dialog} title={text.dialogs[dialog]} closeLabel={text.close} onClose={closeDialog}>
        <Part name={dialog} />
      </Dialog>
    )
  );
}

function Window({ children }: { children: ReactNode }): ReactNode {
  const sheetOpen = useStore((state) => state.sheetOpen);
  // The game is painted first. The controls around it fill their reserved places a frame later.
  const [painted, setPainted] = useState(false);
  useEffect(() => afterPaint(() => setPainted(true)), []);
  return (
    <div className={styles.window} data-sheet={sheetOpen}>
      {painted && <Toolbar />}
      {children}
      {painted && (
        <>
          <Rail />
          <SidePanel />
          <Timeline />
          <OpenDialog />
        </>
      )}
    </div>
  );
}

export function App(): ReactNode {
  return (
    <ErrorBoundary>
      <Window>
        <main className={styles.stage}>
          <Counters />
          <div className={styles.table}>
            <Board />
            <ClearPanel />
          </div>
          <MessageLine />
          <UpdateOffer />
        </main>
      </Window>
    </ErrorBoundary>
  );
}
