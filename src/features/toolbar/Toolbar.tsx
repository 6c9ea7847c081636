import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { setState, useStore } from "../../store/state";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { Actions } from "./Actions";
import { DiskCount } from "./DiskCount";
import { Menu } from "./Menu";
import styles from "./Toolbar.module.css";

export function Toolbar(): ReactNode {
  const text = useText("game");
  const puzzle = useStore((state) => state.game.puzzle);
  return (
    <header className={styles.toolbar}>
      <h1 className={styles.brand}>
        <svg width={24} height={19} aria-hidden>
          <rect data-hue={1} x={7} width={10} height={5} rx={2.5} />
          <rect data-hue={3} x={3.5} y={7} width={17} height={5} rx={2.5} />
          <rect data-hue={4} y={14} width={24} height={5} rx={2.5} />
        </svg>
        <span>{text.name}</span>
      </h1>
      <DiskCount />
      <Button
        className={styles.puzzle}
        look="outline"
        icon={ChevronDown}
        label={text.layout(puzzle)}
        title={text.dialogs.puzzle}
        aria-haspopup="dialog"
        onClick={() => setState({ dialog: "puzzle" })}
      />
      <Actions />
      <Menu />
    </header>
  );
}
