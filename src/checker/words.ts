// The words that the reader knows. A list needs none of them. They tell what a value is, or raise a doubt.

function words(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}

/** Stand before the source peg, or the target. */
export const FROM =
  words(`← from off source src origin von vom de del du desde da dal dalla van från fra z ze dari từ
  origen origem с со из от з від από من از จาก 从 從 由 移動元`);
export const TO =
  words(`→ to on onto into target destination dest dst nach auf zu zum à au vers sur a al alla hacia
  para naar till til na ke sang đến destino на в к στο στον إلى الى به ไป 到 至 往 向 移動先`);

/** Stand after it, in languages that mark roles with particles. */
export const FROM_AFTER = words("から より 에서 부터 से থেকে 'dan 'den 'tan 'ten çubuğundan kulesinden");
export const TO_AFTER = words("へ に まで 로 에 पर में को 'ya 'ye 'a 'e çubuğuna kulesine");

export const DISK =
  words(`disk disc ring plate piece size d scheibe disque disco anneau schijf skiva krążek dysk cakram
  piringan đĩa levy диск кольцо δίσκο القرص डिस्क 円盤 円板 ディスク 圆盘 圓盤 盘子 盤子 盘 盤 원판 원반 디스크`);
export const STEP = words(
  "step turn schritt zug étape paso passo stap krok langkah bước adım шаг ход ステップ 手順 步骤 단계",
);
export const STEP_AFTER = words("步 次 手 回");
export const PEG =
  words(`peg rod pole tower post pillar stack needle pin spindle column stab turm tour tige torre poste
  pino haste стержень 柱 柱子 塔 軸 棒 杭 기둥`);

export const SMALL = /small|小/i;
export const LARGE = /large|big|大/i;

/** May stand between a number and its noun: "disk no. 1", "1st disk". */
export const FILLER = words("number no nr n num id th 号 號 番 目 枚目 の 个 個 编号 为 的 번 째 номер");

export const DISKS = words(
  `disks discs rings plates scheiben disques discos dischi schijven krążków диска дисков диски 枚 层 層 개`,
);
/** Tell that more than one disk is meant. */
export const SEVERAL = words(
  `${[...DISKS].join(" ")} pegs rods all everything entire whole rest subtower height 所有 全部 すべて`,
);
/** A line with one of these may only speak of a move. It is left out only if the moves beside it agree. */
export const ASIDES =
  words(`goal subgoal objective task problem puzzle plan phase hanoi toh solve solving call calling enter entering
  exit leaving returning recursively done finished solved debug recurse recursing recursion recursive 汉诺塔 ハノイ
  will must need needs have has should want can went was so note like exactly largest biggest 最大
  example instance means 例 format def print printf println cout`);
/** A line with one of these may tell of a move that is not made. */
export const DENIALS = words("cannot 't not never if would could illegal invalid wrong 不能 できない");
export const VIA = words(
  "using via through aux auxiliary temp tmp spare helper über usando через 借助 经过 通过 経由",
);

/** The names of the left, the middle and the right peg. */
export const PEG_NAMES = [
  `left first one source src start origin initial init begin beg links gauche izquierda esquerda sinistra origen origem départ quelle
    左 甲 起始 源 왼쪽`,
  `middle mid center centre second two aux auxiliary auxilliary helper help spare temp tmp temporary buffer
    intermediate extra other transit hilfe mitte milieu centro medio meio auxiliar auxiliaire ii 中 中央 中间 真ん中 乙 辅助 가운데`,
  `right third three destination dest dst target end goal final finish rechts droite derecha direita destra destino arrivée ziel iii
    右 丙 目标 目的 오른쪽`,
].map(words);

/** Letters that name three pegs, from left to right. */
export const PEG_INITIALS = [
  ...words("lmr lcr xyz pqr sad sat std shd sht sid smd sbd sae sme sac oad fat ftd iaf авс абв αβγ"),
];

export const NUMBER_WORDS = [...words("one two three four five six seven eight nine ten")];

/** Asks for input, and holds no answer. */
export const PROMPT =
  /^\D{0,60}?(?:\?|(?:dis[ck]s|\bn) ?[:=>]|(?:enter|how many|number of|输入|輸入|入力|입력|[枚个层]数|개수|введите|anzahl|nombre de|n[úu]mero|cantidad|quant|masukkan|nhập)(?:[^\d:?>(]{0,60}(?:\([^()]{0,20}\) ?)?(?<!-)[:?>]+)?)/i;
export const EXAMPLE = /\b(?:example|instance|e\.g|such as|(?<!(?:this|that|which) )means)\b|例/i;
/** Says that one more move follows. */
export const GOES_ON =
  /^\W*(?:and\b|then|next|finally|lastly|after that|also|again|extra|然后|最后|次に|最後に)/i;
/** Says that moves are left out. */
export const GAP = new RegExp(
  [
    String.raw`^[^\p{L}\d]*(?:\.\.\.+(?![\p{L}.])|\. \. \.|⋮|etc\b|and so (?:on|forth)|snip|skipp)|^ *\.$`,
    String.raw`^\W*(?:continu\w+|repeat) (?:(?:in |like )?this|the same|similarly|likewise)`,
    String.raw`(?<=\b\w\W{0,3})(?:\.\.\.|and so on)\W*$|pattern (?:continues|repeats)\W*$`,
    String.raw`\b(?:omitted|for brevity|truncated|leave out|moves follow the same|\d more (?:moves|steps|lines))|[省中]略|以此类推`,
  ].join("|"),
  "iu",
);

/** Scripts that put no space between words, or none before a particle. */
export const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]`;

const MARKERS = [
  FROM,
  TO,
  FROM_AFTER,
  TO_AFTER,
  DISK,
  STEP,
  STEP_AFTER,
  PEG,
  FILLER,
  SEVERAL,
  ASIDES,
  DENIALS,
  VIA,
];
export const KNOWN_WORDS = new Set([...MARKERS, ...PEG_NAMES].flatMap((set) => [...set]));

/** A pattern for any of the words, the longest first. */
export function anyOf(...sets: Iterable<string>[]): string {
  const all = sets.flatMap((set) => [...set]);
  return `(?:${all.sort((a, b) => b.length - a.length).join("|")})`;
}
