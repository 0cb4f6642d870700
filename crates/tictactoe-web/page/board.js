// The board: its squares and marks, the keys that move over it, and the two taps of a small square.

/** In CSS pixels. A finger often misses a square that is smaller. */
const FINGER = 40;
/** In milliseconds, how long a mark takes to draw itself. */
const DRAWING = 200;

/**
 * The mark that would go on an empty square: that of a mistake on its better square, and otherwise
 * the one that a person may play.
 * @param {number} index
 * @param {BoardView} view
 */
function ghostOn(index, { better, last, squares, toPlay }) {
  return index === better && last !== null ? squares[last].mark : toPlay;
}

class Board {
  #table = find("#table", HTMLElement);
  #grid = find("#board", HTMLElement);
  /** @type {HTMLButtonElement[]} */
  #squares = [];
  /** @type {BoardView | null} */
  #view = null;
  /** The square that has had its first tap. @type {number | null} */
  #aimed = null;
  #isTouched = false;
  #drawnAt = -DRAWING;

  /**
   * @param {(index: number) => void} play
   * @param {(advice: string) => void} advise
   */
  constructor(play, advise) {
    this.#grid.addEventListener("pointerdown", (event) => {
      this.#isTouched = event.pointerType !== "mouse";
    });
    this.#grid.addEventListener("keydown", (event) => {
      this.#isTouched = false;
      this.#moveFocus(event);
    });
    this.#grid.addEventListener("click", (event) => {
      const index = this.#squares.findIndex((square) => square === event.target);
      if (index < 0) return;
      this.#setTabStop(index);
      if (!this.#needsAnotherTap(index)) return play(index);
      advise(`Tap ${this.#view?.squares[index].name} again to play it.`);
      this.#aim(index);
    });
  }

  /** @param {BoardView} view */
  show(view) {
    const before = this.#view;
    this.#view = view;
    if (view.width !== before?.width || view.height !== before.height) this.#lay(view);
    this.#squares.forEach((square, index) => this.#showSquare(square, index, view));
    if (String(view.lines) !== String(before?.lines)) this.#showLines(view);
    const isSamePosition = view.last === before?.last && view.toPlay === before.toPlay;
    this.#aim(isSamePosition ? this.#aimed : null);
  }

  /** @param {BoardView} view */
  #lay({ width, height, squares }) {
    this.#table.style.setProperty("--columns", String(width));
    this.#table.style.setProperty("--rows", String(height));
    const firstRow = squares.slice(0, width);
    const firstColumn = squares.filter((_, index) => index % width === 0);
    const letters = firstRow.map(({ name }) => make("span", name[0]));
    const numbers = firstColumn.map(({ name }) => make("span", name.slice(1)));
    find("#letters", HTMLElement).replaceChildren(...letters);
    find("#numbers", HTMLElement).replaceChildren(...numbers);

    this.#aimed = null;
    this.#squares = squares.map(() => make("button"));
    this.#grid.replaceChildren(...this.#squares);
    this.#setTabStop(Math.floor(height / 2) * width + Math.floor(width / 2));
  }

  /**
   * @param {HTMLButtonElement} square
   * @param {number} index
   * @param {BoardView} view
   */
  #showSquare(square, index, view) {
    const { name, mark, value } = view.squares[index];
    const label = `${name}, ${mark ?? "empty"}`;
    if (mark && square.getAttribute("aria-label") !== label) this.#takeTurnToDraw(square);
    square.setAttribute("aria-label", label);
    square.title = value ? `Leads to a ${value}` : "";
    square.dataset.value = value ?? "";
    square.dataset.number = view.isNumbered && !mark ? String(index + 1) : "";

    square.classList.add("square");
    square.classList.toggle("empty", !mark);
    square.classList.toggle("last", index === view.last);
    square.classList.toggle("mistake", index === view.last && view.better !== null);
    square.classList.toggle("better", index === view.better);
    square.classList.toggle("hint", index === view.hint);

    const drawn = mark ?? ghostOn(index, view) ?? "";
    if (square.dataset.mark === drawn) return;
    square.dataset.mark = drawn;
    square.replaceChildren();
    if (drawn) square.append(find(`#${drawn}`, HTMLTemplateElement).content.cloneNode(true));
  }

  /**
   * A reply may come before the mark that it answers has finished drawing itself.
   * @param {HTMLButtonElement} square
   */
  #takeTurnToDraw(square) {
    const now = performance.now();
    square.style.setProperty("--wait", `${Math.max(0, this.#drawnAt + DRAWING - now)}ms`);
    this.#drawnAt = now;
  }

  /** @param {BoardView} view */
  #showLines({ width, height, lines }) {
    const svg = find("#lines", SVGSVGElement);
    const centre = (/** @type {number} */ index) =>
      `${(index % width) + 0.5} ${Math.floor(index / width) + 0.5}`;
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.replaceChildren();
    for (const [from, to] of lines) {
      const path = document.createElementNS(svg.namespaceURI, "path");
      path.setAttribute("d", `M${centre(from)} L${centre(to)}`);
      path.setAttribute("pathLength", "1");
      svg.append(path);
    }
  }

  /** @param {number} index */
  #needsAnotherTap(index) {
    const isSmall = this.#squares[index].offsetWidth < FINGER;
    const canBePlayed = this.#view?.toPlay && !this.#view.squares[index].mark;
    return this.#isTouched && isSmall && canBePlayed && index !== this.#aimed;
  }

  /**
   * Shows the mark on a square, and lights its row and column, which a finger does not hide.
   * @param {number | null} aimed
   */
  #aim(aimed) {
    this.#aimed = aimed;
    const width = this.#view?.width ?? 1;
    const row = (/** @type {number} */ index) => Math.floor(index / width);
    this.#squares.forEach((square, index) => {
      const inSights = aimed !== null && (index % width === aimed % width || row(index) === row(aimed));
      square.classList.toggle("aimed", index === aimed);
      square.classList.toggle("in-sights", inSights && index !== aimed);
    });
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const index = this.#squares.findIndex((square) => square === event.target);
    const width = this.#view?.width ?? 1;
    const rowStart = index - (index % width);
    const rowEnd = rowStart + width - 1;
    /** @type {Record<string, number | undefined>} */
    const destinations = {
      ArrowLeft: Math.max(index - 1, rowStart),
      ArrowRight: Math.min(index + 1, rowEnd),
      ArrowUp: index - width,
      ArrowDown: index + width,
      Home: rowStart,
      End: rowEnd,
    };
    const next = destinations[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (next < 0 || next >= this.#squares.length) return;
    this.#setTabStop(next);
    this.#squares[next].focus();
  }

  /**
   * The board is one tab stop, so only one square has it.
   * @param {number} stop
   */
  #setTabStop(stop) {
    this.#squares.forEach((square, index) => (square.tabIndex = index === stop ? 0 : -1));
  }
}
