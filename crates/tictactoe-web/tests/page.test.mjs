// Plays the built page in Chromium, by role and name. The rules of a match are tested in
// tictactoe-match; these tests cover what the page draws, reads and keeps.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import axe from "axe-core";

import { ADDRESS, DESK, PHONE, PHONE_ON_ITS_SIDE, ROOT, launch, openTab } from "./browser.mjs";

const GOMOKU = "#size=15&moves=h8i8g9i7i9g7h9f9g8f7";
const fixture = (name) => readFileSync(path.join(ROOT, "crates/tictactoe-match/tests/fixtures", name), "utf8");

const browser = await launch();
after(() => browser.close());

/** A test in a browser of its own, which fails on any error in the page or any request. */
function play(name, options, body) {
  test(name, async () => {
    const context = await browser.newContext(options);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    try {
      await body(context);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

const button = (tab, name) => tab.getByRole("button", { name, exact: typeof name === "string" });
const marks = (tab) => button(tab, /^[a-t]\d+, [XO]$/);
const says = (tab, words) => tab.getByRole("status").filter({ hasText: words }).waitFor();

async function playSquares(tab, squares) {
  for (const square of squares.split(" ")) await button(tab, `${square}, empty`).click();
}

async function against(tab, whom) {
  await button(tab, /^(Against|Two computers)/).click();
  await tab.getByRole("dialog").getByRole("button", { name: `Against ${whom}` }).click();
}

async function choose(tab, entry) {
  await button(tab, "Menu").click();
  await button(tab, entry).click();
}

async function recentMatches(tab) {
  await choose(tab, "Recent matches…");
  const lines = await tab.getByRole("dialog").getByRole("group").evaluateAll((rows) => rows.map((row) => row.ariaLabel));
  await tab.keyboard.press("Escape");
  return lines;
}

async function openFile(tab, buffer) {
  const chooser = tab.waitForEvent("filechooser");
  await choose(tab, "Open match…");
  await (await chooser).setFiles({ name: "match.toml", mimeType: "text/plain", buffer });
}

async function assertAccessible(tab) {
  await tab.evaluate(axe.source);
  const { violations, passes } = await tab.evaluate(() => axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.ok(passes.length > 10);
}

for (const [size, options] of Object.entries({ PHONE, PHONE_ON_ITS_SIDE, DESK })) {
  for (const colorScheme of ["light", "dark"]) {
    play(`axe finds nothing, and nothing scrolls sideways: ${size}, ${colorScheme}`, { ...options, colorScheme }, async (context) => {
      for (const link of ["", GOMOKU, "#size=20", "#size=20x1&line=5", "#moves=a1a2b1b2c3c2"]) {
        const tab = await openTab(context, link);
        const board = await tab.getByRole("group", { name: "Board" }).boundingBox();
        assert.ok(board.x + board.width <= options.viewport.width, link);
        assert.ok(board.y + board.height <= options.viewport.height, link);
        assert.equal(await tab.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);
        if (link === "" || link.startsWith("#moves")) await assertAccessible(tab);
        await tab.close();
      }
    });
  }
}

play("axe finds nothing in a hint, a review or a dialog", PHONE, async (context) => {
  const tab = await openTab(context, "#moves=a1b1");
  await button(tab, "Hint").tap();
  await says(tab, "wins in 3");
  await assertAccessible(tab);

  await tab.goto(`${ADDRESS}#moves=a1a2b1b2c3c2`);
  await says(tab, "O wins");
  await button(tab, "Review the next mistake").click();
  await says(tab, "a2 throws away the draw; b2 keeps it");
  await assertAccessible(tab);

  for (const opener of ["Menu", /^Against/]) {
    await button(tab, opener).click();
    await assertAccessible(tab);
    await tab.keyboard.press("Escape");
  }
  for (const entry of ["Players and board…", "Recent matches…"]) {
    await choose(tab, entry);
    await assertAccessible(tab);
    await tab.keyboard.press("Escape");
  }
});

play("one tap plays a large square, and the status tells the reply", PHONE, async (context) => {
  const tab = await openTab(context);
  assert.equal(await button(tab, /, empty$/).count(), 9);
  await button(tab, "b2, empty").tap();
  await says(tab, /O plays [a-c][1-3]\.\s*Your turn/);
  assert.equal(await marks(tab).count(), 2);

  await button(tab, "Undo").tap();
  assert.equal(await marks(tab).count(), 0);
  await choose(tab, "Redo");
  assert.equal(await marks(tab).count(), 2);
});

play("a small square takes two taps, but one click", PHONE, async (context) => {
  const tab = await openTab(context, GOMOKU);
  await button(tab, "a1, empty").tap();
  await button(tab, "h7, empty").tap();
  await says(tab, "Tap h7 again");
  assert.equal(await marks(tab).count(), 10);
  await button(tab, "h7, empty").tap();
  await button(tab, "h7, X").waitFor();

  await says(tab, "Your turn");
  await button(tab, "a1, empty").click();
  await button(tab, "a1, X").waitFor();
});

play("a game is played by keyboard, with the board as one tab stop", DESK, async (context) => {
  const tab = await openTab(context);
  await against(tab, "a friend");
  await tab.reload();
  await says(tab, "Player X to move");
  const focused = () => tab.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await tab.keyboard.press("Tab");
  assert.equal(await focused(), "b2, empty");
  for (const key of "Enter ArrowUp ArrowUp Space Home Enter 3 9".split(" ")) await tab.keyboard.press(key);
  await says(tab, /X plays c3.*Player X wins!/s);

  await tab.keyboard.press("Tab");
  assert.equal(await focused(), "Play again");
  await tab.keyboard.press("Enter");
  await says(tab, "Player O to move");
  assert.equal(await focused(), "a1, empty");
  assert.match(await tab.getByRole("region", { name: "Score" }).innerText(), /Player X\s+Person\s+1/);
});

play("the form sets players and a board, and a name stays text", DESK, async (context) => {
  const tab = await openTab(context);
  const name = "<img src=x onerror=alert(1)>";
  const line = tab.getByRole("spinbutton", { name: "In a row" });
  await choose(tab, "Players and board…");
  await tab.getByLabel("Name of X").fill(name);
  await tab.getByLabel("Width").fill("7");
  await tab.getByLabel("Height").fill("6");
  assert.equal(await line.inputValue(), "5");
  await line.fill("9");
  await button(tab, "Play").click();
  assert.equal(await tab.getByRole("dialog").count(), 1);
  await line.fill("4");
  await tab.getByLabel("Who starts").selectOption("O");
  await button(tab, "Play").click();

  await says(tab, /O plays.*Your turn.*Get 4 in a row/s);
  await playSquares(tab, "g6");
  assert.deepEqual(await recentMatches(tab), [`${name} 0, Computer (expert) 0, draws 0, on 7x6, 4 in a row`]);
  assert.equal(await tab.locator("img").count(), 0);
});

play("two computers play a game to its end, and a person can take a seat", DESK, async (context) => {
  const tab = await openTab(context);
  await choose(tab, "Players and board…");
  await tab.getByLabel("X is played by").selectOption("Impossible");
  await tab.getByLabel("O is played by").selectOption("Impossible");
  await button(tab, "Play").click();
  await says(tab, "a draw");
  await against(tab, "Easy");
  await says(tab, "Your turn");
});

play("two tabs keep a match each, through a reload", DESK, async (context) => {
  const [one, other] = [await openTab(context), await openTab(context, "#size=4")];
  await against(one, "a friend");
  await against(other, "a friend");
  for (const square of ["a1", "a2", "b1", "b2", "c1"]) {
    await Promise.all([playSquares(one, square), playSquares(other, square)]);
  }
  await Promise.all([one.reload(), other.reload()]);
  await says(one, "Player X wins!");
  await says(other, "Player O to move");

  await Promise.all([one.close(), other.close()]);
  const later = await openTab(context);
  assert.deepEqual((await recentMatches(later)).sort(), [
    "Player X 0, Player O 0, draws 0, on 4x4, 4 in a row",
    "Player X 1, Player O 0, draws 0, on 3x3, 3 in a row",
  ]);
  await choose(later, "Recent matches…");
  await button(later, /on 4x4/).click();
  assert.equal(await marks(later).count(), 5);

  await choose(later, "Recent matches…");
  await button(later, "New match, with no score").click();
  assert.equal(await button(later, /, empty$/).count(), 16);
  assert.equal((await recentMatches(later)).length, 2);
});

play("a copied link shows the game as a new match, which is kept once it is played on", { ...DESK, permissions: ["clipboard-read", "clipboard-write"] }, async (context) => {
  const tab = await openTab(context, GOMOKU);
  await choose(tab, "Copy link");
  await says(tab, "copied");
  const link = await tab.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${ADDRESS}#size=15&line=5&first=x&moves=h8i8g9i7i9g7h9f9g8f7`);

  await tab.goto(`${ADDRESS}#moves=b2`);
  await button(tab, "b2, X").waitFor();
  await says(tab, "Your turn");
  await playSquares(tab, "a1");
  assert.equal((await recentMatches(tab)).length, 1);
});

const stored = (tab) => tab.evaluate(() => ({ ...localStorage }));
const score = async (tab) => (await tab.locator("#score strong").allTextContents()).join("-");

play("a tab that is behind catches up, at a reload or before a move", DESK, async (context) => {
  const one = await openTab(context);
  await against(one, "a friend");
  await playSquares(one, "a1 a2 b1 b2 c1");
  const before = await stored(one);
  const other = await openTab(context);
  assert.deepEqual(await stored(other), before);
  await playSquares(other, "a1 a2 b1 b2 c1");
  await button(other, "Play again").click();
  await playSquares(other, "a1 a2 b1 b2 c1");
  await one.reload();
  await says(one, "Player X wins!");
  assert.deepEqual([await score(one), await score(other)], ["2-0-1", "2-0-1"]);

  await button(other, "Undo").click();
  await one.reload();
  await says(one, "Player X to move");
  await playSquares(other, "c3");
  await one.waitForFunction(() => Object.values(localStorage).join().includes("b2 c3"));
  await playSquares(one, "a3");
  await says(one, /Player O to move.*gone on elsewhere/s);
  await button(one, "a3, empty").waitFor();
  assert.equal((await recentMatches(one)).length, 1);
});

play("a link's match never takes the place of your own", DESK, async (context) => {
  const tab = await openTab(context);
  await against(tab, "a friend");
  await playSquares(tab, "a1 a2 b1 b2 c1");
  await tab.goto(`${ADDRESS}#moves=a1a2b1b2c3c2`);
  await says(tab, "O wins");
  await button(tab, "Play again").click();
  await against(tab, "a friend");
  assert.equal(await score(tab), "1-0-0");
});

play("the list tells of each match, names a damaged one, and deletes after asking", PHONE, async (context) => {
  const tab = await openTab(context);
  await against(tab, "a friend");
  await playSquares(tab, "b2");
  await tab.evaluate(() => localStorage.setItem("tictactoe-match-cut", "format = 2\nsize = "));
  await choose(tab, "Recent matches…");
  await button(tab, /1 game, played just now \(this one\)/).waitFor();
  await tab.getByText("tictactoe-match-cut cannot be opened").waitFor();
  for (const [answer, left] of [["Keep it", 2], ["Delete the match", 1]]) {
    await assertAccessible(tab);
    await button(tab, "Delete").click();
    await assertAccessible(tab);
    await button(tab, "Delete the match").dispatchEvent("click", { detail: 2 });
    await button(tab, answer).click();
    assert.equal(Object.keys(await stored(tab)).length, left);
    assert.equal(await button(tab, "Delete").count(), left - 1);
  }
});

play("what release 0.1.2 stored opens whole, and is listed once when played on", DESK, async (context) => {
  const old = JSON.parse(fixture("browser-0.1.2.json"));
  const tab = await openTab(context);
  await tab.evaluate((items) => {
    Object.assign(localStorage, items.localStorage);
    Object.assign(sessionStorage, items.sessionStorage);
  }, old);
  await tab.reload();
  await button(tab, "g8, O").waitFor();
  await choose(tab, "Recent matches…");
  await button(tab, /^Ada 1, Zoë 0/).click();
  assert.deepEqual(await stored(tab), old.localStorage);
  await playSquares(tab, "a1");
  assert.deepEqual((await recentMatches(await openTab(context))).sort(), [
    "Ada 1, Zoë 0, draws 0, on 3x3, 3 in a row",
    "Player 0, Computer (expert) 0, draws 0, on 15x15, 5 in a row",
  ]);
});

play("a saved match opens, in UTF-16 too, and downloads as it was", DESK, async (context) => {
  const tab = await openTab(context);
  const saved = fixture("format-2.toml");
  for (const buffer of [Buffer.from(saved), Buffer.from(`\uFEFF${saved}`, "utf16le")]) {
    await tab.goto(`${ADDRESS}#size=9`);
    await button(tab, "i9, empty").waitFor();
    await openFile(tab, buffer);
    await button(tab, "i9, empty").waitFor({ state: "detached" });
    const download = tab.waitForEvent("download");
    await choose(tab, "Download match");
    assert.equal(readFileSync(await (await download).path(), "utf8"), saved);
  }
});

play("a bad link or file gets a sentence, and play goes on", DESK, async (context) => {
  const tab = await openTab(context, "#size=<b>99</b>");
  await says(tab, 'Sorry, that link shows no game: "<b>99</b>" is not a size');
  await openFile(tab, Buffer.from("format = 1\n[["));
  await says(tab, "Sorry, that file cannot be opened");
  await openFile(tab, Buffer.from([0x80, 0xff, 0]));
  await says(tab, "it is not text");
  await playSquares(tab, "b2");
  await says(tab, /O plays.*Your turn/s);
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

play("undo ends the thinking, and its answer never lands", DESK, async (context) => {
  const tab = await openTab(context, "#size=15");
  await against(tab, "Impossible");
  const [worker] = tab.workers();
  const ended = new Promise((resolve) => worker.on("close", resolve));
  // In one task, so that no answer can come between the two.
  await tab.evaluate(() => {
    document.querySelector("[aria-label='h8, empty']").click();
    document.querySelector("[data-press='undo']").click();
  });
  await ended;
  await playSquares(tab, "c3");
  await says(tab, /O plays.*Your turn/s);
  assert.equal(await marks(tab).count(), 2);
  await button(tab, "h8, empty").waitFor();
});

for (const [reducedMotion, expected] of [["no-preference", "draw"], ["reduce", "none"]]) {
  play(`marks and the line draw themselves, or not: ${reducedMotion}`, { ...DESK, reducedMotion }, async (context) => {
    const tab = await openTab(context, "#moves=a1a2b1b2c1");
    const strokes = tab.locator("#lines path, [aria-label='c1, X'] path");
    const animations = await strokes.evaluateAll((all) => all.map((stroke) => getComputedStyle(stroke).animationName));
    assert.deepEqual(animations, [expected, expected, expected]);
  });
}
