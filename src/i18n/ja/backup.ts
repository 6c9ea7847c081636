import { MAX_BACKUP_MB } from "../../formats/backup";
import type { BackupText } from "../en/backup";
import { format } from "./shared";

const { number } = format;

export const backup: BackupText = {
  save: "バックアップを保存",
  load: "バックアップを読み込む",
  loaded: (runs, games) =>
    runs + games === 0
      ? "新しいクリア記録や途中のゲームはありませんでした。"
      : `クリア記録${number(runs)}件と途中のゲーム${number(games)}件を追加しました。`,
  program: {
    taken: "プログラムは「コード」に読み込みました。",
    left: "今のプログラムはそのままです。バックアップのものを使うには、エディタを空にして読み込み直してください。",
  },
  unstored: "ブラウザの保存領域がいっぱいか無効のため、一部はこのページを閉じると失われます。",
  faults: {
    "not-a-backup": "ハノイのバックアップではありません。何も変更していません。",
    "not-unicode":
      "バックアップはUTF-8のテキストですが、このファイルは違います。エディターで保存し直した場合は、元のファイルを読み込んでください。何も変更していません。",
    corrupt: "バックアップが壊れているか、途中で切れています。何も変更していません。",
    newer: "新しいバージョンのバックアップです。何も変更していません。",
    "too-large": `${MAX_BACKUP_MB} MBを超えるファイルはバックアップではありません。何も変更していません。`,
    unreadable: "ファイルを開けませんでした。何も変更していません。",
  },
};
