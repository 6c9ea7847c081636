/**
 * Replaces the program as a person would. Playwright's `fill` selects behind CodeMirror's back, and
 * CodeMirror may put its own caret back before it hears of that, which keeps the old text.
 */
export async function writeProgram(page, source) {
  await page.getByRole("textbox", { name: "Program" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}
