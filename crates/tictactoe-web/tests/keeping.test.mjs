// Matches in the browser's storage, in two tabs, and in files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { ADDRESS, DESK, PHONE, openTab } from "./browser.mjs";
import { against, button, fixture, marks, play, playSquares, press, recentMatches, says, score, stored } from "./harness.mjs";

async function openFile(tab, buffer) {
  const chooser = tab.waitForEvent("filechooser");
  await press(tab, "Menu", "Open match…");
  await (await chooser).setFiles({ name: "match.toml", mimeType: "text/plain", buffer });
}

async function twoPeople(context, squares, link = "") {
  const tab = await openTab(context, link);
  await against(tab, "A friend, here");
  await playSquares(tab, squares);
  return tab;
}

play("two tabs keep a match each, through a reload", DESK, async (context) => {
  const [one, other] = [await twoPeople(context, "a1 a2 b1 b2 c1"), await twoPeople(context, "a1 a2 b1", "#size=4")];
  await Promise.all([one.reload(), other.reload()]);
  await says(one, "Player X wins!");
  await says(other, "Player O to move");

  await Promise.all([one.close(), other.close()]);
  const later = await openTab(context);
  assert.equal(await marks(later).count(), 3);
  await press(later, "Menu", "Recent matches…", /^Player X 1, Player O 0 3×3/);
  assert.equal(await score(later), "1-0-0");
  await press(later, "Menu", "New match");
  assert.deepEqual([await score(later), (await recentMatches(later)).length], ["0-0-0", 2]);
});

play("a tab that is behind catches up when it is looked at", DESK, async (context) => {
  const one = await twoPeople(context, "a1 a2");
  const before = await stored(one);
  const other = await openTab(context);
  assert.deepEqual(await stored(other), before);
  await playSquares(other, "c3");
  await one.waitForFunction(() => Object.values(localStorage).join().includes("a2 c3"));
  await one.evaluate(() => dispatchEvent(new Event("focus")));
  await says(one, /Player O to move.*gone on elsewhere/s);
  assert.equal((await recentMatches(one)).length, 1);
});

play("a move that another tab writes over in the same instant is kept too", DESK, async (context) => {
  const tab = await twoPeople(context, "a1");
  await tab.evaluate(() => {
    const [[key, before]] = Object.entries(localStorage);
    document.querySelector("[aria-label='b2, empty']").click();
    localStorage.setItem(key, before.replace('"a1"', '"a1 c3"'));
  });
  await says(tab, "Both versions are kept");
  const games = Object.values(await stored(tab)).map((text) => text.match(/moves = "(.*)"/)[1]);
  assert.deepEqual(games.sort(), ["a1 b2", "a1 c3"]);
});

play("the list tells of each match, names a damaged one, and deletes after asking", PHONE, async (context) => {
  const tab = await twoPeople(context, "b2");
  await tab.evaluate(() => localStorage.setItem("tictactoe-match-cut", "format = 2\nsize = "));
  await press(tab, "Menu", "Recent matches…");
  await button(tab, /1 game, played just now \(this one\)/).waitFor();
  await tab.getByText("tictactoe-match-cut cannot be opened").waitFor();
  for (const [answer, left] of [["Keep it", 2], ["Delete the match", 1]]) {
    await press(tab, "Delete", answer);
    assert.equal(Object.keys(await stored(tab)).length, left);
    assert.equal(await button(tab, "Delete").count(), left - 1);
  }
});

play("what release 0.1.2 stored opens whole, and is listed once when played on", DESK, async (context) => {
  const old = JSON.parse(fixture("browser-0.1.2.json"));
  const tab = await openTab(context);
  await tab.addInitScript((items) => {
    Object.assign(localStorage, items.localStorage);
    Object.assign(sessionStorage, items.sessionStorage);
  }, old);
  await tab.reload();
  await button(tab, "g8, O").waitFor();
  await press(tab, "Menu", "Recent matches…", /^Ada 1, Zoë 0/);
  assert.deepEqual(await stored(tab), old.localStorage);
  await playSquares(tab, "a1");
  assert.deepEqual((await recentMatches(await openTab(context))).sort(), ["Ada 1, Zoë 0", "You 0, Computer (expert) 0"]);
});

play("a saved match opens, in UTF-16 too, and downloads as it was, and both are confirmed", DESK, async (context) => {
  const tab = await openTab(context);
  const saved = fixture("format-2.toml");
  for (const buffer of [Buffer.from(saved), Buffer.from(`\uFEFF${saved}`, "utf16le")]) {
    await tab.goto(`${ADDRESS}#size=9`);
    await button(tab, "i9, empty").waitFor();
    await openFile(tab, buffer);
    await says(tab, "Opened match.toml");
    const download = tab.waitForEvent("download");
    await press(tab, "Menu", "Download match");
    await says(tab, "match.toml in your downloads");
    assert.equal(readFileSync(await (await download).path(), "utf8"), saved);
  }
});

play("a bad file gets a sentence", DESK, async (context) => {
  const tab = await openTab(context);
  await openFile(tab, Buffer.from("format = 1\n[["));
  await says(tab, "Sorry, that file cannot be opened");
  await openFile(tab, Buffer.from([0x80, 0xff, 0]));
  await says(tab, "it is not text");
});

const BREAKAGES = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  forbidden: () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  },
};
for (const [kind, breakStorage] of Object.entries(BREAKAGES)) {
  play(`with storage ${kind} it warns once, and plays`, DESK, async (context) => {
    await context.addInitScript(breakStorage);
    const tab = await openTab(context);
    await playSquares(tab, "b2");
    await says(tab, /Your turn.*will not be remembered/s);
    await button(tab, /, empty$/).first().click();
    await marks(tab).nth(3).waitFor();
    assert.doesNotMatch(await tab.getByRole("status").innerText(), /remembered/);
  });
}
