import type { ReactNode } from "react";
import { Board } from "../features/board/Board";
import { ClearCard } from "../features/clear/ClearCard";
import { Counters } from "../features/counters/Counters";
import { MessageLine } from "../features/message/MessageLine";
import { Status } from "../features/status/Status";
import { Toolbar } from "../features/toolbar/Toolbar";
import { useStore } from "../store/store";
import styles from "./App.module.css";
import { Explorer } from "./Explorer";
import { ErrorBoundary } from "./Failure";
import { UpdateOffer } from "./UpdateOffer";

function Window(): ReactNode {
  const sheetOpen = useStore((state) => state.sheetOpen);
  return (
    <div className={styles.window} data-sheet={sheetOpen}>
      <Toolbar />
      <main className={styles.stage}>
        <Counters />
        <div className={styles.guide}>
          <MessageLine />
          <Status />
        </div>
        <Board />
        <ClearCard />
        <UpdateOffer />
      </main>
      <Explorer />
    </div>
  );
}

export function App(): ReactNode {
  return (
    <ErrorBoundary>
      <Window />
    </ErrorBoundary>
  );
}
