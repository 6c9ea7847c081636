// Files as the browser gives them: chosen, or dropped.

import type { Upload } from "../../marking/files/handedIn";
import { isLitter, isNotebook, isScript, isZip, tidyPath } from "../../marking/files/paths";
import { FILE_LIMITS } from "../../marking/limits";
import { openFiles } from "../../store/marking/opening";
import { getState } from "../../store/store";

function uploadOf(file: File, path = file.webkitRelativePath || file.name): Upload {
  return {
    path: tidyPath(path),
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  };
}

export function openChosen(first: File, ...others: File[]): void {
  void openFiles(first.name, Promise.resolve([first, ...others].map((file) => uploadOf(file))));
}

const isFolder = (entry?: FileSystemEntry | null): entry is FileSystemDirectoryEntry => !!entry?.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function* filesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<Upload> {
  const reader = folder.createReader();
  // It gives a batch at a time, and at last an empty one.
  const nextBatch = (): Promise<FileSystemEntry[]> => new Promise(reader.readEntries.bind(reader));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch.filter(({ name }) => !isLitter(name))) {
      if (isFolder(entry)) yield* filesIn(entry);
      else if (isFile(entry)) yield uploadOf(await new Promise<File>(entry.file.bind(entry)), entry.fullPath);
    }
  }
}

/** One past the limit is enough for the refusal, however large a folder is. */
async function uploadsOf(dropped: readonly (File | FileSystemDirectoryEntry)[]): Promise<Upload[]> {
  const uploads: Upload[] = [];
  for (const one of dropped)
    for await (const upload of one instanceof File ? [uploadOf(one)] : filesIn(one))
      if (uploads.push(upload) > FILE_LIMITS.count) return uploads;
  return uploads;
}

/** It must be asked during the event. */
function droppedIn({ dataTransfer }: DragEvent): (File | FileSystemDirectoryEntry)[] {
  return Array.from(dataTransfer?.items ?? []).flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return isFolder(entry) ? entry : (item.getAsFile() ?? []);
  });
}

const isHomework = (one: File | FileSystemDirectoryEntry): boolean =>
  !(one instanceof File) || [isScript, isNotebook, isZip].some((is) => is(one.name));

/** Takes files that are dropped on the panel, and homework wherever it falls, before the editor or Check can. */
export function takeDroppedPrograms(): () => void {
  function take(event: DragEvent): void {
    const dropped = droppedIn(event);
    const [first] = dropped;
    const isOnPanel = event.target instanceof Element && event.target.closest("[data-panel]") !== null;
    if (!first || getState().dialog || !(isOnPanel || dropped.some(isHomework))) return;
    event.preventDefault();
    event.stopPropagation();
    void openFiles(first.name, uploadsOf(dropped));
  }
  window.addEventListener("drop", take, true);
  return () => window.removeEventListener("drop", take, true);
}
