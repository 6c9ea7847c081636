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
  puzzleFlags: `谜题选项：
  --disks N     圆盘数，1 到 64。若不是经典规则下的整塔搬移，
                4 根柱子最多 12，5 根 10，6 根 9
  --pegs N      柱子数，3 到 6（默认 3）
  --rules R     classic（默认）、adjacent（相邻）或 cyclic（循环）
  --from P      起点：从最小的圆盘起，每个圆盘写一个柱名，如 CCA；
                只写一个字母表示整座塔（默认 A）；也可自下而上写出
                每根柱子上的圆盘，如 [[3],[],[2,1]]
  --to P        目标，写法相同（默认为最后一根柱子）`,
  commonFlags: "所有命令都支持 --lang en|ja|zh、--help 和 --version。",
  playHelp: `汉诺塔：游玩、求解，或检查一份走法。

用法：
  hanoi [play] [选项]                   在本机启动游戏
  hanoi solve [DISKS] [选项]            输出最短解法
  hanoi check [FILE…] [选项]            评判每个文件中的走法

play 的选项：
  --host A      使用的地址（默认 127.0.0.1，仅本机可访问；
                0.0.0.0 表示向本机所在的所有网络开放）
  --port N      使用的端口（默认 8064；0 表示任选空闲端口）
  --no-open     不打开浏览器

其他选项见“hanoi solve --help”和“hanoi check --help”。`,
  solveHelp: `用法：hanoi solve [DISKS] [选项]

输出一种最短解法。

  --format F    moves（默认）、pairs、json、positions 或 states
  --skip K      从第 K 步之后开始
  --limit N     输出 N 步后停止
  --count       只输出步数`,
  checkHelp: `用法：hanoi check [FILE…] [选项]

评判每个文件（或标准输入）中的走法。未指定的设置从文本中推断。
全部最优时退出码为 0，有无法读取的为 2，其他情况为 1。

  --json        每份走法输出一行 JSON
  --csv         以表格形式输出相同的字段
  --jsonl       输入的每一行是一份走法：一个 JSON 对象，含 "text"，
                还可含 "id" 和谜题设置。其余字段以 "extra" 原样返回，
                在 CSV 中则是追加的列

修正读取方式的选项：
  --swap        对调每一步的起点和终点
  --order O     编号最小的圆盘：smallest（最小的）或 largest（最大的）
  --labels L    从左到右的柱名，如 L,M,R
  --fields F    用 step、disk、from、to 或 other 依次说明一步中的各个值，
                如 disk,from,to
  --lines R     只读取这些行，如 12-40 或 12-`,
  askList: "请粘贴走法，然后按 Ctrl+D（Windows 上按 Ctrl+Z 再按回车）。",
  totals: (count, verdicts) =>
    `共 ${format.number(count)} 份：${verdicts.map(([verdict, total]) => `${verdict} ${format.number(total)} 份`).join("，")}`,
  byDisks: (disks, totals) => `${disks === null ? "圆盘数未知" : `${disks} 个圆盘`}，${totals}`,
  eitherFlag: (one, other) => `${one} 和 ${other} 不能同时使用。`,
  unproved: "这是已知最短的解法。有 5 或 6 根柱子且圆盘这么多时，尚未证明它最短。",
  howRead: "读取方式：",
  firstMoves: "开头几步：",
  ignored: (count, shown) =>
    `忽略了 ${format.number(count)} 行${shown < count ? `，前 ${shown} 行如下` : ""}：`,
  quoted: ({ line, text }) => `第 ${line} 行：${excerpt(text)}`,
  unknownCommand: (name, commands) =>
    `没有“${excerpt(name)}”这个命令。请使用 ${list("zh", commands, "disjunction")}。`,
  unknownFlag: (flag, flags) => `此命令没有 ${excerpt(flag)} 选项。可用的选项有 ${list("zh", flags)}。`,
  needsValue: (flag) => `${flag} 需要一个值，详见 --help。`,
  takesNoValue: (flag) => `${flag} 不接受值。`,
  extraArgument: (value) => `多余的参数“${excerpt(value)}”。用法详见 --help。`,
  notACount: (flag, value, max) =>
    `${flag} 不能是“${excerpt(value)}”。请使用${max === undefined ? "非负整数" : ` 0 到 ${max} 的整数`}。`,
  twoDiskCounts: (argument, flag) =>
    `DISKS 是 ${excerpt(argument)}，而 --disks 是 ${excerpt(flag)}。请只指定其中一个。`,
  needsDisks: "请指定圆盘数，例如：hanoi solve 3",
  askDisks: "有几个圆盘？",
  askToFlood: (count) => `共有 ${moves(count)}。要全部输出吗？[y/N] `,
  building: (fraction) => `正在生成距离表：${percent("zh", fraction)}`,
  serving: "汉诺塔已启动。按 Ctrl+C 停止。",
  shared: "在同一网络的其他电脑上，请在浏览器中输入上面的地址。",
  unknownHost: (host) =>
    `“${excerpt(host)}”不是本机的地址。请改用本机地址，或用 --host 0.0.0.0 表示全部地址。`,
  portInUse: (port) => `端口 ${port} 已被占用。请用 --port N 换一个，或用 --port 0 任选空闲端口。`,
  cannotServe: (port, cause) => `无法在端口 ${port} 上启动：${cause}`,
  cannotOpen: "无法打开浏览器，请手动打开上面的地址。",
  failed: (cause) => `未能完成：${cause}`,
};
