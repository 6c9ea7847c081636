import type { Item } from "../parse/forms";
import { isValue } from "../parse/tokens";

/** Whether it is the beginning of a move in the model's form: "Move disk 3 fr", or "[3, 0". */
export function breaksOff({ tokens, text, form, move }: Item, model: Item): boolean {
  const last = tokens.at(-1);
  if (!last) return /[,[(]\s*$/.test(text) && /[\])]/.test(model.text);
  if (form.roles === model.form.roles || form.count > 2 || (move?.from && form.roles?.directed)) return false;
  const begins = tokens.every((token, index) => {
    const whole = model.tokens[index];
    if (whole && isValue(whole)) return token.kind === whole.kind || (token === last && index > 1);
    return token === last ? whole?.text.startsWith(token.text) : whole?.text === token.text;
  });
  // A lone number is more often a count, and a lone word such as "End" is no peg.
  return begins && (tokens.length > 1 || last.kind === "word" || /[[(,]|^\W*[a-z]\W*$/i.test(text));
}
