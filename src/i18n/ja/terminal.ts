import type { TerminalText } from "../en/terminal";
import { excerpt } from "../format";
import { check } from "./check";
import { list, percent } from "../phrases";
import { settingFaults } from "./settingFaults";
import { format, instruction, moves } from "./shared";

export const terminal: TerminalText = {
  instruction,
  settingFaults,
  check,
  puzzleFlags: `パズルのオプション:
  --disks N     円盤の枚数。1〜64。標準ルールの塔から塔以外では、
                柱4本は12、5本は10、6本は9まで
  --pegs N      柱の本数。3〜6（既定は3）
  --rules R     classic（既定）、adjacent（隣接）、cyclic（巡回）
  --from P      スタート。小さい円盤から順に柱の文字を並べます（例: CCA）。
                塔なら1文字（既定はA）。各柱の円盤を下から並べても
                書けます（例: [[3],[],[2,1]]）
  --to P        ゴール。書き方は同じです（既定は右端の柱）`,
  commonFlags: "どのコマンドでも --lang en|ja|zh、--help、--version を使えます。",
  playHelp: `ハノイの塔を遊ぶ、解く、手順を検証する。

使い方:
  hanoi [play] [オプション]             このコンピューターでゲームを起動
  hanoi solve [DISKS] [オプション]      最短手順を出力
  hanoi check [FILE…] [オプション]      各ファイルの手順を判定

play のオプション:
  --host A      使用するアドレス（既定は127.0.0.1で、このコンピューター専用。
                0.0.0.0なら接続中のすべてのネットワークに公開）
  --port N      使用するポート（既定は8064。0なら空きポート）
  --no-open     ブラウザーを開かない

そのほかのオプションは「hanoi solve --help」「hanoi check --help」で確認できます。`,
  solveHelp: `使い方: hanoi solve [DISKS] [オプション]

最短手順を出力します。

  --format F    moves（既定）、pairs、json、positions、states
  --skip K      K手目の次から出力
  --limit N     N手で終了
  --count       手数だけを出力`,
  checkHelp: `使い方: hanoi check [FILE…] [オプション]

各ファイル（省略時は標準入力）の手順を判定します。指定しなかった設定は本文から
推定します。終了コードは、すべて最短なら0、読み取れないものがあれば2、
それ以外は1です。

  --json        手順ごとに1行のJSONを出力
  --csv         同じ項目を表として出力
  --jsonl       入力の各行を1つの手順として読む。各行は "text" と、任意で
                "id" やパズルの設定を持つJSONオブジェクト。その他の
                フィールドは "extra"（CSVでは追加の列）として出力する

読み取り方を修正するオプション:
  --swap        移動元と移動先を入れ替える
  --order O     番号がいちばん小さい円盤。smallest（最小）か largest（最大）
  --labels L    柱の名前を左から順に指定（例: L,M,R）
  --fields F    1手に含まれる値の意味を step、disk、from、to、other で順に指定
                （例: disk,from,to）
  --lines R     指定した行だけを読む（例: 12-40、12-）`,
  askList: "手順を貼り付けて Ctrl+D を押してください（Windows では Ctrl+Z、Enter）。",
  totals: (count, verdicts) =>
    `全${format.number(count)}件: ${verdicts.map(([verdict, total]) => `${verdict} ${format.number(total)}件`).join("、")}`,
  byDisks: (disks, totals) => `${disks === null ? "枚数不明" : `円盤${disks}枚`}、${totals}`,
  eitherFlag: (one, other) => `${one} と ${other} は同時に指定できません。`,
  unproved: "これは既知の最短手順です。柱が5本か6本でこの枚数の場合、最短であることは証明されていません。",
  howRead: "読み取り方:",
  firstMoves: "最初の数手:",
  ignored: (count, shown) =>
    `無視した行（${format.number(count)}行${shown < count ? `のうち先頭の${shown}行` : ""}）:`,
  quoted: ({ line, text }) => `${line}行目: ${excerpt(text)}`,
  unknownCommand: (name, commands) =>
    `「${excerpt(name)}」というコマンドはありません。${list("ja", commands, "disjunction")}を指定してください。`,
  unknownFlag: (flag, flags) =>
    `このコマンドに ${excerpt(flag)} はありません。使えるのは ${list("ja", flags)} です。`,
  needsValue: (flag) => `${flag} には値が必要です。--help で確認できます。`,
  takesNoValue: (flag) => `${flag} に値は指定できません。`,
  extraArgument: (value) => `引数「${excerpt(value)}」は余分です。使い方は --help で確認できます。`,
  notACount: (flag, value, max) =>
    `${flag} に「${excerpt(value)}」は使えません。${max === undefined ? "0以上" : `0〜${max}`}の整数を指定してください。`,
  twoDiskCounts: (argument, flag) =>
    `DISKS は ${excerpt(argument)}、--disks は ${excerpt(flag)} です。どちらか一方だけ指定してください。`,
  needsDisks: "円盤の枚数を指定してください。例: hanoi solve 3",
  askDisks: "円盤は何枚ですか？ ",
  askToFlood: (count) => `${moves(count)}あります。すべて出力しますか？ [y/N] `,
  building: (fraction) => `距離表を作成中: ${percent("ja", fraction)}`,
  serving: "ハノイの塔を起動しました。Ctrl+C で終了します。",
  shared: "同じネットワークのほかのコンピューターでは、上のアドレスをブラウザーに入力してください。",
  unknownHost: (host) =>
    `「${excerpt(host)}」はこのコンピューターのアドレスではありません。正しいアドレスか、すべてを表す --host 0.0.0.0 を指定してください。`,
  portInUse: (port) =>
    `ポート${port}は使用中です。--port N で別のポートを、--port 0 で空きポートを使えます。`,
  cannotServe: (port, cause) => `ポート${port}で起動できませんでした: ${cause}`,
  cannotOpen: "ブラウザーを開けませんでした。上のアドレスを手動で開いてください。",
  failed: (cause) => `処理を完了できませんでした: ${cause}`,
};
