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
  lesson: "レッスン完了！",
  helped: "アシストあり",
  retried: "再挑戦",
  again: "もう一度",
  alone: "今度は自力で",
  oneMore: "1枚増やす",
  nextLevel: "次のレベル",
  nextChapter: "次の章へ",
  morePuzzles: "ほかのパズル",
  tryFor: (optimum) => `${moves(optimum)}に挑戦`,
  learn: "コツを学ぶ",
  review: "振り返る",
  share: "共有",
  secondTry: (first) =>
    `再挑戦は記録に残りません。${first === undefined ? "" : `最初のクリアは${moves(first)}のままです。`}`,
  assisted: "アシストありのため記録には残りません。",
  assistedDaily: "アシストありのため、記録にも連続日数にも入りません。",
  unsaved: "ブラウザがこの結果を保存できませんでした。",
  afterLesson: "自力で解くと星がもらえます。",
  tomorrow: "明日は新しいパズルが届きます。",
  againstRival({ moves: extra, time }) {
    if (extra !== 0n)
      return extra < 0n
        ? `共有されたプレイより${moves(-extra)}少なく解けました。`
        : `共有されたプレイのほうが${moves(extra)}少ない手数です。`;
    return `共有されたプレイと同じ手数です。${time ? `タイムは${seconds(time)}秒${time < 0 ? "速い" : "遅い"}です。` : ""}`;
  },
  againstBest({ moves: extra, time }) {
    if (extra < 0n) return `新記録！手数を${moves(-extra)}縮めました。`;
    if (extra > 0n) return `ベストより${moves(extra)}多い手数です。`;
    if (time === 0) return "ベストと同じタイムです。";
    if (time < 0) return `新記録！タイムを${seconds(time)}秒縮めました。`;
    return `ベストより${seconds(time)}秒遅いタイムです。`;
  },
  average: (runs, time) => `直近${runs}回の平均：${stopwatch(time, true)}。`,
  shared: (name, rating, score, assisted) =>
    `ハノイの塔 · ${name}\n${rating}${moves(score.moves)}、${stopwatch(score.time, true)}${assisted ? "（アシストあり）" : ""}`,
};
