/** From src/build/python.ts. The folder's name holds the version. */
declare const PYTHON_FILES: { readonly folder: string; readonly sizes: Readonly<Record<string, number>> };

const CACHE = "hanoi-python";
/** Many hosts know neither ending, and browsers refuse such files under any other type. */
const TYPES: Partial<Record<string, string>> = { mjs: "text/javascript", wasm: "application/wasm" };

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

async function fetchWhole(url: string, size: number, onBytes: (count: number) => void): Promise<Blob> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const blob = await new Response((await fetch(url)).body?.pipeThrough(counter)).blob();
  // An error page, or a network's sign-in page, must not be kept as Python.
  if (blob.size !== size) throw new Error(`${url} has ${blob.size} bytes, not ${size}`);
  return blob;
}

/**
 * Gives each of Python's files a `blob:` address, by its name. They are stored here and not by the
 * service worker, which may not yet control the page at a first Run.
 */
export async function downloadPython(
  site: string,
  onProgress: (fraction: number) => void,
): Promise<(name: string) => string> {
  const folder = new URL(PYTHON_FILES.folder, site).href;
  const files = Object.entries(PYTHON_FILES.sizes);
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  const cache = await openCache(folder);
  let received = 0;
  const count = (bytes: number): void => onProgress((received += bytes) / total);

  async function load(url: string, size: number): Promise<Blob> {
    const stored = await cache?.match(url);
    if (stored) {
      count(size);
      return stored.blob();
    }
    const blob = await fetchWhole(url, size, count);
    // A full disk only costs the next visit a download.
    await cache?.put(url, new Response(blob)).catch(() => undefined);
    return blob;
  }

  const addresses = new Map<string, string>();
  await Promise.all(
    files.map(async ([name, size]) => {
      const type = TYPES[name.slice(name.lastIndexOf(".") + 1)];
      addresses.set(name, URL.createObjectURL(new Blob([await load(folder + name, size)], { type })));
    }),
  );
  return (name) => addresses.get(name) ?? folder + name;
}
