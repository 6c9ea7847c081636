import { CalendarDays, ChevronDown, LayoutGrid } from "lucide-react";
import type { ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import { fullNameOf, nameOnBoard } from "../../i18n/subject";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import styles from "./Toolbar.module.css";

/** Names what is being played. A narrow toolbar shows only the first half of the name. */
export function PuzzlesButton(): ReactNode {
  const [text, names] = [useText("toolbar"), useText("names")];
  const daily = useStore(({ game }) => game.daily);
  const [short, detail] = useStore(useShallow((state) => nameOnBoard(state, names)));
  const fullName = useStore(({ mode, game }) => (mode.kind === "watching" ? short : fullNameOf(game, names)));
  return (
    <Button
      className={styles.puzzles}
      look="outline"
      icon={daily ? CalendarDays : LayoutGrid}
      label={short}
      aria-label={text.puzzles(fullName)}
      aria-haspopup="dialog"
      onClick={() => dispatch({ kind: "dialog", dialog: "puzzles" })}
    >
      {detail && <span className={styles.detail}> · {detail}</span>}
      <ChevronDown size={15} />
    </Button>
  );
}
