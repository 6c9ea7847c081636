import { Check, CircleHelp, Minus, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Assessment } from "../../marking/assess";
import { sizesOf, type Standing } from "../../marking/standing";
import { disksOf, type Trial } from "../../marking/trial";
import { send } from "../../store/marking/store";
import styles from "./Sizes.module.css";
import { useCodeText } from "./text";

const SIGNS = { passed: Check, failed: X, unclear: CircleHelp, untried: Minus };

export function Sign({ standing }: { standing?: Standing }): ReactNode {
  const Icon = SIGNS[standing ?? "untried"];
  return <Icon className={styles.sign} data-standing={standing} size="1em" strokeWidth={2.5} />;
}

interface SizesProps {
  readonly assessment: Assessment;
  readonly chosen: Trial;
}

export function Sizes({ assessment, chosen }: SizesProps): ReactNode {
  const text = useCodeText();
  // The finding around them is a live region, and it sums them up.
  return (
    <div className={styles.sizes} role="group" aria-label={text.sizes} aria-live="off">
      <span aria-hidden>{text.disks}</span>
      {sizesOf(assessment).map(({ disks, standing }) => (
        <button
          key={disks}
          type="button"
          data-size={standing && disks}
          data-passed={standing && standing === "passed"}
          data-standing={standing}
          aria-label={text.size(disks, text.standings[standing ?? "untried"])}
          aria-pressed={disks === disksOf(chosen)}
          aria-disabled={!standing}
          onClick={standing && (() => send({ kind: "choose-count", disks }))}
        >
          {disks} <Sign standing={standing} />
        </button>
      ))}
    </div>
  );
}
