// The dialogs, and what they lead to: opponents, the form, links and files.

/** As the other frontends do, it reads no more of a file than this. */
const MOST_BYTES = 16 << 20;
/** What a browser puts in the place of bytes that are not text. */
const UNREADABLE = "\uFFFD";

/**
 * @param {wasm_bindgen.Page} page
 * @param {() => void} refresh
 */
function wireMenu(page, refresh) {
  const onClick = (/** @type {string} */ selector, /** @type {() => unknown} */ handle) =>
    find(selector, HTMLElement).addEventListener("click", handle);
  const open = (/** @type {string} */ selector) => {
    find("#menu", HTMLDialogElement).close();
    find(selector, HTMLDialogElement).showModal();
  };

  onClick("#open-menu", () => open("#menu"));
  onClick("#open-opponents", () => {
    showOpponents(JSON.parse(page.view()));
    open("#opponents");
  });
  onClick("#open-setup", () => {
    showForm(JSON.parse(page.open_form()), null);
    open("#setup");
  });
  onClick("#open-recent", () => {
    showRecent(page);
    open("#recent");
  });
  wireDeleting(page);
  onClick("#copy-link", () => copyLink(page).then(refresh));
  onClick("#download", () => download(page.text()));

  const chooser = find("#file", HTMLInputElement);
  onClick("#open-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    // Otherwise the same file could not be chosen twice.
    chooser.value = "";
    if (file) openFile(page, file).then(refresh);
  });

  const form = find("#form", HTMLFormElement);
  form.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    if (target.validity.valid) showForm(JSON.parse(page.edit_form(target.name, target.value)), target);
  });
  form.addEventListener("submit", ({ submitter }) => {
    if (submitter?.getAttribute("value") === "adopt") page.press("adopt", 0);
    refresh();
  });

  // A click beside a dialog lands on the dialog itself.
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target, clientX, clientY }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      const isInside = left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
      if (target === dialog && !isInside) dialog.close();
    });
  }
}

/** @param {View} view */
function showOpponents({ opponents, opponent }) {
  const buttons = opponents.map(({ words, description }, index) => {
    const button = presses(make("button", `${words} `), "against", index);
    button.append(make("small", description));
    button.setAttribute("aria-current", String(index === opponent));
    button.autofocus = index === opponent;
    return button;
  });
  find("#choices", HTMLElement).replaceChildren(...buttons);
}

/**
 * @param {FormView} view
 * @param {Element | null} edited The field that a person is typing in, which is left alone.
 */
function showForm({ values, placeholders, options, longestLine }, edited) {
  for (const field of find("#form", HTMLFormElement).elements) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) continue;
    if (field instanceof HTMLInputElement) {
      field.placeholder = placeholders[field.name] ?? "";
    } else if (field.name in options && !field.dataset.isFilled) {
      field.prepend(...options[field.name].map(([value, words]) => new Option(words, value)));
      field.dataset.isFilled = "yes";
    }
    if (field !== edited) field.value = String(values[field.name]);
  }
  find("[name='line']", HTMLInputElement).max = String(longestLine);
}

/** @param {wasm_bindgen.Page} page */
async function copyLink(page) {
  const link = new URL(`#${page.link()}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    page.say("The link to this game is copied.", false);
  } catch {
    page.say(`The browser would not copy it, but this is the link: ${link}`, false);
  }
}

/** @param {string} text */
function download(text) {
  const link = make("a");
  link.href = `data:application/toml;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = "match.toml";
  link.click();
}

/**
 * @param {wasm_bindgen.Page} page
 * @param {File} file
 */
async function openFile(page, file) {
  if (file.size > MOST_BYTES) return page.say("Sorry, that is too large for a saved match.", true);
  // Unlike `file.text()` it reads UTF-16 too, as Notepad may save it.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  const text = reader.result;
  if (typeof text === "string" && !text.includes(UNREADABLE)) page.open_file(text);
  else page.say("Sorry, that file cannot be opened: it is not text.", true);
}
