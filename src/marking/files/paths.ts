/** What a system or an editor leaves beside a student's work: hidden files, caches and installed packages. */
const LITTER =
  /(?:^|\/)(?:\.[^/]+|__MACOSX|__pycache__|venv|site-packages|node_modules|Thumbs\.db|desktop\.ini|~\$[^/]*)(?:\/|$)/i;
/** Splits after each of the signs that course sites put between the parts of a name. */
const PARTS = /(?<=[/_])/;
const MIN_SHARERS = 3;

export const isLitter = (path: string): boolean => LITTER.test(path);
export const isZip = (path: string): boolean => /\.zip$/i.test(path);
export const isNotebook = (path: string): boolean => /\.ipynb$/i.test(path);
export const isScript = (path: string): boolean => /\.pyw?(?:\.txt)?$/i.test(path);
/** Notepad adds `.txt`, and some students save with no ending at all. */
export const isPlainText = (path: string): boolean => /(?:\.txt|(?:^|\/)[^./]*)$/i.test(path);

/** macOS writes an accent as a sign of its own, and some Windows programs write backslashes. */
export function tidyPath(path: string): string {
  return path
    .normalize()
    .replaceAll("\\", "/")
    .replace(/^(?:\.?\/)+/, "");
}

const wordOf = (part: string): string => part.replace(/[/_]$/, "");

/** Each path without the parts that most of the programs share, unless that leaves it no name of its own. */
export function shortNames(paths: readonly string[], programs: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const path of programs)
    for (const word of new Set(path.split(PARTS).map(wordOf))) counts.set(word, (counts.get(word) ?? 0) + 1);
  const most = Math.max(Math.floor(programs.length / 2) + 1, Math.min(programs.length, MIN_SHARERS), 2);
  const differs = (part: string): boolean => (counts.get(wordOf(part)) ?? 0) < most;
  const names = paths.map((path) => wordOf(path.split(PARTS).filter(differs).join("")));
  const isOwn = (name: string): boolean => !!name && names.indexOf(name) === names.lastIndexOf(name);
  return names.map((name, index) => (isOwn(name) ? name : (paths[index] ?? name)));
}
