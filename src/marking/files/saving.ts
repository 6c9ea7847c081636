/** Python heeds it on the first two lines. */
const DECLARED_ENCODING = /^((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/;

/** A file that was opened keeps its name, as a `.py` file. It is written in UTF-8, and must not claim otherwise. */
export function asSavedFile(source: string, name = "hanoi"): { name: string; text: string } {
  return {
    name: `${name.replace(/(?:\.(?:pyw?|ipynb|txt))+$/i, "")}.py`,
    text: source.replace(DECLARED_ENCODING, "$1utf-8"),
  };
}
