import type { ReactNode } from "react";
import { isSecret } from "../../state/queries";
import { usePartText } from "../../store/partText";
import { useStore } from "../../store/store";
import layout from "../../ui/layout.module.css";
import styles from "./KeyList.module.css";

export default function KeyList(): ReactNode {
  const text = usePartText("keys");
  const secret = useStore(isSecret);
  const enabled = useStore((state) => state.settings.shortcuts);
  const rows = Object.entries(text.rows).filter(([name]) => !secret || name !== "hint");
  return (
    <div className={layout.column}>
      <dl className={styles.keys}>
        {rows.map(([name, { keys, action }]) => (
          <div key={name}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p className={layout.note}>{enabled ? text.on : text.off}</p>
    </div>
  );
}
