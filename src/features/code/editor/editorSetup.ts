import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const UNTIL_ANOTHER_KEY_MS = 2 ** 31;

// The page's style sheets do not reach into the shadow root, but its custom properties do.
const theme = EditorView.theme({
  "&": { height: "var(--editor-height, auto)", maxHeight: "var(--editor-most)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--stage)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 8px 0 10px" },
  ".cm-specialChar": { color: "var(--danger)" },
  ".calling": { background: "var(--accent-wash)" },
  ".halted": { background: "var(--danger-wash)" },
  ".cm-gutterElement.calling": { boxShadow: "inset 3px 0 var(--accent)", color: "var(--ink)" },
  ".cm-gutterElement.halted": { color: "var(--danger)", fontWeight: "bold", textDecoration: "underline" },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)", fontWeight: "bold" },
  { tag: tags.string, color: "var(--string)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

/** Tab indents once someone has clicked or typed in the editor. Before that, and after Escape, it moves on. */
const tabKey = [
  keymap.of([{ key: "Tab", run: indentMore, shift: indentLess }]),
  EditorView.domEventObservers({
    focus: (_, view) => view.setTabFocusMode(UNTIL_ANOTHER_KEY_MS),
    click: (_, view) => view.setTabFocusMode(false),
  }),
];

/** Left to itself, Chrome gives what replaces a selection an inline style, which the security policy refuses. */
const typingOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data) return false;
    // Dictation and the like select and type at once, before the browser has told of the selection.
    document.dispatchEvent(new Event("selectionchange"));
    if (view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

export const editorSetup: Extension = [
  pythonLanguage,
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  history(),
  lineNumbers(),
  // Code that is pasted from a web page or typed with an input method may hold spaces that Python refuses.
  highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  tabKey,
  typingOverSelection,
  syntaxHighlighting(colours),
  theme,
];
