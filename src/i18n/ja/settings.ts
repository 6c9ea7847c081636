import type { SettingsText } from "../en/settings";

export const settings: SettingsText = {
  language: "言語",
  theme: "テーマ",
  themes: { system: "システム", light: "ライト", dark: "ダーク" },
  show: "表示する情報",
  modes: { optimum: "最短手数", coach: "コーチ", none: "なし" },
  modeDetails: {
    optimum: "パズルを解く最短の手数を表示します。",
    coach: "計画と残りの手数も表示します。アシスト扱いです。",
    none: "最短手数もアシストもなし。規則を自分で見つけます。",
  },
  locked: "このタブを開いたリンクの指定により、最短手数は表示されません。",
  shortcuts: "1キーのショートカット（1〜6、H、R、?）",
};
