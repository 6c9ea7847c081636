import { useEffect, useRef, type ReactNode } from "react";
import type { Verdict } from "../checker/report";
import type { ReportText } from "../i18n/report";
import styles from "./Finding.module.css";

interface CardProps {
  /** A program may also fail to give a list at all. */
  readonly verdict: Verdict | "crashed" | "stopped";
  readonly headline: string;
  readonly children?: ReactNode;
}

export function FindingCard({ verdict, headline, children }: CardProps): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // In a sheet it lies out of sight, but the view must not leave a field while someone types in it.
    if (!document.activeElement?.matches("input, select, textarea"))
      card.current?.scrollIntoView({ block: "nearest" });
  }, [headline]);
  return (
    <div ref={card} className={styles.card} data-verdict={verdict}>
      <b>{headline}</b>
      {children}
    </div>
  );
}

interface FindingProps {
  readonly verdict: Verdict;
  readonly told: ReportText;
  /** They follow the sentence that names the puzzle. */
  readonly children?: ReactNode;
}

/** The verdict, the slip that would explain it, the plain facts, and the puzzle that it was judged against. */
export function Finding({ verdict, told, children }: FindingProps): ReactNode {
  const { likelyCause, puzzle } = told;
  const details = told.details.filter(Boolean);
  return (
    <FindingCard verdict={verdict} headline={told.verdict}>
      {likelyCause && <div>{likelyCause}</div>}
      {details.length > 0 && (
        <ul className={styles.facts}>
          {details.map((detail) => (
            <li key={detail}>{detail}</li>
          ))}
        </ul>
      )}
      {puzzle && <p>{puzzle}</p>}
      {children}
    </FindingCard>
  );
}
