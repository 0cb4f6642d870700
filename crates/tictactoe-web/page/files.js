// A match as a file, on its way in and out.

/** As the other frontends do, it reads no more of a file than this. */
const MOST_BYTES = 16 << 20;
/** What a browser puts in the place of bytes that are not text. */
const UNREADABLE = "\uFFFD";

/** @param {Game} game */
function wireFiles(game) {
  const chooser = find("#file", HTMLInputElement);
  onClick("#download", () => download(game));
  onClick("#open-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    // Otherwise the same file could not be chosen twice.
    chooser.value = "";
    if (file) openFile(game, file);
  });
}

/** @param {Game} game */
function download(game) {
  const link = make("a");
  link.href = `data:application/toml;charset=utf-8,${encodeURIComponent(game.page.text())}`;
  link.download = "match.toml";
  link.click();
  game.say(`Look for ${link.download} in your downloads.`);
}

/**
 * @param {Game} game
 * @param {File} file
 */
function openFile(game, file) {
  if (file.size > MOST_BYTES) return game.say("Sorry, that is too large for a saved match.", true);
  // Unlike `file.text()` it reads UTF-16 too, as Notepad may save it.
  const reader = new FileReader();
  reader.addEventListener("loadend", () => {
    const text = reader.result;
    if (typeof text === "string" && !text.includes(UNREADABLE)) game.change((page) => page.open_file(file.name, text));
    else game.say("Sorry, that file cannot be opened: it is not text.", true);
  });
  reader.readAsText(file);
}
