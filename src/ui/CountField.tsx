import { useRef, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from "react";
import { parseCount } from "../formats/notation";

interface CountFieldProps extends ComponentProps<"input"> {
  value: string;
  /** Hears Enter, and the focus leaving a changed field. The field then shows `value` again. */
  onCommit: (typed: string, byEnter: boolean) => void;
  /** Hears the up and down arrows, with the count next to the one in the field. */
  onStep: (count: bigint) => void;
}

/** A text field, since `type="number"` loses digits past 2⁵³ and hides what it cannot parse. */
export function CountField({ value, onCommit, onStep, ...rest }: CountFieldProps): ReactNode {
  const [draft, setDraft] = useState<string>();

  // A commit may move the focus before the next render, and the blur must not commit again.
  const edited = useRef(false);

  function edit(text: string | undefined): void {
    edited.current = text !== undefined;
    setDraft(text);
  }

  function handleKey(event: KeyboardEvent): void {
    const { key } = event;
    if (event.nativeEvent.isComposing || !["Enter", "Escape", "ArrowUp", "ArrowDown"].includes(key)) return;
    if (key !== "Escape") event.preventDefault();
    edit(undefined);
    if (key === "Enter") onCommit(draft ?? value, true);
    else if (key !== "Escape")
      onStep((parseCount(draft ?? value) ?? parseCount(value) ?? 0n) + (key === "ArrowUp" ? 1n : -1n));
  }

  return (
    <input
      type="text"
      inputMode="numeric"
      enterKeyHint="go"
      autoComplete="off"
      value={draft ?? value}
      onChange={(event) => edit(event.target.value)}
      onFocus={(event) => event.target.select()}
      onKeyDown={handleKey}
      onBlur={() => {
        if (edited.current && draft !== undefined && draft !== value) onCommit(draft, false);
        edit(undefined);
      }}
      {...rest}
    />
  );
}
