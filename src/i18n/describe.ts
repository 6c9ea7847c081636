/** A sentence for each kind of a union, so that a kind without one is a type error. */
export type Sentences<Union extends { kind: string }> = {
  [Kind in Union["kind"]]: (value: Union & { kind: Kind }) => string;
};

export function describe<Union extends { kind: string }>(sentences: Sentences<Union>, value: Union): string {
  const kind: Union["kind"] = value.kind;
  return sentences[kind](value);
}
