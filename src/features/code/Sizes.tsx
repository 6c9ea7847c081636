import { Check, CircleHelp, Minus, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Assessment } from "./assessment/assess";
import { sizesOf, type Standing } from "./assessment/standing";
import type { Trial } from "./assessment/trial";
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
  readonly onChoose: (trial: Trial) => void;
}

export function Sizes({ assessment, chosen, onChoose }: SizesProps): ReactNode {
  const text = useCodeText();
  // The finding around them is a live region, and it sums them up.
  return (
    <div className={styles.sizes} role="group" aria-label={text.sizes} aria-live="off">
      <span aria-hidden>{text.disks}</span>
      {sizesOf(assessment).map(({ disks, trial, standing }) => (
        <button
          key={disks}
          type="button"
          data-size={trial && disks}
          data-passed={trial && standing === "passed"}
          data-standing={standing}
          aria-label={text.size(disks, text.standings[standing ?? "untried"])}
          aria-pressed={trial === chosen}
          aria-disabled={!trial}
          onClick={trial && (() => onChoose(trial))}
        >
          {disks} <Sign standing={standing} />
        </button>
      ))}
    </div>
  );
}
