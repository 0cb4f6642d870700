// Starts the page, and gives each control and key its action.

async function main() {
  const wasm = await unpack(find("#wasm", HTMLScriptElement).text);
  await wasm_bindgen({ module_or_path: wasm });
  const game = new Game(wasm);
  guardTaps();
  wireControls(game);
  wireKeys(game);
  wireDialogs(game);
  wireDeleting(game);
  wireFiles(game);
  wireLinks(game);
  find("#unstarted", HTMLElement).hidden = true;
  find("main", HTMLElement).hidden = false;

  // Only an `index.html` is built with a service worker beside it, and it plays without one too.
  if (IS_HOSTED && /\/(index\.html)?$/.test(location.pathname)) {
    ifAllowed(() => navigator.serviceWorker.register("service-worker.js").catch(() => {}));
  }
}

/** @param {Game} game */
function wireControls(game) {
  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("[data-act]");
    if (!(button instanceof HTMLButtonElement)) return;
    if (button.getAttribute("aria-disabled") === "true") event.preventDefault();
    else game.act(button.dataset.act ?? "", button.value);
  });
  // In Safari a tap on a button leaves the focus in a field, and so the name not yet entered.
  const myName = find("[name='my-name']", HTMLInputElement);
  find("main", HTMLElement).addEventListener("click", ({ target }) => {
    if (controlOf(target) instanceof HTMLButtonElement) myName.blur();
  }, { capture: true });
  onClick("#offer", () => (game.view.offersToSend ? sendMove(game) : game.act("offer")));
  find("#choices", HTMLElement).addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement || target instanceof HTMLInputElement)) return;
    const { name, value } = target;
    game.act(name, value);
    if (name === "board" && value === OTHER_BOARD) openDialog(game, "setup");
    if (name === "opponent" && game.view.mine && !IS_HOSTED) game.say(NEEDS_HOST, true);
  });
}

/** @param {Game} game */
function wireKeys(game) {
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof HTMLInputElement || document.querySelector("dialog[open]");
    if (isTyping || event.altKey) return;
    const { board } = game.view;
    if (event.ctrlKey || event.metaKey) {
      // A layout without Latin letters has its shortcuts where an American one does.
      const isZ = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() === "z" : event.code === "KeyZ";
      if (!isZ) return;
      game.act(event.shiftKey ? "redo" : "undo");
    } else if (board.isNumbered && /^[1-9]$/.test(event.key) && !event.repeat) {
      game.act("play", board.squares[Number(event.key) - 1].name);
    } else {
      return;
    }
    event.preventDefault();
  });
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

main().catch((error) => find("#unstarted", HTMLElement).append(make("p", `The browser says: ${error}`)));
