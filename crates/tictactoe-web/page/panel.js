// All that stands around the board: the score, the status, the controls and the moves.

/** In the list of boards, the value of the option that opens the form. */
const OTHER_BOARD = "other";

/** @param {View} view */
function showPanel(view) {
  const { board, isReplaying, isOver, mine } = view;
  // The style sheets show and hide by these.
  const states = {
    small: board.isNumbered,
    replaying: isReplaying,
    over: isOver,
    "has-friend": mine !== null,
    thinking: view.isComputersTurn,
  };
  for (const [state, isOn] of Object.entries(states)) document.body.classList.toggle(state, isOn);
  document.body.dataset.mark = view.mark ?? "";

  showScore(view);
  showStatus(view);
  showControls(view);
  showMoves(view);
}

/** @param {View} view */
function showScore({ sides, draws, mark: named }) {
  const count = (/** @type {number} */ number, /** @type {string} */ noun) =>
    `${number} ${noun}${number === 1 ? "" : "s"}`;
  for (const { mark, name, wins } of sides) {
    const side = find(`.side[data-mark="${mark}"]`, HTMLElement);
    side.classList.toggle("named", mark === named);
    setText("b", name, side);
    setText("strong", String(wins), side);
  }
  setText("#draws strong", String(draws));
  setText("#draws small", draws === 1 ? "draw" : "draws");
  const sentences = sides.map(({ mark, name, wins }) => `${name}, as ${mark}: ${count(wins, "win")}.`);
  setText("#score .unseen", `${sentences.join(" ")} ${count(draws, "draw")}.`);
}

/** @param {View} view */
function showStatus({ lastMove, name, news, remark, isProblem, offer }) {
  setText("#last-move", lastMove ? `${lastMove}.` : "");
  // A long name gives way, so that the news always shows.
  const letters = [...name];
  setText("#headline", (letters.length > 12 ? `${letters.slice(0, 11).join("")}…` : name) + news);
  setText("#remark", remark);
  find("#remark", HTMLElement).classList.toggle("problem", isProblem);

  // A button that goes would take the keyboard's place in the page with it.
  const button = find("#offer", HTMLButtonElement);
  if (!offer && button === document.activeElement) {
    find(".square[tabindex='0']", HTMLElement).focus({ preventScroll: true });
  }
  button.hidden = !offer;
  setText("#offer", offer ?? "");
}

/** @param {View} view */
function showControls({ allowed, choices }) {
  // Not `disabled`, which would lose the focus each time that the computer thinks.
  for (const button of document.querySelectorAll(":is(#news, #controls, #steps) [data-act], [data-act='redo']")) {
    button.setAttribute("aria-disabled", String(!allowed.includes(button.getAttribute("data-act") ?? "")));
  }
  choices.lists.board.options.push([OTHER_BOARD, "Another size…"]);
  const section = find("#choices", HTMLElement);
  showChoices(section, choices);
  for (const list of section.querySelectorAll("select")) {
    // There is room for the size of a board, but not for its line.
    const words = list.selectedOptions[0].text;
    setText("b", list.name === "board" ? words.split(",")[0] : words, list.parentElement ?? section);
  }
}

/**
 * Fills the lists and fields in `within`, except one that is being typed in.
 * @param {HTMLElement} within
 * @param {ChoicesView} choices
 */
function showChoices(within, { lists, fields }) {
  for (const list of within.querySelectorAll("select")) {
    const { options, value } = lists[list.name];
    // New options would close a list that is open.
    if (list.dataset.options !== String(options)) {
      list.dataset.options = String(options);
      list.replaceChildren(...options.map(([key, words]) => new Option(words, key)));
    }
    if (list.value !== value) list.value = value;
  }
  for (const field of within.querySelectorAll("input")) {
    if (field !== document.activeElement) field.value = fields[field.name];
  }
}

/** @param {View} view */
function showMoves({ game, moves, shownMoves }) {
  setText("#caption", `Game ${game}`);
  const list = find("#moves", HTMLElement);
  // The buttons stay, so that one keeps its focus, and its place under a finger.
  while (list.children.length > moves.length) list.lastChild?.remove();
  while (list.children.length < moves.length) {
    const button = acts(make("button"), "move", list.children.length + 1);
    // Tab passes these by: the steps above reach every move.
    button.tabIndex = -1;
    button.append(make("b"), " ", make("span"), " ", make("small"));
    list.appendChild(make("li")).append(button);
  }
  list.querySelectorAll("button").forEach((button, index) => {
    const { square, mark, better } = moves[index];
    button.dataset.mark = mark;
    button.setAttribute("aria-current", String(index + 1 === shownMoves));
    setText("b", mark, button);
    setText("span", square, button);
    setText("small", better ? `try ${better}` : "", button);
  });

  // It scrolls only as far as it must.
  const shown = list.children[shownMoves - 1];
  if (!(shown instanceof HTMLElement)) return;
  const least = shown.offsetTop + shown.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), shown.offsetTop);
}
