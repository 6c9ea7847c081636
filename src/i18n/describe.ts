/** A sentence for each kind of a union, so that a kind without one is a type error. */
export type Sentences<Union extends { kind: string }> = {
  [Kind in Union["kind"]]: (value: Union & { kind: Kind }) => string;
};

export function describe<Union extends { kind: string }>(sentences: Sentences<Union>, value: Union): string {
  const kind: Union["kind"] = value.kind;
  return sentences[kind](value);
}

/** For sentences that cover only some kinds of a wider union. */
export function describeIf<Union extends { kind: string }>(
  sentences: Sentences<Union>,
  value: { kind: string },
): string | undefined {
  const covers = (candidate: { kind: string }): candidate is Union => candidate.kind in sentences;
  return covers(value) ? describe(sentences, value) : undefined;
}
