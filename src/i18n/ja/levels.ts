import { pegLetter } from "../../formats/notation";
import type { LevelsText } from "../en/levels";

export const levels: LevelsText = {
  ideas: [
    { start: "円盤2はCへ。*では円盤1は？*" },
    { start: "円盤3はCへ、だから円盤2はBへ。*では円盤1は？*" },
    { start: "今度は円盤3がBへ、だから円盤2はCへ。*では円盤1は？*" },
    { start: "円盤4はもうゴール。*忘れて大丈夫*。3はCへ、だから2はAへ。では1は？" },
    { start: "円盤4はCへ、だから3はBへ、2はCへ。*では円盤1は？*" },
    { start: "円盤5はCへ、だから4はBへ、3はCへ…。*円盤1までたどりましょう*。" },
    { always: "まだゴールしていない最大の円盤を探しましょう。何が道をふさいでいる？" },
    { always: "大きいほうから順にゴールした円盤は、もう動かさなくて大丈夫。" },
    { always: "最大の円盤をゴールへ。次に大きい円盤、その次、と続けます。" },
    { always: "どんなゴールも、大きい円盤から順に作ります。" },
    {
      always: "いつもの方法では15手。もっと短い道が見つかりますか？",
      tried: "最大の円盤を2回動かすほうが近いこともあります。",
    },
    { always: "最大の円盤の道を空けて動かし、それから残りを作ります。" },
    { always: "隣の柱にしか進めないので、必ずBを通ります。" },
    { always: "最短の道はすべての配置を通ります。引き返さないこと。" },
    { always: "進めるのは右だけ。CからはAへ回ります。" },
    { always: "2本先へは2回動きます。残りの円盤も2回よけることに。" },
    { always: "何枚かを1本の柱に預けて、残りを3本の柱で動かします。" },
    { always: "何枚預ける？少なすぎても多すぎても手数が増えます。" },
  ],
  aim: {
    wrongAnswer: (disk, peg) =>
      `円盤${disk}は${pegLetter(peg)}へ行きたいのに、*円盤1が邪魔*です。「戻す」でやり直せます。`,
    forget: (smallest, largest) =>
      `円盤${smallest === largest ? largest : `${smallest}〜${largest}`}はゴール。もう忘れて大丈夫。`,
    canGoHome: (disk) => `今なら*円盤${disk}をゴールへ*動かせます。`,
    needs: (disk, peg) => `*円盤${disk}は${pegLetter(peg)}へ*。何が邪魔？`,
    waits: (disk, peg, aside) =>
      `円盤${disk}は${pegLetter(peg)}へ。円盤${disk - 1}を一番下にして、*残りを${pegLetter(aside)}によけましょう*。`,
  },
  chapterEnds: [
    "第1章はここまで。15 + 1 + 15 で31手です。これで何枚の塔でも動かせます。",
    "第2章はここまで。これでどの配置からどの配置へも進めます。",
    "これが最後のレベル！毎日新しい問題が届きます。",
  ],
};
