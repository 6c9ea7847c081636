import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./Button.module.css";
import { classes } from "./classes";

interface FileButtonProps {
  label: string;
  icon: LucideIcon;
  multiple?: boolean;
  onChoose: (file: File, ...others: File[]) => void;
}

/** A real file input that looks like a button. */
export function FileButton({ label, icon: Icon, multiple, onChoose }: FileButtonProps): ReactNode {
  return (
    <label className={classes(styles.button, styles.outline, styles.file)}>
      <Icon size={18} />
      {label}
      <input
        type="file"
        multiple={multiple}
        onChange={({ target }) => {
          const [file, ...others] = target.files ?? [];
          if (file) onChoose(file, ...others);
          // So that the same file can be chosen again, once it is mended.
          target.value = "";
        }}
      />
    </label>
  );
}
