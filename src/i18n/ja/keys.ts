import type { KeysText } from "../en/keys";

export const keys: KeysText = {
  rows: {
    peg: { keys: ["1–6"], action: "その柱から取る・その柱に置く" },
    arrows: { keys: ["←", "→"], action: "柱を選ぶ" },
    choose: { keys: ["Enter", "Space"], action: "選んだ柱で取る・置く" },
    cancel: { keys: ["Esc"], action: "持った円盤を戻す" },
    undo: { keys: ["Ctrl/⌘ Z"], action: "1手戻す" },
    redo: { keys: ["Ctrl/⌘ Shift Z", "Ctrl/⌘ Y"], action: "やり直す" },
    hint: { keys: ["H"], action: "ヒント" },
    restart: { keys: ["R"], action: "最初から" },
    clicker: { keys: ["PageDown", "PageUp"], action: "再帰で、1ステップ進む・戻る" },
    list: { keys: ["?"], action: "この一覧" },
  },
  on: "1キーのショートカットは設定でオフにできます。",
  off: "1キーのショートカットは設定でオフになっています。",
};
