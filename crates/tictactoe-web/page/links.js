// Links on their way in and out. `link.rs` writes and reads what follows the `#`.

const IS_HOSTED = ["http:", "https:"].includes(location.protocol);
const NEEDS_HOST = "Links work for a friend only once this page is on a web host.";

/** @param {Game} game */
function wireLinks(game) {
  onClick("#copy-link", () => copy(game, addressOf(game.page.link_to_game()), "The link is copied."));
  addEventListener("hashchange", () => followLink(game));
  followLink(game);
}

/** @param {Game} game */
function followLink(game) {
  if (location.hash.length <= 1) return;
  game.change((page) => page.open_link(location.hash.slice(1)));
  // Or a reload would open it once more.
  ifAllowed(() => history.replaceState(null, "", location.href.split("#")[0]));
}

/** @param {string} fragment */
function addressOf(fragment) {
  return `${location.href.split("#")[0]}#${fragment}`;
}

/** @param {Game} game */
async function sendMove(game) {
  const fragment = game.page.link_to_match();
  if (!fragment) return game.say("Sorry, this match has outgrown a link. Start a new match in the menu.", true);
  const url = addressOf(fragment);
  if (IS_HOSTED && navigator.share) {
    try {
      await navigator.share({ title: "Tic-tac-toe: your move", url });
      game.act("sent");
      return game.say("Your friend will answer with a link.");
    } catch (error) {
      // The sheet was cancelled, or an earlier press has it open. Either way nothing has gone.
      if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return;
    }
  }
  game.act("sent");
  await copy(game, url, "The link is copied. Paste it to your friend.");
}

/**
 * @param {Game} game
 * @param {string} url
 * @param {string} confirmation
 */
async function copy(game, url, confirmation) {
  try {
    await navigator.clipboard.writeText(url);
    game.say(confirmation);
  } catch {
    const input = find("#copying input", HTMLInputElement);
    input.value = url;
    openDialog(game, "copying");
    input.select();
  }
  if (!IS_HOSTED) game.say(NEEDS_HOST, true);
}
