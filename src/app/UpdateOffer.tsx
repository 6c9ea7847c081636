import type { ReactNode } from "react";
import { useText } from "../store/text";
import { useUpdate } from "../store/update";
import { Button } from "../ui/Button";
import { thenFocusBoard } from "../ui/focus";
import styles from "./Explorer.module.css";

export function UpdateOffer(): ReactNode {
  const text = useText("app").update;
  const { install } = useUpdate();
  return (
    install && (
      <div className={styles.update} role="alert">
        {text.ready}
        <Button look="outline" label={text.install} onClick={install} />
        <Button label={text.later} onClick={thenFocusBoard(() => useUpdate.setState({}, true))} />
      </div>
    )
  );
}
