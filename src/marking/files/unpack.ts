import { fail, ok, type Result } from "../../formats/result";
import { FILE_LIMITS } from "../limits";
import type { FileFault, HandedIn, Refusal, Upload } from "./handedIn";
import { isLitter, isZip } from "./paths";
import { isWorthReading, readProgram } from "./read";
import { membersOf } from "./zip";

const MAX_BYTES = FILE_LIMITS.totalMegabytes * 1e6;

export type Opened =
  { readonly name: string; readonly program: string } | { readonly files: readonly HandedIn[] };

/** A file that is left once the zips are opened. It has a fault if it is a zip that could not be. */
interface Found extends Upload {
  readonly fault?: FileFault;
}

const bytesToRead = (uploads: readonly Upload[]): number =>
  uploads.filter((one) => isZip(one.path) || isWorthReading(one)).reduce((sum, { size }) => sum + size, 0);

async function openZip(zip: Found): Promise<Found[]> {
  const members = await zip
    .read()
    .then(membersOf)
    .catch(() => undefined);
  if (!members) return [{ ...zip, fault: "bad-zip" }];
  const kept = members.filter(({ path }) => !isLitter(path));
  // A student whose zip is empty must not go missing from the table.
  if (kept.length === 0) return [{ ...zip, fault: "not-python" }];
  return kept.map((member) => ({ ...member, path: `${zip.path}/${member.path}` }));
}

/** One level at a time, so that each limit is checked before the work that it guards against. */
async function openZips(uploads: readonly Upload[]): Promise<Result<Found[], Refusal>> {
  const found: Found[] = [];
  let level: readonly Found[] = uploads;
  let bytes = 0;
  for (let depth = 0; level.length > 0; depth++) {
    bytes += bytesToRead(level.filter(({ fault }) => !fault));
    if (bytes > MAX_BYTES) return fail({ kind: "too-much" });
    const next: Found[][] = [];
    let count = found.length + level.length;
    for (const file of level) {
      if (count > FILE_LIMITS.count) break;
      if (file.fault || !isZip(file.path)) found.push(file);
      else if (depth === FILE_LIMITS.nesting) found.push({ ...file, fault: "too-deep" });
      else {
        const members = await openZip(file);
        next.push(members);
        count += members.length - 1;
      }
    }
    if (count > FILE_LIMITS.count) return fail({ kind: "too-many" });
    level = next.flat();
  }
  return ok(found);
}

/** The name of the one zip or folder that holds everything is left out, unless only that tells whose file it is. */
function withoutContainer(files: readonly HandedIn[]): readonly HandedIn[] {
  const [container = ""] = /^[^/]*\//.exec(files[0]?.path ?? "") ?? [];
  if (!files.every(({ path }) => path.startsWith(container))) return files;
  const inside = files.map((file) => ({ ...file, path: file.path.slice(container.length) }));
  const programs = inside.filter(({ source }) => source.ok || source.fault !== "not-python");
  return programs.length === 1 && !programs[0]?.path.includes("/") ? files : inside;
}

/** One file by itself is a program for the editor, unless it `joinsClass`. Anything more is a class. */
export async function unpack(
  uploads: readonly Upload[],
  joinsClass: boolean,
): Promise<Result<Opened, Refusal>> {
  const found = await openZips(uploads.filter(({ path }) => !isLitter(path)));
  if (!found.ok) return found;
  const isAlone = found.value.length === 1 && !found.value[0]?.path.includes("/");
  const files: HandedIn[] = [];
  for (const file of found.value)
    files.push({ path: file.path, source: file.fault ? fail(file.fault) : await readProgram(file, isAlone) });
  const [first] = files;
  if (!first) return fail({ kind: "empty" });
  if (!isAlone) return ok({ files: withoutContainer(files) });
  const { path, source } = first;
  if (source.ok) return ok(joinsClass ? { files } : { name: path, program: source.value });
  return joinsClass && !isZip(path) ? ok({ files }) : fail({ kind: "file", path, fault: source.fault });
}
