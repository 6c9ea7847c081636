import { unzipSync, type UnzipFileInfo } from "fflate";
import { decodeText } from "../../formats/decode";
import type { Upload } from "./handedIn";
import { tidyPath } from "./paths";

const LINE_FEED = 10;

/** Names that are not marked as UTF-8 are decoded together, since one alone is too short to show its encoding. */
function list(zip: Uint8Array): UnzipFileInfo[] {
  const members: UnzipFileInfo[] = [];
  const unmarked: number[] = [];
  unzipSync(zip, {
    filenameDecoder(name) {
      unmarked.push(...name, LINE_FEED);
      return "";
    },
    filter(member) {
      members.push(member);
      return false;
    },
  });
  const names = decodeText(Uint8Array.from(unmarked)).split("\n").reverse();
  return members.map((member) => ({ ...member, name: member.name || (names.pop() ?? "") }));
}

/** By its place, so that two members of one name are both read, and a damaged one spoils no other. */
function extract(zip: Uint8Array, index: number): Uint8Array {
  let place = 0;
  const [bytes = new Uint8Array()] = Object.values(unzipSync(zip, { filter: () => place++ === index }));
  return bytes;
}

/** Nothing is inflated until it is read. Throws if this is no zip. */
export function membersOf(zip: Uint8Array): Upload[] {
  return list(zip)
    .map(({ name, originalSize }, index) => ({
      path: tidyPath(name),
      size: originalSize,
      read: () => Promise.resolve().then(() => extract(zip, index)),
    }))
    .filter(({ path }) => path && !path.endsWith("/"));
}
