// Runs the Go library. The first message is the compiled module, and the rest are requests.

importScripts("wasm_exec.js");

/**
 * What wasm_exec.js and the Go program add to the worker.
 * @type {{
 *   Go: new () => {importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>},
 *   cluesat(request: string, file: Uint8Array, reply: (response: string, file: Uint8Array) => void): void,
 * }}
 */
const scope = /** @type {any} */ (self);

/** @type {Promise<void> | undefined} */
let started;

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new scope.Go();
  go.run(await WebAssembly.instantiate(module, go.importObject)).finally(reportCrash);
}

function reportCrash() {
  postMessage({ crashed: true });
}

onmessage = async ({ data }) => {
  if (!started) {
    started = start(data).catch(reportCrash);
    return;
  }
  await started;
  try {
    scope.cluesat(JSON.stringify(data.request), data.file, (response, file) => {
      postMessage({ ...JSON.parse(response), file });
    });
  } catch {
    reportCrash();
  }
};
