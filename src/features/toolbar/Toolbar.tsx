import type { ReactNode } from "react";
import { useText } from "../../store/text";
import { Actions } from "./Actions";
import { DiskCount } from "./DiskCount";
import { Menu } from "./Menu";
import { PuzzlesButton } from "./PuzzlesButton";
import { Today } from "./Today";
import styles from "./Toolbar.module.css";

export function Toolbar(): ReactNode {
  const text = useText("app");
  return (
    <header className={styles.toolbar}>
      <h1 className={styles.brand}>{text.name}</h1>
      <PuzzlesButton />
      <DiskCount />
      <Today />
      <Actions />
      <Menu />
    </header>
  );
}
