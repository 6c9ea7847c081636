/**
 * Runs inline in the page's head, so it must use nothing from outside itself. It spares a flash of
 * the wrong theme, and fetches the catalog beside the main script instead of after it.
 */
export function earlyScript(catalogs: Partial<Record<string, string>>): void {
  let saved: { theme?: string; lang?: string } = {};
  try {
    saved = { ...(JSON.parse(localStorage.getItem("hanoi:settings") ?? "{}") as object) };
  } catch {
    // The game itself tells the player about its storage.
  }
  document.documentElement.dataset.theme = saved.theme;
  const href = [new URLSearchParams(location.search).get("lang"), saved.lang, ...navigator.languages, "en"]
    .map((locale) => catalogs[String(locale).toLowerCase().replace(/-.*/, "")])
    .find(Boolean);
  if (href)
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}
