import type { ReactNode } from "react";
import { Board } from "../features/board/Board";
import { Counters } from "../features/counters/Counters";
import { MessageLine } from "../features/message/MessageLine";
import { useStore } from "../store/store";
import styles from "./App.module.css";
import type * as Controls from "./controls";
import { ErrorBoundary, Failure } from "./Failure";

interface AppProps {
  /** They arrive after the board is playable, and fill the places that are kept for them. */
  controls?: typeof Controls;
  failed?: boolean;
}

function Window({ controls, failed }: AppProps): ReactNode {
  const sheetOpen = useStore((state) => state.sheetOpen);
  return (
    <div className={styles.window} data-sheet={sheetOpen}>
      {controls && <controls.Toolbar />}
      {failed && <Failure cause="loading" />}
      <main className={styles.stage}>
        <div>
          <Counters />
        </div>
        <div className={styles.status}>{controls && <controls.Status />}</div>
        <MessageLine />
        <Board DragLayer={controls?.DragLayer} />
        {controls && <controls.Overlays />}
      </main>
      {controls && <controls.Explorer />}
    </div>
  );
}

export function App(props: AppProps): ReactNode {
  return (
    <ErrorBoundary>
      <Window {...props} />
    </ErrorBoundary>
  );
}
