// Runs the controller's jobs in a worker, so that the page never freezes. Where a worker is
// forbidden or fails, it runs them here.

/** In milliseconds, the least time that the computer takes. It lets one mark be seen before the next. */
const BEAT = 550;

class Thinker {
  #wasm;
  #onAnswer;
  #script = URL.createObjectURL(new Blob([find("#worker", HTMLScriptElement).text], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  #worker;
  #isWorkerBusy = false;
  /** The job whose answer is awaited. @type {string | undefined} */
  #job;
  /** The time before which that answer is held back. */
  #due = 0;
  #timer = 0;

  /**
   * @param {ArrayBuffer} wasm
   * @param {(answer: string | undefined) => void} onAnswer It gets no answer if thinking failed.
   */
  constructor(wasm, onAnswer) {
    this.#wasm = wasm;
    this.#onAnswer = onAnswer;
    this.#startWorker();
  }

  /**
   * Works on `job`, if there is one, in the place of any other.
   * @param {string | undefined} job
   * @param {boolean} isMove
   */
  follow(job, isMove) {
    if (job === this.#job) return;
    clearTimeout(this.#timer);
    // A busy worker reads no message, so it can only be ended.
    if (this.#isWorkerBusy) this.#startWorker();
    this.#job = job;
    this.#due = performance.now() + (isMove ? BEAT : 0);
    this.#think();
  }

  #think() {
    const job = this.#job;
    if (job === undefined) return;
    if (this.#worker) {
      this.#isWorkerBusy = true;
      this.#worker.postMessage(job);
    } else {
      // The wait lets the last move be drawn before the page freezes.
      this.#timer = setTimeout(() => this.#deliver(ifAllowed(() => wasm_bindgen.think(job))), BEAT);
    }
  }

  /** @param {string | undefined} answer */
  #deliver(answer) {
    this.#timer = setTimeout(() => {
      // A job that failed stays, or it would be tried for ever.
      if (answer) this.#job = undefined;
      this.#onAnswer(answer);
    }, this.#due - performance.now());
  }

  #startWorker() {
    this.#stopWorker();
    const worker = (this.#worker = ifAllowed(() => new Worker(this.#script)));
    worker?.addEventListener("message", ({ data }) => {
      if (worker !== this.#worker) return;
      this.#isWorkerBusy = false;
      this.#deliver(data);
    });
    worker?.addEventListener("error", (event) => {
      event.preventDefault();
      if (worker !== this.#worker) return;
      this.#stopWorker();
      this.#think();
    });
    worker?.postMessage(this.#wasm);
  }

  #stopWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isWorkerBusy = false;
  }
}
