import type { ClearText } from "../en/clear";
import { stopwatch } from "../format";
import { seconds } from "../phrases";
import { moves } from "./shared";

export const clear: ClearText = {
  cleared: "クリア！",
  score(count, time, optimum, proved) {
    const done = `${moves(count)}${time ? `、タイムは${stopwatch(time, true)}` : ""}。`;
    if (optimum === undefined) return done;
    if (count > optimum) return `${done}${moves(optimum)}でも解けます。`;
    return `${done}${proved ? "これが最短です。" : "これより短い手順は知られていません。"}`;
  },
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
};
