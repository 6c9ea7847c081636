/** What a parser returns: the value, or a typed fault that the catalogs can put into words. */
export type Result<Value, Fault> = { readonly ok: true; readonly value: Value } | Failure<Fault>;

export interface Failure<Fault> {
  readonly ok: false;
  readonly fault: Fault;
}

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Fault>(fault: Fault): Failure<Fault> {
  return { ok: false, fault };
}
