import type { ReactNode } from "react";

/** A catalog's sentence, in which words between stars are stressed. Never for a user's own text. */
export function Stressed({ children }: { children: string }): ReactNode {
  return children.split("*").map((part, index) => (index % 2 === 1 ? <em key={index}>{part}</em> : part));
}

export function unstressed(sentence: string): string {
  return sentence.replaceAll("*", "");
}
