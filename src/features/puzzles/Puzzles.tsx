import { SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { dispatch } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { Daily } from "./Daily";
import { Levels, StarTotal } from "./Levels";
import styles from "./Puzzles.module.css";
import { Unfinished } from "./Unfinished";

export default function Puzzles(): ReactNode {
  const text = useText("app");
  return (
    <div className={styles.puzzles}>
      <Daily />
      <Unfinished />
      <Levels />
      <div className={styles.foot}>
        <Button
          look="outline"
          icon={SlidersHorizontal}
          label={text.dialogs.maker}
          onClick={() => dispatch({ kind: "dialog", dialog: "maker" })}
        />
        <StarTotal />
      </div>
    </div>
  );
}
