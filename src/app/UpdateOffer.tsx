import type { ReactNode } from "react";
import { useText } from "../store/text";
import { Button } from "../ui/Button";
import { thenFocusBoard } from "../ui/focus";
import styles from "./App.module.css";
import { installUpdate, useUpdate } from "./offline";

export function UpdateOffer(): ReactNode {
  const text = useText("game").update;
  const worker = useUpdate((update) => update.worker);
  return (
    worker && (
      <div className={styles.update} role="alert">
        {text.ready}
        <Button look="primary" label={text.install} onClick={() => installUpdate(worker)} />
        <Button
          label={text.later}
          onClick={thenFocusBoard(() => useUpdate.setState({ worker: undefined }))}
        />
      </div>
    )
  );
}
