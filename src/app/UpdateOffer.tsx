import type { ReactNode } from "react";
import { useUpdateReady } from "../store/effects/offline";
import { useText } from "../store/text";
import { Button } from "../ui/Button";
import { thenFocusBoard } from "../ui/focus";
import styles from "./Explorer.module.css";

export function UpdateOffer(): ReactNode {
  const text = useText("app").update;
  return (
    useUpdateReady() && (
      <div className={styles.update} role="alert">
        {text.ready}
        <Button look="outline" label={text.install} onClick={() => location.reload()} />
        <Button label={text.later} onClick={thenFocusBoard(() => useUpdateReady.setState(false, true))} />
      </div>
    )
  );
}
