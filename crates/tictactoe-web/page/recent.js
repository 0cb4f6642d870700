// The list of recent matches, and the question before one is deleted.

/** How many rows the list opens with, so that thousands of matches do not hold it up. */
const FIRST_ROWS = 200;

/**
 * @param {Game} game
 * @param {number} most
 */
function showRecent(game, most = FIRST_ROWS) {
  /** @type {RowView[]} */
  const rows = JSON.parse(game.page.list_recent(most + 1));
  const list = find("#matches", HTMLElement);
  list.replaceChildren(...rows.slice(0, most).map(makeRow));
  if (rows.length <= most) return;

  const more = list.appendChild(make("button", "Show older matches"));
  more.type = "button";
  more.addEventListener("click", () => {
    showRecent(game, 5 * most);
    list.children[most]?.querySelector("button")?.focus();
  });
}

/** @param {Game} game */
function wireDeleting(game) {
  find("#deleting form", HTMLFormElement).addEventListener("submit", () => showRecent(game));
}

/**
 * @param {RowView} row
 * @param {number} index
 */
function makeRow(row, index) {
  if ("damage" in row) return make("p", `${row.damage}.`);

  const resume = acts(make("button", `${row.summary} `), "resume", index);
  resume.append(make("small", row.isPresent ? `${row.details} (this one)` : row.details));
  resume.setAttribute("aria-current", String(row.isPresent));

  const remove = make("button", "Delete");
  remove.type = "button";
  remove.addEventListener("click", () => {
    setText("#doomed", `${row.summary}; ${row.details}.`);
    find("[data-act='delete']", HTMLButtonElement).value = String(index);
    find("#deleting", HTMLDialogElement).showModal();
  });

  const element = make("div");
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", row.summary);
  element.append(resume, remove);
  return element;
}
