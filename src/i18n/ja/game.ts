import type { Disk } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { HintReason } from "../../game/hint";
import { describe, type Sentences } from "../describe";
import type { GameText } from "../en/game";
import { excerpt, stopwatch } from "../format";
import type { Clear, Message } from "../message";
import { format, instruction, moves, refusals, settingFaults } from "./shared";

const rules = { classic: "クラシック", adjacent: "隣接", cyclic: "巡回" };
const directions = { classic: "", adjacent: "隣の柱へ", cyclic: "右隣の柱へ" };

const records = {
  first: "新記録！",
  moves: "最少手数を更新！",
  time: "ベストタイムを更新！",
  both: "最少手数とベストタイムを更新！",
};

const reasons: Sentences<HintReason> = {
  "clears-way": ({ next, last }) =>
    `円盤${next.disk}を${pegLetter(next.to)}へ` +
    (last ? `、最終的には円盤${last.disk}を${pegLetter(last.to)}へ` : "") +
    "動かす道を空けるためです。",
  "reaches-goal": () => "ゴールにない最大の円盤で、道が空いています。",
  "passes-through": () => "ゴールにない最大の円盤で、最短経路がそこを通ります。",
  searched: () => "柱が4本以上のときは探索で求めた手なので、簡単な理由はありません。",
};

const score = ({ moves: count, time, optimum }: Clear): string =>
  `${moves(count)}、タイムは${stopwatch(time)}。` +
  (optimum === undefined ? "" : optimum === count ? "最短手数です。" : `最短は${moves(optimum)}です。`);

const remark = ({ assisted, record }: Clear): string =>
  assisted ? "アシストありのため記録には残りません。" : record ? records[record] : "";

const messages: Sentences<Message> = {
  rules: ({ rules, goal }) =>
    `一番上の円盤を1枚ずつ${directions[rules]}動かして、${goal === undefined ? "ゴールの形を作りましょう" : `塔を${pegLetter(goal)}へ移しましょう`}。小さい円盤の上には置けません。`,
  lifted: ({ disk, peg }) => `${pegLetter(peg)}の円盤${disk}を持ち上げました。`,
  "put-back": ({ disk, peg }) => `円盤${disk}を${pegLetter(peg)}に戻しました。`,
  moved: ({ move }) => `${instruction(move)}しました。`,
  undone: ({ move }) => `1手戻しました。円盤${move.disk}は${pegLetter(move.from)}にあります。`,
  refused: ({ refusal }) => describe(refusals, refusal),
  "bad-setting": ({ fault }) => describe(settingFaults, fault),
  "bad-move-number": ({ value, max }) =>
    `「${excerpt(value)}」という手はありません。0〜${format.number(max)}を入力してください。`,
  jumped: ({ cursor }) => (cursor === 0n ? "最初の配置です。" : `${moves(cursor)}目の直後です。`),
  paused: ({ cursor }) => `${moves(cursor)}目で一時停止しました。`,
  resumed: ({ cursor }) => `前回の続き（${moves(cursor)}目）から再開します。`,
  retry: ({ cursor }) => `${moves(cursor + 1n)}目のもっと良い手を、盤面で探してみましょう。`,
  cleared: (clear) => `クリア！${score(clear)}${remark(clear)}`,
  hint: ({ move, reason }) => `${instruction(move)}。${describe(reasons, reason)}`,
  link: ({ link }) => `ブラウザがコピーを許可しませんでした。リンクはこちらです：${link}`,
  "link-copied": () => "リンクをコピーしました。",
  "nothing-to-solve": () => "スタートとゴールが同じなので、解くものがありません。",
  playing: () => "再生中です。盤面に触れると、そこから自分で動かせます。",
  "read-only": () => "チェックした手順を表示中です。円盤はタイムラインでのみ動かせます。",
  waiting: () => "距離表の完成を待っています。このままプレイできます。",
  "no-table": () =>
    "距離表を作れなかったため、最短手数・ヒント・自動解答は使えません。「最初から」で再試行します。",
  corrupt: () => "読み込めないセーブデータがありました。内容は変えずに保管してあります。",
  newer: () => "新しいバージョンのセーブデータがありました。内容は変えずに保管してあります。",
  "cannot-save": () => "ブラウザの保存領域がいっぱいか無効のため、セーブできません。プレイは続けられます。",
};

/** `Intl` puts a space before the unit, which running Japanese does without. */
const duration = (seconds: number): string => format.duration(seconds).replace(/ (?=\p{sc=Han})/u, "");

const stack = (disks: readonly Disk[]): string =>
  disks.length === 0 ? "空" : `${disks.length > 1 ? "下から" : ""}円盤${disks.join("、")}`;

export const game: GameText = {
  format,
  messages,
  rules,
  name: "ハノイ",
  title: "ハノイの塔",
  layout: (layout) => `${rules[layout.rules]}・柱${layout.pegs}本`,
  close: "閉じる",
  loading: "読み込み中…",
  loadFailed: "この部分を読み込めませんでした。接続を確認してください。",
  tryAgain: "再試行",
  crashed: "画面の表示中に問題が起きました。ゲームは無事です。",
  backToGame: "ゲームに戻る",
  update: { ready: "新しいバージョンがあります。", install: "更新", later: "あとで" },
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
  },
  dialogs: { puzzle: "パズルを選ぶ", records: "記録", settings: "設定", keys: "キー操作" },
  panels: { moves: "手順", recursion: "再帰", map: "マップ", check: "チェック" },
  counters: {
    moves: "手数",
    optimum: "最短",
    remaining: "残り",
    time: "タイム",
    building: "距離を計算中",
    unknown: "不明",
    estimate: (seconds) => `1秒に1手なら、約${duration(seconds)}かかります。`,
    assisted: "アシストあり",
    unsaved: "未保存",
    checkedList: "チェックした手順",
    previousGame: "前のゲームに戻る",
    ownGame: "自分のゲームに戻る",
  },
  board: {
    label: "盤面",
    goal: "ゴール",
    peg: (peg, disks) => `柱${pegLetter(peg)}：${stack(disks)}。`,
    goalPicture: "ゴールの配置。内容は各柱で読み上げます。",
    goalPeg: "ここがゴールです。",
    goalStack: (disks) => `ゴールでは${stack(disks)}。`,
    holding: (disk) => `円盤${disk}を持っています。`,
    role: (name) => `この呼び出しの${name}です。`,
    roles: { from: "移動元", to: "移動先", via: "作業用" },
  },
  clear: {
    label: "結果",
    title: "CLEAR!!",
    score,
    remark,
    again: "もう一度",
    oneMore: "1枚増やす",
    review: "振り返る",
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
    left: (seconds) => `残り${duration(seconds)}`,
  },
};
