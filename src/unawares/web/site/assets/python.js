// A worker that runs Python. It is told which release to start, and then answers questions in turn.
//
// Starting Python and importing the rules takes seconds. So the first start keeps a snapshot of its
// memory, from before any question, and later ones begin from that.

/** @typedef {typeof import("./release.js").default} Release */

const SNAPSHOTS = `unawares snapshot ${new URL(".", import.meta.url)}`;

/** @param {Release} release */
async function start(release) {
  const indexURL = new URL(`${release.pyodide}/`, import.meta.url).href;
  // Pyodide looks at what the browser can do as it starts, so a new browser takes a new snapshot.
  const key = `snapshot?${new URLSearchParams({ python: release.python, pyodide: release.pyodide, browser: navigator.userAgent })}`;
  const store = await self.caches?.open(SNAPSHOTS).catch(() => undefined);
  const [{ loadPyodide }, { default: createModule }, files, snapshot] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
    fetched(release.python).then((response) => response.json()),
    store?.match(key).then((response) => response?.arrayBuffer()).catch(() => undefined),
  ]);

  /** @param {object} options */
  async function load(options) {
    const pyodide = await loadPyodide({ indexURL, ...options });
    layOut(pyodide, files);
    postMessage({ done: 0.5 });
    return pyodide;
  }
  const replier = (/** @type {any} */ pyodide) => pyodide.runPython("reply");

  if (snapshot) {
    // Pyodide makes no room for a snapshot that is larger than the memory with which it starts.
    const createPyodideModule = async (/** @type {object} */ settings) => {
      const module = await createModule(settings);
      if (snapshot.byteLength > module.HEAP8.length) module._emscripten_resize_heap(snapshot.byteLength);
      return module;
    };
    try {
      return replier(await load({ _loadSnapshot: snapshot, createPyodideModule }));
    } catch (error) {
      console.warn("The snapshot cannot be used.", error);
      await store?.delete(key);
    }
  }
  // Pyodide would wait for ever on a file that does not come.
  await Promise.all(["pyodide.asm.wasm", "python_stdlib.zip"].map(async (name) => (await fetched(indexURL + name)).blob()));
  postMessage({ done: 0.1, cold: true });
  const pyodide = await load({ _makeSnapshot: true });
  pyodide.runPython("from unawares.web.site.answering import reply");
  if (store) await keep(store, key, pyodide).catch((error) => console.warn("No snapshot is kept.", error));
  return replier(pyodide);
}

/** @param {string} address */
async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.split("/").pop()} is missing`);
  return response;
}

/**
 * @param {any} pyodide
 * @param {Record<string, string | number[]>} files
 */
function layOut({ FS, runPython }, files) {
  const root = runPython("import site; site.getsitepackages()[0]");
  for (const [name, content] of Object.entries(files)) {
    FS.mkdirTree(`${root}/${name.slice(0, name.lastIndexOf("/"))}`);
    FS.writeFile(`${root}/${name}`, typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(content));
  }
}

/**
 * @param {Cache} store
 * @param {string} key
 * @param {any} pyodide
 */
async function keep(store, key, pyodide) {
  for (const old of await store.keys()) await store.delete(old);
  await store.put(key, new Response(pyodide.makeMemorySnapshot()));
}

/** @param {unknown} error */
function report(error) {
  console.error(error);
  postMessage({ fault: String(error).trim().split("\n").pop() });
}

onmessage = async ({ data: release }) => {
  try {
    const reply = await start(release);
    onmessage = async ({ data: { path, body, name } }) => {
      try {
        // One byte past the limit is enough for a film that is dropped by mistake to be refused.
        const bytes = new Uint8Array(await body.slice(0, release.mostBytes + 1).arrayBuffer());
        postMessage({ reply: reply(path, bytes, name) });
      } catch (error) {
        report(error);
      }
    };
    postMessage({ done: 1 });
  } catch (error) {
    report(error);
  }
};
