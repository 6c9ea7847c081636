import { FolderOpen, Link } from "lucide-react";
import type { ReactNode } from "react";
import { taskIn } from "../../store/marking/store";
import { addressOf, copy } from "../../store/sharing";
import { dispatch, getState } from "../../store/store";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import layout from "../../ui/layout.module.css";
import styles from "./Code.module.css";
import { useCodeText } from "./text";
import { openChosen } from "./uploads";

async function copyHomeworkLink(): Promise<void> {
  const state = getState();
  const link = addressOf({ puzzle: taskIn(state).puzzle }, { ...state.linkSettings, panel: "code" });
  dispatch({ kind: "say", message: await copy(link) });
}

/** All that a teacher needs to know, in the order of the work. */
export function Teaching(): ReactNode {
  const text = useCodeText().teaching;
  return (
    <section className={styles.teaching}>
      <h3>{text.title}</h3>
      <p className={layout.note}>{text.steps}</p>
      <div className={layout.buttons}>
        <Button look="outline" icon={Link} label={text.copyLink} onClick={() => void copyHomeworkLink()} />
        <FileButton icon={FolderOpen} label={text.folder} folder onChoose={openChosen} />
      </div>
    </section>
  );
}
