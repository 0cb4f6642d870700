// Opening and closing the dialogs, and the form for the players and the board.

/** @param {Game} game */
function wireDialogs(game) {
  for (const button of document.querySelectorAll("[data-opens]")) {
    button.addEventListener("click", () => openDialog(game, button.getAttribute("data-opens") ?? ""));
  }
  // A click beside a dialog lands on the dialog itself. It must not drop what was typed in the form.
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog && dialog.id !== "setup") dialog.close();
    });
  }
  wireForm(game);
}

/**
 * @param {Game} game
 * @param {string} id
 */
function openDialog(game, id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  find("#menu", HTMLDialogElement).close();
  if (id === "recent") showRecent(game);
  if (id === "setup") {
    showChoices(dialog, game.view.choices);
    limitLine();
  }
  dialog.showModal();
}

/** @param {string} name */
const field = (name) => find(`#form [name='${name}']`, HTMLInputElement);

function limitLine() {
  field("line").max = String(Math.max(Number(field("width").value), Number(field("height").value)));
}

/**
 * The form holds what is typed until Play, and the browser refuses a number that is out of range.
 * @param {Game} game
 */
function wireForm(game) {
  const form = find("#form", HTMLFormElement);
  form.addEventListener("input", limitLine);
  for (const mark of ["x", "o"]) {
    // Whoever is given a name is a person, and a level takes no person's name.
    const name = field(`${mark}-name`);
    const player = find(`[name='${mark}']`, HTMLSelectElement, form);
    name.addEventListener("input", () => {
      if (name.value.trim()) player.value = "human";
    });
    player.addEventListener("change", () => {
      if (player.value !== "human") name.value = "";
    });
  }
  form.addEventListener("submit", ({ submitter }) => {
    if (submitter?.getAttribute("value") !== "play") return;
    const query = new URLSearchParams();
    for (const [name, value] of new FormData(form)) query.append(name, String(value));
    game.act("form", query.toString());
  });
}
