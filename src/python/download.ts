import type { PythonFiles } from "./protocol";

/** From src/build/python.ts. The folder's name holds the version. */
declare const PYTHON_FILES: { readonly folder: string; readonly sizes: Readonly<Record<string, number>> };

const CACHE = "hanoi-python";

/** Plain HTTP has no caches, and a private window may refuse them. Python then needs its server. */
async function openCache(folder: string): Promise<Cache | undefined> {
  try {
    const cache = await caches.open(CACHE);
    const versions = new URL("..", folder).href;
    for (const { url } of await cache.keys())
      if (url.startsWith(versions) && !url.startsWith(folder)) await cache.delete(url);
    return cache;
  } catch {
    return undefined;
  }
}

async function fetchWhole(url: string, size: number, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response((await fetch(url)).body?.pipeThrough(counter)).arrayBuffer();
  // An error page, or a network's sign-in page, must not be kept as Python.
  if (bytes.byteLength !== size) throw new Error(`${url} has ${bytes.byteLength} bytes, not ${size}`);
  return bytes;
}

/** The files are stored here and not by the service worker, which may not yet control the page at a first Run. */
export async function downloadPython(onProgress: (fraction: number) => void): Promise<PythonFiles> {
  const folder = new URL(PYTHON_FILES.folder, document.baseURI).href;
  const files = Object.entries(PYTHON_FILES.sizes);
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  const cache = await openCache(folder);
  let received = 0;
  const count = (bytes: number): void => onProgress((received += bytes) / total);

  async function load(url: string, size: number): Promise<ArrayBuffer> {
    const stored = await cache?.match(url);
    if (stored) {
      count(size);
      return stored.arrayBuffer();
    }
    const bytes = await fetchWhole(url, size, count);
    // A full disk only costs the next visit a download.
    await cache?.put(url, new Response(bytes)).catch(() => undefined);
    return bytes;
  }

  const entries = files.map(async ([name, size]) => [name, await load(folder + name, size)] as const);
  return Object.fromEntries(await Promise.all(entries));
}
