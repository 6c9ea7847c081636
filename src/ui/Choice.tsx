import { useId, type ReactNode } from "react";
import styles from "./Choice.module.css";

interface ChoiceProps<Value> {
  legend: string;
  values: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
  label: (value: Value) => ReactNode;
  /** With details, the options are cards in a column. */
  detail?: (value: Value) => ReactNode;
  disabled?: boolean;
}

/** A group of radio buttons. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const { legend, values, value, onChange, label, detail, disabled } = props;
  const name = useId();
  return (
    <fieldset className={detail ? styles.cards : styles.row} disabled={disabled}>
      <legend>{legend}</legend>
      {values.map((option) => (
        <label key={option} className={styles.option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <b>{label(option)}</b>
          {detail?.(option)}
        </label>
      ))}
    </fieldset>
  );
}
