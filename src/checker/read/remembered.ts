const MAX_REMEMBERED = 2 ** 14;

/** Lines repeat, within a list and from one answer to the next, so what is made of each is kept. */
export function remembered<Value>(make: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, { value: Value }>();
  return (text) => {
    const entry = known.get(text);
    if (entry) return entry.value;
    if (known.size === MAX_REMEMBERED) known.clear();
    const value = make(text);
    known.set(text, { value });
    return value;
  };
}
