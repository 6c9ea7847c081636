import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import styles from "./Button.module.css";
import { classes } from "./classes";

interface ButtonProps extends Omit<ComponentProps<"button">, "disabled"> {
  label: string;
  icon?: LucideIcon;
  iconOnly?: boolean;
  look?: "plain" | "outline" | "primary";
  /** Unlike `disabled`, this keeps the keyboard's focus where it is. */
  unavailable?: boolean;
}

export function Button(props: ButtonProps): ReactNode {
  const {
    label,
    icon: Icon,
    iconOnly,
    look = "plain",
    unavailable,
    className,
    onClick,
    children,
    ...rest
  } = props;
  return (
    <button
      type="button"
      className={classes(styles.button, styles[look], className)}
      // Narrow layouts hide the words beside an icon, and the name must stay.
      aria-label={Icon && label}
      title={iconOnly ? label : undefined}
      aria-disabled={unavailable}
      onClick={unavailable ? undefined : onClick}
      {...rest}
    >
      {Icon && <Icon size={18} />}
      {!iconOnly && <span>{label}</span>}
      {children}
    </button>
  );
}
