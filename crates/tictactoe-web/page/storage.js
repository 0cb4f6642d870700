// What the page remembers beside the matches. The controller warns where storage is forbidden.

/** Under this name a tab keeps its own match, so that a reload does not bring another tab's. */
const THIS_TAB = "tictactoe-this-tab";
const SOUND = "tictactoe-sound";

/**
 * A browser throws at what it forbids, such as a worker, or even the name of a storage.
 * @template T
 * @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

let hasAskedToKeep = false;

/** A browser may otherwise clear the storage when it wants room. Some put this to the person. */
function askToKeepStorage() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}
