import type { CheckPanelText } from "../en/checkPanel";
import { excerpt } from "../format";
import { format } from "./shared";

const { number } = format;

export const checkPanel: CheckPanelText = {
  list: "步骤列表",
  placeholder: "粘贴程序或模型的输出，或把文件拖到这里。",
  pasted: "粘贴的文本",
  file: (name, bytes) => `${excerpt(name)}（${number(Math.ceil(bytes / 1024))} kB）`,
  onlyFirst: (count) => `${number(count)} 个文件中只检查了第一个。要一次检查多个，请使用“hanoi check”命令。`,
  removeFile: "移除文件",
  run: "检查",
  chooseFile: "选择文件",
  tryExample: "试试示例",
  examples: { correct: "正确", illegal: "有错误", wasteful: "绕远路" },
  privacy: "列表不会离开这个浏览器。",
  checking: "正在检查",
  cancel: "取消",
  cancelled: "已取消检查。",
  failed: "检查未能运行。请确认网络连接，再点“检查”重试。",
  task: (puzzle) => `题目：${puzzle}`,
  otherPuzzle: (puzzle) => `这与盘面上的题目（${puzzle}）不同。`,
  judgeAgainst: "按盘面上的题目判定",
  showOnBoard: "在盘面上显示",
  howRead: "解读方式",
  firstMoves: "开头几步",
  line: (index) => `第 ${number(index)} 行`,
  ignored: (count, shown) => `忽略了 ${number(count)} 行${shown < count ? `，以下是前 ${shown} 行` : ""}`,
  correct: (set) => `更正解读方式${set > 0 ? `（已设 ${set} 项）` : ""}`,
  automatic: "自动",
  settings: {
    disks: "圆盘数",
    pegs: "柱子数",
    from: "起点",
    to: "目标",
    labels: "柱名（labels）",
    fields: "字段（fields）",
    lines: "行范围（lines）",
    rules: "规则",
    order: "1 号盘是",
    swap: "对调起始柱和目的柱",
  },
  orders: { smallest: "最小的", largest: "最大的" },
  settingsHelp: "柱名从左到右填写（L,M,R）；字段按一步中各值的顺序填写（disk,from,to）；行范围形如 12-40。",
};
