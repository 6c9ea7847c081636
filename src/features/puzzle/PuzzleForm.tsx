import { towerPuzzle } from "../../engine/puzzle";
import { CalendarDays, Link } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { range } from "../../engine/position";
import {
  MAX_PEGS,
  maxScrambledDisks,
  MIN_PEGS,
  nothingToSolve,
  RULES,
  type Puzzle,
} from "../../engine/puzzle";
import { parseDisks } from "../../formats/puzzle";
import { dailyPuzzle } from "../../game/scramble";
import { describe } from "../../i18n/describe";
import type { Message } from "../../i18n/message";
import { copyLink } from "../../store/address";
import { startPuzzle } from "../../store/games";
import { closeDialog } from "../../store/panels";
import { getState, isSecret, useStore } from "../../store/state";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { focusBoard } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import { draftOf, parseDraft, withDisks, withPegs, type Draft } from "./draft";
import { EndpointEditor } from "./EndpointEditor";
import { Optimum } from "./Optimum";
import styles from "./Puzzle.module.css";
import { RulePicture } from "./RulePicture";

const PEG_COUNTS = range(MAX_PEGS + 1).slice(MIN_PEGS);

function play(puzzle: Puzzle): void {
  startPuzzle(puzzle);
  closeDialog();
  // After the dialog has given the focus back.
  setTimeout(focusBoard);
}

export default function PuzzleForm(): ReactNode {
  const text = useText("panels").puzzle;
  const { messages, rules, toolbar } = useText("game");
  const secret = useStore(isSecret);
  const [draft, setDraft] = useState(() => draftOf(getState().game.puzzle));
  const [copied, setCopied] = useState<{ of: Draft; message: Message }>();

  const countField = useRef<HTMLInputElement>(null);

  const parsed = parseDraft(draft);
  const puzzle = parsed.ok ? parsed.value : undefined;
  const disks = parseDisks(draft.disks, towerPuzzle(1, draft.pegs, draft.rules));
  const max = maxScrambledDisks(draft.pegs);
  const problem: Message | undefined = !parsed.ok
    ? { kind: "bad-setting", fault: parsed.fault }
    : nothingToSolve(parsed.value)
      ? { kind: "nothing-to-solve" }
      : undefined;

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (puzzle && !problem) play(puzzle);
      }}
    >
      <div className={layout.column}>
        <div className={styles.counts}>
          <Choice
            legend={text.pegs}
            values={PEG_COUNTS}
            value={draft.pegs}
            label={String}
            onChange={(pegs) => setDraft(withPegs(draft, pegs))}
          />
          <label>
            {text.disks}
            <input
              ref={countField}
              type="text"
              inputMode="numeric"
              autoComplete="off"
              aria-invalid={!disks.ok}
              value={draft.disks}
              onChange={({ target }) => setDraft(withDisks(draft, target.value))}
            />
          </label>
        </div>
        <Choice
          legend={text.rule}
          values={RULES}
          value={draft.rules}
          onChange={(rule) => setDraft({ ...draft, rules: rule })}
          label={(rule) => rules[rule]}
          detail={(rule) => (
            <span className={styles.rule}>
              {text.rules[rule]}
              <RulePicture rules={rule} />
            </span>
          )}
        />
        <Button
          look="outline"
          icon={CalendarDays}
          label={text.daily}
          onClick={() => setDraft(draftOf(dailyPuzzle(new Date())))}
        />
      </div>
      <div className={layout.column}>
        {(["from", "to"] as const).map((name) => (
          <EndpointEditor
            key={name}
            name={name}
            value={draft[name]}
            disks={disks.ok ? disks.value : undefined}
            pegs={draft.pegs}
            onChange={(value) => setDraft({ ...draft, [name]: value })}
          />
        ))}
      </div>
      <div className={styles.foot}>
        <div role="status">
          {problem && <p className={layout.fault}>{describe(messages, problem)}</p>}
          {puzzle && !problem && !secret && <Optimum puzzle={puzzle} />}
          {copied?.of === draft && <p className={layout.note}>{describe(messages, copied.message)}</p>}
        </div>
        <div className={layout.buttons}>
          {!disks.ok && disks.fault.kind === "too-many-disks" && (
            <Button
              look="outline"
              label={text.useMost(max)}
              onClick={() => {
                setDraft(withDisks(draft, String(max)));
                countField.current?.focus();
              }}
            />
          )}
          <Button
            look="outline"
            icon={Link}
            label={toolbar.copyLink}
            unavailable={!!problem}
            onClick={() =>
              puzzle && void copyLink(puzzle).then((message) => setCopied({ of: draft, message }))
            }
          />
          <Button type="submit" look="primary" label={text.play} unavailable={!!problem} />
        </div>
      </div>
    </form>
  );
}
