import { useLayoutEffect, useRef, type ReactNode } from "react";
import { excerpt } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { download } from "../../ui/download";
import type { OutputLine } from "../../marking/trace";
import styles from "./Code.module.css";
import { useCodeText } from "./text";

/** Only the page of lines that holds the current one is drawn, with a page on either side. */
const PAGE = 40;
const MAX_LINE_LENGTH = 300;
const COLOUR_CODE = /\p{Cc}\[[\d;]*[a-z]/giu;

interface OutputProps {
  readonly lines: readonly OutputLine[];
  /** The line to keep in view, from 1. */
  readonly near: number;
  /** What that line is, if it holds the next move. */
  readonly mark?: "next" | "fault";
}

export function Output({ lines, near, mark }: OutputProps): ReactNode {
  const text = useCodeText();
  const list = useRef<HTMLOListElement>(null);
  const first = Math.max(0, (Math.floor(near / PAGE) - 1) * PAGE);
  const shown = lines.slice(first, first + 3 * PAGE);

  useLayoutEffect(() => {
    const row = list.current?.children[near - 1 - first];
    if (row instanceof HTMLElement) list.current?.scrollTo({ top: row.offsetTop - row.offsetHeight });
  }, [near, first, lines]);

  return (
    <section className={styles.output}>
      <h3 id="output-title">{text.output}</h3>
      <ol
        ref={list}
        aria-labelledby="output-title"
        tabIndex={0}
        style={{ "--digits": String(lines.length).length, "--lines": shown.length }}
      >
        {shown.map((line, index) => {
          const number = first + index + 1;
          const marked = number === near ? mark : undefined;
          return (
            <li
              key={number}
              data-line={number}
              data-mark={marked}
              data-aside={!["stdout", "returned"].includes(line.stream) || undefined}
              aria-current={marked && true}
            >
              {excerpt(line.text.replace(COLOUR_CODE, ""), MAX_LINE_LENGTH)}
            </li>
          );
        })}
      </ol>
      {shown.length < lines.length && (
        <Button
          look="outline"
          label={text.saveOutput(lines.length)}
          onClick={() => download("output.txt", lines.map((line) => `${line.text}\n`).join(""), "text/plain")}
        />
      )}
    </section>
  );
}
