import { CalendarDays, ChevronDown, LayoutGrid } from "lucide-react";
import type { ReactNode } from "react";
import { levelOf } from "../../game/levels";
import type { Catalog } from "../../i18n/load";
import { fullNameOf } from "../../i18n/subject";
import { isOnFirstPuzzle } from "../../state/queries";
import type { State } from "../../state/state";
import { useDone } from "../../store/done";
import { dispatch, useStore } from "../../store/store";
import { useCatalog } from "../../store/text";
import { useToday } from "../../store/today";
import { Button } from "../../ui/Button";
import styles from "./Toolbar.module.css";

/** The stepper beside it tells the disks. A first visit is to level 2, which would read as if one had been skipped. */
function shortName(state: State, { names, toolbar }: Catalog): string {
  const { mode, game } = state;
  if (mode.kind === "watching") return names.watched[mode.source];
  if (game.daily) return names.dayInBrief(game.daily);
  const level = levelOf(game);
  if (!level) return names.rules[game.puzzle.rules];
  return level === 2 && isOnFirstPuzzle(state) ? toolbar.levels : names.level(level);
}

/** Names what is being played, and opens the rest. */
export function PuzzlesButton(): ReactNode {
  const catalog = useCatalog();
  const daily = useStore(({ game }) => game.daily);
  const name = useStore((state) => shortName(state, catalog));
  const fullName = useStore(({ mode, game }) =>
    mode.kind === "watching" ? name : fullNameOf(game, catalog.names),
  );
  const { today, isDone } = useToday();
  const hasCleared = useDone((ids) => ids.size > 0);
  return (
    <Button
      className={styles.puzzles}
      look="outline"
      icon={daily ? CalendarDays : LayoutGrid}
      label={name}
      aria-label={catalog.toolbar.puzzles(fullName)}
      aria-haspopup="dialog"
      data-waiting={hasCleared && !isDone && daily !== today}
      onClick={() => dispatch({ kind: "dialog", dialog: "puzzles" })}
    >
      <ChevronDown size={16} />
    </Button>
  );
}
