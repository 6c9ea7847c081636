import type { ComponentProps, ReactNode } from "react";
import styles from "./Slider.module.css";

interface SliderProps extends Omit<ComponentProps<"input">, "onChange"> {
  value: number;
  max: number;
  onChange: (value: number) => void;
}

export function Slider({ value, max, onChange, ...rest }: SliderProps): ReactNode {
  return (
    <input
      type="range"
      className={styles.slider}
      style={{ "--filled": max && value / max }}
      min={0}
      max={max}
      value={value}
      onChange={(event) => onChange(event.target.valueAsNumber)}
      {...rest}
    />
  );
}
