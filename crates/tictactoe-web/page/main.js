// Starts the page, and joins its parts: each change is followed by `refresh`.

/** In milliseconds. Where no person plays, it lets one mark be seen before the next. */
const PAUSE = 400;
/** Under this name a tab keeps its own match, so that a reload does not bring another tab's. */
const THIS_TAB = "tictactoe-this-tab";
const COULD_NOT_THINK = "Sorry, the computer could not think; undo or start again.";

async function main() {
  const wasm = await unpack(find("#wasm", HTMLScriptElement).text);
  await wasm_bindgen({ module_or_path: wasm });
  const page = new wasm_bindgen.Page(inThisTab((storage) => storage.getItem(THIS_TAB)));
  const board = new Board((index) => press("play", index), (advice) => say(advice, false));
  const thinker = new Thinker(wasm, accept, () => say(COULD_NOT_THINK, true));
  /** @type {View} */
  let view;
  let pause = 0;

  function refresh() {
    view = JSON.parse(page.view());
    board.show(view.board);
    showPanel(view);
    clearTimeout(pause);
    if (view.opponent === null) pause = setTimeout(() => thinker.follow(page.job()), PAUSE);
    else thinker.follow(page.job());
    inThisTab((storage) => storage.setItem(THIS_TAB, page.text()));
  }

  /**
   * @param {string} name
   * @param {number} number
   */
  function press(name, number) {
    page.press(name, number);
    refresh();
  }

  /**
   * @param {string} text
   * @param {boolean} isProblem
   */
  function say(text, isProblem) {
    page.say(text, isProblem);
    refresh();
  }

  /** @param {string} answer */
  function accept(answer) {
    page.accept(answer);
    refresh();
  }

  function followLink() {
    if (location.hash.length > 1) {
      const link = new URLSearchParams(location.hash.slice(1));
      page.open_link([...link.keys()], [...link.values()]);
      // Or a reload would open it once more.
      history.replaceState(null, "", location.href.split("#")[0]);
    }
    refresh();
  }

  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("[data-press]");
    if (!(button instanceof HTMLButtonElement)) return;
    if (button.getAttribute("aria-disabled") === "true") event.preventDefault();
    else press(button.dataset.press ?? "", Number(button.value));
  });
  document.addEventListener("keydown", (event) => {
    const shortcut = shortcutOf(event, view.board.isNumbered);
    if (!shortcut || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    press(...shortcut);
  });
  addEventListener("hashchange", followLink);
  wireMenu(page, refresh);
  followLink();
}

/**
 * The action that a key stands for anywhere on the page, if any.
 * @param {KeyboardEvent} event
 * @param {boolean} isNumbered
 * @returns {[string, number] | undefined}
 */
function shortcutOf({ key, ctrlKey, metaKey, altKey, shiftKey }, isNumbered) {
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return key.toLowerCase() === "z" ? [shiftKey ? "redo" : "undo", 0] : undefined;
  return isNumbered && /^[1-9]$/.test(key) ? ["play", Number(key) - 1] : undefined;
}

/**
 * The bytes of the module, which the page holds gzipped and in base64.
 * @param {string} text
 */
function unpack(text) {
  const letters = atob(text);
  const packed = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) packed[index] = letters.charCodeAt(index);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

/**
 * Uses the tab's own storage, if it may. The controller warns where storage is forbidden.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function inThisTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

main().catch((error) => setText("#remark", `Sorry, this browser cannot run the game: ${error}`));
