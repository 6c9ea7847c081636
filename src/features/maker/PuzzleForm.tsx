import { Link } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { range } from "../../engine/position";
import { MAX_PEGS, MIN_PEGS, nothingToSolve, RULES, towerPuzzle } from "../../engine/puzzle";
import { parseDisks } from "../../formats/puzzle";
import { describeIf } from "../../i18n/describe";
import type { Message } from "../../state/message";
import { isSecret } from "../../state/queries";
import { usePartText } from "../../store/partText";
import { copyLink } from "../../store/sharing";
import { dispatch, getState, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { focusBoardAfterDialog } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import { draftOf, parseDraft, withDisks, withPegs, type Draft } from "./draft";
import { EndpointEditor } from "./EndpointEditor";
import { Optimum } from "./Optimum";
import styles from "./Maker.module.css";
import { RulePicture } from "./RulePicture";

const PEG_COUNTS = range(MAX_PEGS + 1).slice(MIN_PEGS);

export default function PuzzleForm(): ReactNode {
  const text = usePartText("maker");
  const { nothingToSolve: noPuzzle } = useText("message");
  const { troubles, remarks } = useText("message");
  const [{ rules }, toolbar] = [useText("names"), useText("toolbar")];
  const secret = useStore(isSecret);
  // A count that is being typed lies over the draft, so that passing through 1 on the way to 10 erases nothing.
  const [form, setForm] = useState<{ draft: Draft; count?: string }>(() => ({
    draft: draftOf(getState().game.puzzle),
  }));
  const [copied, setCopied] = useState<{ of: typeof form; message: Message }>();
  const countField = useRef<HTMLInputElement>(null);

  const draft = form.count === undefined ? form.draft : withDisks(form.draft, form.count);
  const setDraft = (next: Draft): void => setForm({ draft: next });
  const parsed = parseDraft(draft);
  const puzzle = parsed.ok && !nothingToSolve(parsed.value) ? parsed.value : undefined;
  const fault = parsed.ok ? undefined : parsed.fault;
  const disks = parseDisks(draft.disks, towerPuzzle(1, draft.pegs, draft.rules));

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!puzzle) return;
        dispatch({ kind: "start", subject: { puzzle } });
        focusBoardAfterDialog();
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
              onChange={({ target }) => setForm({ ...form, count: target.value })}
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
          {!puzzle && (
            <p className={layout.fault}>
              {fault ? troubles["bad-setting"]({ kind: "bad-setting", fault }) : noPuzzle}
            </p>
          )}
          {puzzle && !secret && <Optimum puzzle={puzzle} />}
          {copied?.of === form && <p className={layout.note}>{describeIf(remarks, copied.message)}</p>}
        </div>
        <div className={layout.buttons}>
          {fault?.kind === "too-many-disks" && (
            <Button
              look="outline"
              label={text.useMost(fault.max)}
              onClick={() => {
                setDraft(withDisks(draft, String(fault.max)));
                countField.current?.focus();
              }}
            />
          )}
          <Button
            look="outline"
            icon={Link}
            label={toolbar.copyLink}
            unavailable={!puzzle}
            onClick={() =>
              puzzle && void copyLink({ puzzle }).then((message) => setCopied({ of: form, message }))
            }
          />
          <Button type="submit" look="primary" label={text.play} unavailable={!puzzle} />
        </div>
      </div>
    </form>
  );
}
