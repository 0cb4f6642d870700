// All that stands around the board: the score, the status, the controls and the moves.

/** @param {View} view */
function showPanel(view) {
  showScore(view);
  showStatus(view);
  showControls(view);
  showMoves(view);
}

/** @param {View} view */
function showScore({ sides, draws, mark: named }) {
  for (const { mark, name, player, wins } of sides) {
    const side = find(`.side[data-mark="${mark}"]`, HTMLElement);
    side.classList.toggle("named", mark === named);
    find("small", HTMLElement, side).dataset.mark = mark;
    setText("b", name, side);
    setText("small", player, side);
    setText("strong", String(wins), side);
  }
  setText("#draws strong", String(draws));
}

/** @param {View} view */
function showStatus({ mark, lastMove, headline, remark, isProblem, offer }) {
  find("#news", HTMLElement).dataset.mark = mark ?? "";
  setText("#last-move", lastMove ? `${lastMove}.` : "");
  setText("#headline", headline);
  setText("#remark", remark);
  find("#remark", HTMLElement).classList.toggle("problem", isProblem);

  // A button that goes would take the keyboard's place in the page with it.
  const button = find("#offer", HTMLButtonElement);
  if (!offer && button === document.activeElement) find(".square[tabindex='0']", HTMLElement).focus();
  button.hidden = !offer;
  setText("#offer", offer ?? "");
}

/** @param {View} view */
function showControls({ allowed, opponents, opponent }) {
  // Not `disabled`, which would lose the focus each time that the computer thinks.
  for (const button of document.querySelectorAll(":is(#controls, #steps, #menu) [data-press]")) {
    const isAllowed = allowed.includes(button.getAttribute("data-press") ?? "");
    button.setAttribute("aria-disabled", String(!isAllowed));
  }
  setText("#open-opponents", opponent === null ? "Two computers" : opponents[opponent].words);
}

/** @param {View} view */
function showMoves({ caption, moves, shownMoves }) {
  setText("#caption", caption);
  const list = find("#moves", HTMLElement);
  if (list.contains(document.activeElement)) list.focus({ preventScroll: true });
  list.replaceChildren();
  moves.forEach(({ square, mark, better }, index) => {
    // Tab passes these by: the steps above reach every move.
    const button = presses(make("button"), "move", index + 1);
    button.tabIndex = -1;
    button.dataset.mark = mark;
    button.setAttribute("aria-current", String(index + 1 === shownMoves));
    button.append(make("b", mark), ` ${square} `, make("small", better ? `try ${better}` : ""));
    list.appendChild(make("li")).append(button);
  });
  const shown = list.children[shownMoves - 1];
  if (shown instanceof HTMLElement) list.scrollTop = shown.offsetTop - list.clientHeight / 2;
}
