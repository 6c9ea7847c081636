import { RangeSet, type Extension } from "@codemirror/state";
import { Decoration, EditorView, gutterLineClass, GutterMarker } from "@codemirror/view";

/** Lines of the program, from 1. Each name is also the class that the line gets. */
export interface LineMarks {
  readonly calling?: number;
  readonly halted?: number;
}

class NumberMark extends GutterMarker {
  constructor(override elementClass: string) {
    super();
  }
}

function startOf({ state: { doc } }: EditorView, line: number): number {
  // Python may blame the line after the last.
  return doc.line(Math.min(line, doc.lines)).from;
}

export function markLines(view: EditorView, marks: LineMarks): Extension {
  return (["calling", "halted"] as const).flatMap((name) => {
    const line = marks[name];
    if (!line) return [];
    const start = startOf(view, line);
    return [
      EditorView.decorations.of(Decoration.set(Decoration.line({ class: name }).range(start))),
      gutterLineClass.of(RangeSet.of(new NumberMark(name).range(start))),
    ];
  });
}

/** Unlike CodeMirror's own scrolling, this leaves the panel around the editor where it is. */
export function revealLine(view: EditorView, line: number): void {
  const { top, height } = view.lineBlockAt(startOf(view, line));
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || top + 2 * height > scrollTop + clientHeight)
    view.scrollDOM.scrollTop = top + height - clientHeight / 2;
}
