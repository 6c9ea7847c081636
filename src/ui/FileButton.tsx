import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./Button.module.css";
import { classes } from "./classes";

interface FileButtonProps {
  label: string;
  icon: LucideIcon;
  onChoose: (file: File) => void;
}

/** A real file input that looks like a button. */
export function FileButton({ label, icon: Icon, onChoose }: FileButtonProps): ReactNode {
  return (
    <label className={classes(styles.button, styles.outline, styles.file)}>
      <Icon size={17} />
      {label}
      <input
        type="file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChoose(file);
          // So that the same file can be chosen again, once it is mended.
          target.value = "";
        }}
      />
    </label>
  );
}
