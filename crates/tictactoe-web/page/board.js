// The board: its squares and marks, the keys that move over it, and the two taps of a small square.

/** In CSS pixels. A finger often misses a square that is smaller. */
const FINGER = 40;

/**
 * The mark that would go on an empty square: that of a mistake on its better square, and otherwise
 * the one that a person may play.
 * @param {number} index
 * @param {BoardView} view
 */
function ghostOn(index, { better, last, squares, toPlay }) {
  return index === better && last !== null ? squares[last].mark : toPlay;
}

/**
 * A copy of the mark's strokes, which can each be animated.
 * @param {Mark} mark
 */
function drawing(mark) {
  const symbol = find(mark === "X" ? "#cross" : "#ring", SVGElement);
  const svg = document.createElementNS(symbol.namespaceURI, "svg");
  svg.setAttribute("viewBox", "0 0 100 100");
  svg.setAttribute("aria-hidden", "true");
  svg.append(...symbol.cloneNode(true).childNodes);
  return svg;
}

class Board {
  #table = find("#table", HTMLElement);
  #grid = find("#board", HTMLElement);
  /** @type {HTMLButtonElement[]} */
  #squares = [];
  /** @type {BoardView | null} */
  #view = null;
  #isTouched = false;

  /** @param {(action: "aim" | "play", square: string) => void} act */
  constructor(act) {
    this.#grid.addEventListener("pointerdown", (event) => {
      this.#isTouched = event.pointerType !== "mouse";
    });
    this.#grid.addEventListener("keydown", (event) => {
      this.#isTouched = false;
      this.#moveFocus(event);
    });
    this.#grid.addEventListener("click", (event) => {
      const index = this.#squares.findIndex((square) => square === event.target);
      if (index < 0 || !this.#view) return;
      this.#setTabStop(index);
      act(this.#needsAnotherTap(index, this.#view) ? "aim" : "play", this.#view.squares[index].name);
    });
  }

  /** @param {BoardView} view */
  show(view) {
    const before = this.#view;
    this.#view = view;
    if (view.width !== before?.width || view.height !== before.height) this.#lay(view);
    this.#squares.forEach((square, index) => this.#showSquare(square, index, view));
    // Drawing them again would start their animation again.
    if (`${view.width} ${view.lines}` !== `${before?.width} ${before?.lines}`) this.#showLines(view);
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
    square.setAttribute("aria-label", `${name}, ${mark ?? "empty"}`);
    square.title = value ? `Leads to a ${value}` : "";
    square.dataset.name = name;
    square.dataset.value = value ?? "";

    // A finger hides the square that it aims at, but not its row and column.
    const { aimed, width } = view;
    const row = (/** @type {number} */ place) => Math.floor(place / width);
    const isInSights = aimed !== null && (index % width === aimed % width || row(index) === row(aimed));
    const classes = {
      square: true,
      empty: !mark,
      last: index === view.last,
      won: view.lines.some((line) => line.includes(index)),
      mistake: index === view.last && view.better !== null,
      better: index === view.better,
      hint: index === view.hint,
      aimed: index === aimed,
      "in-sights": isInSights,
    };
    for (const [kind, isOn] of Object.entries(classes)) square.classList.toggle(kind, isOn);

    const drawn = mark ?? ghostOn(index, view);
    if (square.dataset.mark === (drawn ?? "")) return;
    square.dataset.mark = drawn ?? "";
    square.replaceChildren(drawn ? drawing(drawn) : "");
  }

  /** @param {BoardView} view */
  #showLines({ width, height, lines }) {
    const svg = find("#lines", SVGSVGElement);
    const centre = (/** @type {number} */ index) =>
      `${(index % width) + 0.5} ${Math.floor(index / width) + 0.5}`;
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.replaceChildren();
    for (const line of lines) {
      const path = document.createElementNS(svg.namespaceURI, "path");
      path.setAttribute("d", `M${centre(line[0])} L${centre(line[line.length - 1])}`);
      path.setAttribute("pathLength", "1");
      svg.append(path);
    }
  }

  /**
   * @param {number} index
   * @param {BoardView} view
   */
  #needsAnotherTap(index, { toPlay, squares, aimed }) {
    const isSmall = this.#squares[index].offsetWidth < FINGER;
    return this.#isTouched && isSmall && toPlay && !squares[index].mark && index !== aimed;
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
