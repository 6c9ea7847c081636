import { Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import { randomPosition, range } from "../../engine/position";
import { makeEndpoint, pegLetter } from "../../formats/notation";
import { parseEndpoint, type Endpoint } from "../../formats/puzzle";
import { usePartText } from "../../store/partText";
import { Button } from "../../ui/Button";
import { hue } from "../../ui/diskShape";
import { Picture } from "../../ui/Picture";
import styles from "./Maker.module.css";

interface EndpointEditorProps {
  name: Endpoint;
  value: string;
  /** Missing while the typed count makes no sense. */
  disks?: number;
  pegs: number;
  onChange: (value: string) => void;
}

/** The start or the goal: typed, drawn at random, or set disk by disk. */
export function EndpointEditor({ name, value, disks, pegs, onChange }: EndpointEditorProps): ReactNode {
  const text = usePartText("maker");
  const parsed = disks === undefined ? undefined : parseEndpoint(name, value, disks, pegs);
  const position = parsed?.ok ? parsed.value : [];
  return (
    <fieldset className={styles.endpoint}>
      <legend>{text.endpoints[name]}</legend>
      <Picture className={styles.picture} position={position} pegs={pegs} />
      <div className={styles.typed}>
        <input
          type="text"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          aria-label={text.typed[name]}
          title={text.notation}
          aria-invalid={parsed?.ok === false}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
        <Button
          look="outline"
          icon={Shuffle}
          label={text.random}
          unavailable={disks === undefined}
          onClick={() => onChange(makeEndpoint(randomPosition(disks ?? 0, pegs)))}
        />
      </div>
      <div className={styles.disks}>
        {position.map((peg, index) => (
          <label key={index}>
            <span data-hue={hue(index + 1)}>{index + 1}</span>
            <select
              aria-label={text.pegOf(index + 1)}
              value={peg}
              onChange={({ target }) => onChange(makeEndpoint(position.with(index, Number(target.value))))}
            >
              {range(pegs).map((option) => (
                <option key={option} value={option}>
                  {pegLetter(option)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
