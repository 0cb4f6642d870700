// Runs the controller's jobs in a worker, so that the page never freezes.

class Thinker {
  #wasm;
  #onAnswer;
  #onFailure;
  #script;
  #worker;
  /** The job that the worker is busy with. @type {string | undefined} */
  #job;

  /**
   * @param {ArrayBuffer} wasm
   * @param {(answer: string) => void} onAnswer
   * @param {() => void} onFailure
   */
  constructor(wasm, onAnswer, onFailure) {
    this.#wasm = wasm;
    this.#onAnswer = onAnswer;
    this.#onFailure = onFailure;
    const sources = ["#glue", "#worker"].map((id) => find(id, HTMLScriptElement).text);
    this.#script = URL.createObjectURL(new Blob(sources, { type: "text/javascript" }));
    this.#worker = this.#start();
  }

  /**
   * Works on `job`, if there is one, in the place of any other.
   * @param {string | undefined} job
   */
  follow(job) {
    if (job === this.#job) return;
    if (this.#job !== undefined) {
      // A busy worker reads no message, and a failed one is past use, so it can only be ended.
      this.#worker.terminate();
      this.#worker = this.#start();
    }
    this.#job = job;
    if (job !== undefined) this.#worker.postMessage(job);
  }

  #start() {
    const worker = new Worker(this.#script);
    worker.addEventListener("message", ({ data }) => {
      if (worker !== this.#worker) return;
      this.#job = undefined;
      this.#onAnswer(data);
    });
    worker.addEventListener("error", this.#onFailure);
    worker.postMessage(this.#wasm);
    return worker;
  }
}
