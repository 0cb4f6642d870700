// The one way in which the page changes: the Rust half is told, and then all is drawn from its view.

/** In milliseconds, time enough for what another tab has written to reach this one. */
const OTHER_TABS_LAG = 1000;
const COULD_NOT_THINK = "Sorry, the computer could not think; undo or start again.";

class Game {
  /** The Rust half. */
  page = new wasm_bindgen.Page(ifAllowed(() => sessionStorage.getItem(THIS_TAB)));
  /** What is on show. @type {View} */
  view = JSON.parse(this.page.view());
  #board = new Board((action, square) => this.act(action, square));
  #effects = new Effects();
  #thinker;
  #check = 0;

  /** @param {ArrayBuffer} wasm */
  constructor(wasm) {
    this.#thinker = new Thinker(wasm, (answer) => {
      if (answer) this.change((page) => page.accept(answer));
      else this.say(COULD_NOT_THINK, true);
    });
    addEventListener("focus", () => this.#catchUp());
    document.addEventListener("visibilitychange", () => this.#catchUp());
    this.#show();
  }

  /**
   * Does what a control stands for. `Page::action` in `lib.rs` lists the names.
   * @param {string} name
   */
  act(name, value = "") {
    this.change((page) => page.act(name, value));
    if (name === "play") askToKeepStorage();
  }

  /**
   * Shows a sentence until the next action.
   * @param {string} text
   */
  say(text, isProblem = false) {
    this.change((page) => page.say(text, isProblem));
  }

  /** @param {(page: wasm_bindgen.Page) => void} change */
  change(change) {
    change(this.page);
    this.#show();
    // The storage has no lock, so another tab may have written over this one in the same instant.
    // The controller then finds two versions, and keeps both.
    clearTimeout(this.#check);
    this.#check = setTimeout(() => this.#catchUp(), OTHER_TABS_LAG);
  }

  #catchUp() {
    this.page.catch_up();
    this.#show();
  }

  #show() {
    const before = this.view;
    /** @type {View} */
    const view = (this.view = JSON.parse(this.page.view()));
    this.#board.show(view.board);
    showPanel(view);
    const hasMoved = view.game === before.game && view.moves.length === before.moves.length + 1;
    if (hasMoved && !view.isReplaying) this.#effects.afterMove(view);
    this.#thinker.follow(this.page.job(), view.isComputersTurn);
    ifAllowed(() => sessionStorage.setItem(THIS_TAB, this.page.text()));
  }
}
