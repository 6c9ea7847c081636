import { FolderOpen, Link } from "lucide-react";
import { useState, type ReactNode } from "react";
import { describeIf } from "../../i18n/describe";
import type { Message } from "../../state/message";
import { taskIn } from "../../store/marking/store";
import { addressOf, copy } from "../../store/sharing";
import { getState } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import layout from "../../ui/layout.module.css";
import styles from "./Code.module.css";
import { useCodeText } from "./text";
import { openChosen } from "./uploads";

function copyHomeworkLink(): Promise<Message> {
  const state = getState();
  const link = addressOf({ puzzle: taskIn(state).puzzle }, { ...state.linkSettings, panel: "code" });
  return copy(link);
}

/** All that a teacher needs to know, in the order of the work. */
export function Teaching(): ReactNode {
  const text = useCodeText().teaching;
  const { remarks } = useText("message");
  const [copied, setCopied] = useState<Message>();
  return (
    <section className={styles.teaching}>
      <h3>{text.title}</h3>
      <p className={layout.note}>
        {text.steps} <b role="status">{copied && describeIf(remarks, copied)}</b>
      </p>
      <div className={layout.buttons}>
        <Button
          look="outline"
          icon={Link}
          label={text.copyLink}
          onClick={() => void copyHomeworkLink().then(setCopied)}
        />
        <FileButton icon={FolderOpen} label={text.folder} folder onChoose={openChosen} />
      </div>
    </section>
  );
}
