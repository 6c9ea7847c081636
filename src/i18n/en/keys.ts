export const keys = {
  rows: {
    peg: { keys: ["1–6"], action: "Pick up from that peg, or put down on it" },
    arrows: { keys: ["←", "→"], action: "Go from peg to peg" },
    choose: { keys: ["Enter", "Space"], action: "Pick up or put down there" },
    cancel: { keys: ["Esc"], action: "Put the disk back" },
    undo: { keys: ["Ctrl/⌘ Z"], action: "Undo" },
    redo: { keys: ["Ctrl/⌘ Shift Z", "Ctrl/⌘ Y"], action: "Redo" },
    hint: { keys: ["H"], action: "Hint" },
    restart: { keys: ["R"], action: "Restart" },
    clicker: { keys: ["PageDown", "PageUp"], action: "In Recursion: step on, or back" },
    list: { keys: ["?"], action: "This list" },
  },
  on: "The single keys can be turned off in Settings.",
  off: "The single keys are turned off in Settings.",
};

export type KeysText = typeof keys;
