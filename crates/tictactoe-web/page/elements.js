// Finding and making elements. Text goes in only through `textContent`, so it is never markup.

/**
 * The page's element that matches `selector`, which has to be of this kind.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 * @returns {T}
 */
function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, text = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}

/**
 * Leaves text that is right alone, so that a screen reader does not say it again.
 * @param {string} selector
 * @param {string} text
 * @param {ParentNode} within
 */
function setText(selector, text, within = document) {
  const element = find(selector, HTMLElement, within);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Makes `button` ask for the action with this name. `Page::action` in `lib.rs` lists the names.
 * @param {HTMLButtonElement} button
 * @param {string} name
 * @param {number} number
 */
function acts(button, name, number) {
  button.dataset.act = name;
  button.value = String(number);
  return button;
}

/**
 * @param {string} selector
 * @param {() => unknown} handle
 */
function onClick(selector, handle) {
  find(selector, HTMLElement).addEventListener("click", handle);
}
