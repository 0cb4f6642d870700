// What is in view, where it stands, and what a screen reader gets.

import assert from "node:assert/strict";

import axe from "axe-core";

import { ADDRESS, DESK, PHONE, PHONE_ON_ITS_SIDE, openTab } from "./browser.mjs";
import { GOMOKU, against, button, list, play, playSquares, press, says } from "./harness.mjs";

const LOST = "#moves=a1a2b1b2c3c2";

async function assertAccessible(tab) {
  await tab.evaluate(axe.source);
  const { violations, passes } = await tab.evaluate(() => axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.ok(passes.length > 10);
}

async function assertInView(tab, locator) {
  const [{ x, y, width, height }, screen] = [await locator.boundingBox(), tab.viewportSize()];
  assert.ok(x + width <= screen.width && y + height <= screen.height, String(locator));
}

for (const [size, options] of Object.entries({ PHONE, PHONE_ON_ITS_SIDE, DESK })) {
  for (const colorScheme of ["light", "dark"]) {
    play(`the board and the choices are in view, and axe finds nothing: ${size}, ${colorScheme}`, { ...options, colorScheme }, async (context) => {
      for (const link of ["", GOMOKU, "#size=20", "#size=20x1&line=5", LOST, `#match=a&x=${"W".repeat(40)}&moves=b2`]) {
        const tab = await openTab(context, link);
        await assertInView(tab, tab.getByRole("group", { name: "Board" }));
        await assertInView(tab, tab.getByRole("region", { name: "Match" }));
        assert.equal(await tab.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);
        if (link === LOST) await assertInView(tab, button(tab, "Review"));
        if (!link.includes("size")) await assertAccessible(tab);
        await tab.close();
      }
    });
  }
}

play("axe finds nothing in a hint, a review or a dialog", PHONE, async (context) => {
  const tab = await openTab(context, "#moves=a1b1");
  await press(tab, "Hint");
  await says(tab, "wins in 3");
  await assertAccessible(tab);

  await tab.goto(ADDRESS + LOST);
  await press(tab, "Review");
  await says(tab, "a2 throws away the draw; b2 keeps it");
  await assertAccessible(tab);

  await press(tab, "Try b2");
  for (const entries of [[], ["Players and board…"], ["Licences…"], ["Recent matches…"], ["Recent matches…", "Delete"]]) {
    await press(tab, "Menu", ...entries);
    await assertAccessible(tab);
    await tab.keyboard.press("Escape");
  }
});

play("a screen reader hears the score in sentences", DESK, async (context) => {
  const tab = await openTab(context, LOST);
  const heard = await tab.getByRole("region", { name: "Score" }).ariaSnapshot();
  assert.equal(heard, '- region "Score":\n  - paragraph: "Player X, as X: 0 wins. Player O, as O: 1 win. 0 draws."');
});

play("3×3 shows no coordinates until a review", DESK, async (context) => {
  const tab = await openTab(context, "#moves=a1a2b1b2c3");
  const corner = () => button(tab, /^a1/).evaluate((square) => getComputedStyle(square, "::before").content);
  assert.equal(await corner(), "none");
  assert.doesNotMatch(await tab.locator("main").innerText(), /^[a1]$|b2/m);
  await playSquares(tab, "c2");
  await press(tab, "Review");
  assert.equal(await corner(), '"a1"');
});

play("no control moves while one steps through games", PHONE, async (context) => {
  const tab = await openTab(context);
  await against(tab, "A friend, here");
  await playSquares(tab, "a1 b2 c3 c1 b1 a3");
  await press(tab, "Play again");
  await playSquares(tab, "b2");
  await press(tab, "Back a move");
  const controls = [button(tab, "Back a move"), button(tab, "Undo"), list(tab, "Board"), button(tab, /^a1, /)];
  const places = () => Promise.all(controls.map((control) => control.boundingBox()));
  const before = await places();
  for (let step = 0; step < 7; step++) {
    await press(tab, "Back a move");
    assert.deepEqual(await places(), before);
  }
  await says(tab, "Replay of game 1: move 0");
});

for (const [reducedMotion, expected] of [["no-preference", ["draw", "draw", "draw", "fly"]], ["reduce", Array(4).fill("none")]]) {
  play(`a win has a flourish under its marks, or none: ${reducedMotion}`, { ...DESK, reducedMotion }, async (context) => {
    const tab = await openTab(context, "#moves=a1a2b1b2");
    await playSquares(tab, "c1");
    const styles = (selector, key) => tab.locator(selector).evaluateAll((all, name) => all.map((one) => getComputedStyle(one)[name]), key);
    assert.deepEqual(await styles("[aria-label='c1, X'] path, #lines path, #confetti :first-child", "animationName"), expected);
    assert.deepEqual(await styles("[aria-label='c1, X'] svg, #lines", "zIndex"), ["2", "1"]);
  });
}
