import { Copy, Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { makeMoveText, MAX_TEXT_MOVES } from "../../formats/moveText";
import { usePartText } from "../../store/partText";
import { usePlayedTimeline } from "../../store/review";
import { getState } from "../../store/store";
import { Button } from "../../ui/Button";
import { download } from "../../ui/download";
import layout from "../../ui/layout.module.css";

type Outcome = "copied" | "notCopied";

export function Export(): ReactNode {
  const text = usePartText("movesPanel");
  const timeline = usePlayedTimeline();
  const [last, setLast] = useState<{ outcome: Outcome; of: typeof timeline }>();
  if (timeline.length > MAX_TEXT_MOVES) return <p className={layout.note}>{text.tooLong(MAX_TEXT_MOVES)}</p>;

  const moveText = (): string => makeMoveText({ ...getState().game, timeline }, text.instruction);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(moveText());
      setLast({ outcome: "copied", of: timeline });
    } catch {
      setLast({ outcome: "notCopied", of: timeline });
    }
  }

  return (
    <div className={layout.buttons}>
      <Button look="outline" icon={Copy} label={text.copy} onClick={() => void copy()} />
      <Button
        look="outline"
        icon={Download}
        label={text.download}
        onClick={() => download("hanoi-moves.txt", moveText(), "text/plain")}
      />
      <span role="status" className={layout.note}>
        {last?.of === timeline && text[last.outcome]}
      </span>
    </div>
  );
}
