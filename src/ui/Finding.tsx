import { CircleCheck } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import type { Verdict } from "../checker/report";
import type { Told } from "../i18n/finding";
import styles from "./Finding.module.css";

/** A program may also fail to give a list at all. */
export type FindingVerdict = Verdict | "crashed" | "stopped";

/** `plain` is for what cannot be judged, and for what is right but not all that was asked. */
export type Tone = "success" | "plain" | "fault";

interface FindingProps {
  readonly verdict: FindingVerdict;
  readonly tone: Tone;
  readonly told: Told;
  /** What has changed since, so that the finding may no longer hold. */
  readonly stale?: string;
  readonly children?: ReactNode;
}

export function Finding({ verdict, tone, told, stale, children }: FindingProps): ReactNode {
  const { headline, advice, details } = told;
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // In a sheet it lies out of sight, but the view must not leave a field while someone types in it.
    if (!document.activeElement?.matches("input:not([type=file]), select, textarea:not([data-pasted=true])"))
      card.current?.scrollIntoView({ block: "nearest" });
  }, [headline]);
  const shownTone = stale ? "stale" : tone;
  return (
    <div ref={card} className={styles.card} data-verdict={verdict} data-tone={shownTone}>
      {stale && <p className={styles.stale}>{stale}</p>}
      <b>
        {shownTone === "success" && <CircleCheck size="1.2em" />}
        {headline}
      </b>
      {advice && <p>{advice}</p>}
      {details.length > 0 && (
        <ul className={styles.facts}>
          {details.map((detail, index) => (
            <li key={index}>{detail}</li>
          ))}
        </ul>
      )}
      {children}
    </div>
  );
}
