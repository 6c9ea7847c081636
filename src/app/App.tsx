import type { ReactNode } from "react";
import { Board } from "../features/board/Board";
import { Clear } from "../features/clear/Clear";
import { MessageLine } from "../features/message/MessageLine";
import { Score } from "../features/score/Score";
import { Status } from "../features/status/Status";
import { Toolbar } from "../features/toolbar/Toolbar";
import { clearShown } from "../state/derived";
import { useStore } from "../store/store";
import styles from "./App.module.css";
import { Explorer } from "./Explorer";
import { ErrorBoundary } from "./Failure";
import { UpdateOffer } from "./UpdateOffer";

/** What stands above the board: the score or the clear, one sentence, and the ways to another game. */
function Guide(): ReactNode {
  const result = useStore(clearShown);
  return (
    <div className={styles.guide}>
      {result ? (
        <Clear score={result}>
          <Score final />
        </Clear>
      ) : (
        <Score />
      )}
      <MessageLine />
      {!result && <Status />}
    </div>
  );
}

function Window(): ReactNode {
  const sheetOpen = useStore((state) => state.sheetOpen);
  const panelOpen = useStore((state) => state.panel !== undefined);
  return (
    <div className={styles.window} data-sheet={sheetOpen} data-panel-open={panelOpen}>
      <Toolbar />
      <main className={styles.stage}>
        <Board above={<Guide />} />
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
