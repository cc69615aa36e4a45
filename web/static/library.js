/** @import {Request, Response} from "./protocol.js" */

const compiled = fetch("cluesat.wasm")
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));

/** The Go library in a worker of its own, which is replaced when it is stopped or crashes. */
export class Library {
  /** @type {{resolve(response: Response): void, reject(error: Error): void}[]} */
  #waiting = [];
  #worker = this.#start();

  /**
   * Requests are answered in order.
   * @param {Request} request
   * @param {Uint8Array} file
   * @returns {Promise<Response>}
   */
  ask(request, file = new Uint8Array()) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#worker.then((worker) => worker.postMessage({ request, file }), reject);
    });
  }

  /** @param {Error} reason for the requests that were waiting, if any were */
  stop(reason) {
    if (this.#waiting.length === 0) return;
    this.#worker.then((worker) => {
      worker.onmessage = null;
      worker.terminate();
    });
    this.#worker = this.#start();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  async #start() {
    const worker = new Worker("worker.js");
    worker.onmessage = ({ data }) => {
      if (data.crashed) this.stop(new Error("The solver crashed, most likely for lack of memory, so the verdict is unknown."));
      else if (data.error) this.#waiting.shift()?.reject(new Error(data.error));
      else this.#waiting.shift()?.resolve(data);
    };
    worker.postMessage(await compiled);
    return worker;
  }
}
