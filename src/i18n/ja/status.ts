import type { StatusText } from "../en/status";
import { roughTime } from "../phrases";
import { moves } from "./shared";

/** `Intl` puts a space before the unit, which running Japanese does without. */
const duration = (time: number): string => roughTime("ja", time).replace(/ (?=\p{sc=Han})/u, "");

export const status: StatusText = {
  building: "距離を計算中",
  estimate: (time) => `1秒に1手なら、約${duration(time)}かかります。`,
  assisted: "アシストあり",
  unsaved: "未保存",
  tryIt: "このパズルに挑戦",
  ownGame: "自分のゲームに戻る",
  backTo: (cursor) => `最善手が分かる${cursor === 0n ? "最初の配置" : `${moves(cursor)}目`}に戻る`,
  backToMove: (cursor) => `${moves(cursor)}目に戻る`,
  backToClear: "結果に戻る",
  reviewedGame: "元のゲームに戻る",
  previousGame: "前のゲームに戻る",
  unfinishedGame: (cursor) => `${moves(cursor)}目から続ける`,
  playOn: "続きを再生",
  trick: { show: "コツを見る", again: "もう一度見る", skip: "スキップ", done: "やってみる" },
  newDaily: "今日のパズルに挑戦",
};
