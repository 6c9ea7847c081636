import type { ControlText } from "../en/controls";
import { stopwatch } from "../format";
import { dayName, roughTime, seconds } from "../phrases";
import { format, moves } from "./shared";

const rules = { classic: "クラシック", adjacent: "隣接", cyclic: "巡回" };

/** `Intl` puts a space before the unit, which running Japanese does without. */
const duration = (time: number): string => roughTime("ja", time).replace(/ (?=\p{sc=Han})/u, "");

export const controls: ControlText = {
  rules,
  name: "ハノイ",
  close: "閉じる",
  loading: "読み込み中…",
  update: { ready: "新しいバージョンがあります。", install: "更新", later: "あとで" },
  panels: { moves: "手順", recursion: "再帰", map: "マップ", code: "コード", check: "チェック" },
  toolbar: {
    disks: "円盤",
    fewer: "円盤を減らす",
    more: "円盤を増やす",
    undo: "戻す",
    redo: "やり直す",
    restart: "最初から",
    hint: "ヒント",
    solve: "解く",
    pause: "一時停止",
    explore: "調べる",
    menu: "メニュー",
    copyLink: "リンクをコピー",
    sound: "サウンド",
    puzzles: (playing) => `パズル：${playing}`,
  },
  dialogs: { puzzles: "パズル", maker: "自分で作る", records: "記録", settings: "設定", keys: "キー操作" },
  watched: { list: "手順リスト", program: "プログラム", run: "リプレイ" },
  names: {
    daily: "今日のパズル",
    day: (day) => dayName("ja", day, "short"),
    dayInFull: (day, streak) => dayName("ja", day, "long") + (streak > 1 ? `・${streak}日連続` : ""),
    level: (level) => `レベル${level}`,
    levels: [
      "円盤2枚",
      "円盤3枚",
      "真ん中へ",
      "折り返し",
      "円盤4枚",
      "円盤5枚",
      "集める",
      "もうゴール",
      "ばらばら",
      "広げる",
      "二度動かす",
      "遠いゴール",
      "隣へ",
      "長い道",
      "一方通行",
      "もう一周",
      "第四の柱",
      "どこで分ける",
    ],
    disks: (disks) => `円盤${disks}枚`,
    layout: (layout) => `${rules[layout.rules]}・柱${layout.pegs}本`,
  },
  stars: (count, of) => `星${of}個中${count}個`,
  status: {
    building: "距離を計算中",
    estimate: (time) => `1秒に1手なら、約${duration(time)}かかります。`,
    assisted: "アシストあり",
    unsaved: "未保存",
    tryIt: "このパズルに挑戦",
    ownGame: "自分のゲームに戻る",
    backTo: (cursor) => `最善手が分かる${cursor === 0n ? "最初の配置" : `${moves(cursor)}目`}に戻る`,
    reviewedGame: "元のゲームに戻る",
    previousGame: "前のゲームに戻る",
    newDaily: "今日のパズルに挑戦",
  },
  clear: {
    label: "結果",
    title: "CLEAR!!",
    again: "もう一度",
    alone: "今度は自力で",
    oneMore: "1枚増やす",
    nextLevel: "次のレベル",
    morePuzzles: "ほかのパズル",
    tryFor: (optimum) => `${moves(optimum)}に挑戦`,
    learn: "コツを学ぶ",
    review: "振り返る",
    share: "共有",
    secondTry: (first) =>
      `再挑戦は記録に残りません。${first === undefined ? "" : `最初のクリアは${moves(first)}のままです。`}`,
    assisted: "アシストありのため記録には残りません。",
    unsaved: "ブラウザがこの結果を保存できませんでした。",
    tomorrow: "明日は新しいパズルが届きます。",
    firstRecord: "新記録！",
    againstBest({ moves: extra, time }) {
      if (extra < 0n) return `新記録！手数を${moves(-extra)}縮めました。`;
      if (time < 0) return `新記録！タイムを${seconds(time)}秒縮めました。`;
      return `ベストより${extra > 0n ? `${moves(extra)}多く、` : ""}${seconds(time)}秒遅いタイムです。`;
    },
    shared: (name, rating, score, assisted) =>
      `ハノイの塔 · ${name}\n${rating}${moves(score.moves)}、${stopwatch(score.time, true)}${assisted ? "（アシストあり）" : ""}`,
  },
  timeline: {
    label: "タイムライン",
    back: "前の手",
    forward: "次の手",
    replay: "再生",
    stop: "停止",
    goTo: "指定した手へ移動",
    of: (length) => `/ ${format.number(length)}`,
    position: (cursor, length) => `全${moves(length)}中${moves(cursor)}目`,
    speed: "速さ",
    rate: (perSecond) => `${moves(perSecond)}/秒`,
    topSpeed: "最速",
    left: (time) => `残り${duration(time)}`,
  },
};
