import type { ReactNode } from "react";

/** Words for screen readers alone. Unlike `aria-label`, they may differ from what a control shows. */
export function Spoken({ children }: { children: string }): ReactNode {
  return <span data-spoken>{children}</span>;
}
