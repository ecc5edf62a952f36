/** Starts Python in a worker, from the files that the page has downloaded. */

/**
 * @typedef {object} Runtime
 * @property {string} folder Where Pyodide's loader is.
 * @property {Record<string, ArrayBuffer>} files Each is gzipped.
 */

/**
 * @param {Runtime} runtime
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython({ folder, files }) {
  const unpacked = (/** @type {string} */ name, type = "application/octet-stream") =>
    new Response(new Response(files[name]).body?.pipeThrough(new DecompressionStream("gzip")), {
      headers: { "Content-Type": type },
    });
  // Pyodide takes these two only by fetching them.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm") ? unpacked("interpreter", "application/wasm") : unpacked("stdlib");
  const script = unpacked("emscripten", "text/javascript").blob();
  const [{ loadPyodide }, emscripten, lock, ...bundles] = await Promise.all([
    import(`${folder}pyodide.js`),
    script.then((blob) => import(URL.createObjectURL(blob))),
    unpacked("lock").text(),
    unpacked("libraries").arrayBuffer(),
    unpacked("package").arrayBuffer(),
  ]);
  const pyodide = await loadPyodide({
    indexURL: folder,
    // Pydantic would search every archive for them.
    env: { PYDANTIC_DISABLE_PLUGINS: "__all__" },
    createPyodideModule: emscripten.default,
    lockFileContents: lock,
  });
  const packages = pyodide.pyimport("site").getsitepackages()[0];
  for (const bundle of bundles) install(pyodide.FS, packages, new Uint8Array(bundle));
  // A start makes many objects and little garbage.
  pyodide.pyimport("gc").set_threshold(100_000);
  return pyodide;
}

/**
 * Pyodide would take half a second over a zip file.
 * @param {any} FS Emscripten's file system.
 * @param {string} folder
 * @param {Uint8Array} bundle A line of JSON with each file's size, then the files.
 */
function install(FS, folder, bundle) {
  let start = bundle.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, start)))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bundle.subarray(start, start + size));
    start += size;
  }
}
