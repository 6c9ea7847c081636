import type { LinkFault } from "../../formats/link";
import { describe, type Sentences } from "../describe";
import type { NoticeText } from "../en/notices";
import { excerpt } from "../format";
import { settingFaults } from "./settingFaults";
import { format, moves } from "./shared";

const linkFaults: Sentences<LinkFault> = {
  ...settingFaults,
  "bad-level": ({ value, max }) =>
    `「${excerpt(value)}」というレベル（level）はありません。1〜${max}を指定してください。`,
  "bad-day": ({ value }) =>
    `「${excerpt(value)}」は日付（daily）として読めません。2026-12-25のように書いてください。`,
  "bad-time": ({ value }) =>
    `「${excerpt(value)}」はタイム（time）として読めません。ミリ秒の整数を指定してください。`,
  "bad-run": ({ value, move }) =>
    `このプレイは表示できません。movesの${moves(move)}目「${excerpt(value)}」がルールに合いません。`,
};

export const notices: NoticeText = {
  troubles: {
    "bad-setting": ({ fault }) => describe(linkFaults, fault),
    "bad-move-number": ({ value, max }) =>
      `「${excerpt(value)}」という手はありません。0〜${format.number(max)}を入力してください。`,
    corrupt: () => "読み込めないセーブデータがありました。内容は変えずに保管してあります。",
    newer: () => "新しいバージョンのセーブデータがありました。内容は変えずに保管してあります。",
    "cannot-save": () => "ブラウザの保存領域がいっぱいか無効のため、セーブできません。プレイは続けられます。",
    "no-table": () => "距離表を作れなかったため、ヒントと自動解答は使えません。「最初から」で再試行します。",
    "no-language": () => "その言語を読み込めませんでした。オンラインになってから再読み込みしてください。",
  },
  remarks: {
    link: ({ link }) => `ブラウザがコピーを許可しませんでした。リンクはこちらです：${link}`,
    "link-copied": () => "リンクをコピーしました。",
    "best-unknown": () => "円盤と柱がこれだけ多いと、この配置からの最善手は分かっていません。",
    "read-only": () => "手順を表示しているだけなので、円盤はタイムラインでのみ動かせます。",
    waiting: () => "距離表の完成を待っています。このままプレイできます。",
    "caught-up": () => "このゲームは別のタブで進んでいました。最新の配置を表示しています。",
  },
  ideas: [
    "小さい円盤をよけて、大きい円盤の道を空けましょう。",
    "円盤3を動かせるのは、残りの2枚が空いた柱で待っているときだけ。",
    "ゴールが変われば、よける柱も変わります。円盤1と2はどこで待つ？",
    "円盤4はもうゴール。残りは知っているパズルです。",
    "3枚をよけて、円盤4を動かし、3枚を上に戻します。",
    "4枚をよけて、最大の円盤を動かし、4枚を戻す。何枚でも同じです。",
    "最大の円盤から考えましょう。何が道をふさいでいる？",
    "ゴールにある大きい円盤は、もう動かさなくて大丈夫。",
    "最大の円盤をゴールへ。次に大きい円盤、その次、と続けます。",
    "どんなゴールも、大きい円盤から順に作ります。",
    "最大の円盤を2回動かすほうが近いこともあります。",
    "最大の円盤の道を空けて動かし、それから残りを作ります。",
    "隣の柱にしか進めないので、必ずBを通ります。",
    "最短の道はすべての配置を通ります。引き返さないこと。",
    "進めるのは右だけ。CからはAへ回ります。",
    "2本先へは2回動きます。残りの円盤も2回よけることに。",
    "何枚かを1本の柱に預けて、残りを3本の柱で動かします。",
    "何枚預ける？少なすぎても多すぎても手数が増えます。",
  ],
};
