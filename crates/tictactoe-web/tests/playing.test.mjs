// Moves, by finger, mouse and key; the choices; and the form.

import assert from "node:assert/strict";

import { DESK, PHONE, openTab } from "./browser.mjs";
import { GOMOKU, against, button, list, marks, play, playSquares, press, recentMatches, says, score } from "./harness.mjs";

/** The page's timers wait until the test lets time pass. */
async function stopClock(tab) {
  await tab.clock.install({ time: 0 });
  await tab.clock.pauseAt(3_600_000);
}

/** In the page: sets `hasAnswered` once a worker has, so that only the beat can hold a reply back. */
function noteAnswers() {
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      this.addEventListener("message", () => (window.hasAnswered = true));
    }
  };
}

/** Two touches, a tenth of a second apart by their own stamps, however busy the machine is. */
async function doubleTap(tab, { x, y, width = 0, height = 0 }) {
  const session = await tab.context().newCDPSession(tab);
  const [point, now] = [{ x: x + width / 2, y: y + height / 2 }, Date.now() / 1000];
  await tab.keyboard.press("Shift");
  for (const timestamp of [now, now + 0.1]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
    await tab.evaluate(() => new Promise(requestAnimationFrame));
  }
}

play("one tap plays a large square, and the status tells the reply", PHONE, async (context) => {
  const tab = await openTab(context);
  assert.equal(await button(tab, /, empty$/).count(), 9);
  await button(tab, "b2, empty").tap();
  await says(tab, /O plays [a-c][1-3]\.\s*Your turn/);
  await press(tab, "Undo");
  assert.equal(await marks(tab).count(), 0);
  await press(tab, "Menu", "Redo");
  assert.equal(await marks(tab).count(), 2);
});

play("a small square takes two taps, but one click", PHONE, async (context) => {
  const tab = await openTab(context, GOMOKU);
  await button(tab, "a1, empty").tap();
  await says(tab, "Tap a1 again");
  assert.equal(await marks(tab).count(), 10);
  await doubleTap(tab, await button(tab, "h7, empty").boundingBox());
  await button(tab, "h7, X").waitFor();

  await says(tab, "Your turn");
  await playSquares(tab, "a1");
  await button(tab, "a1, X").waitFor();
});

play("an aimed square does not outlast Hint or New game", PHONE, async (context) => {
  const tab = await openTab(context, "#size=15");
  for (const name of ["Hint", "New game"]) {
    await button(tab, "a1, empty").tap();
    await says(tab, "Tap a1 again");
    await press(tab, name);
    assert.equal(await tab.locator(".aimed, .in-sights").count(), 0);
  }
  assert.equal(await marks(tab).count(), 0);
});

play("the reply waits a beat, in which undo drops it, and a refusal ends with its reason", DESK, async (context) => {
  await context.addInitScript(noteAnswers);
  const tab = await openTab(context);
  await stopClock(tab);
  await playSquares(tab, "b2");
  await tab.waitForFunction(() => window.hasAnswered);
  await tab.clock.runFor(300);
  assert.equal(await marks(tab).count(), 1);
  await press(tab, "Undo");
  await tab.clock.runFor(5000);
  assert.equal(await marks(tab).count(), 0);

  await playSquares(tab, "a1 c3");
  await says(tab, "wait for its move");
  await tab.clock.resume();
  await says(tab, /Your turn\s*Get 3 in a row/);
  assert.equal(await marks(tab).count(), 2);
});

play("undo ends the thinking, and its answer never lands", DESK, async (context) => {
  const tab = await openTab(context, "#size=15");
  await against(tab, "Impossible");
  const worker = tab.workers()[0] ?? (await tab.waitForEvent("worker"));
  const ended = new Promise((resolve) => worker.on("close", resolve));
  // In one task, so that no answer can come between the two.
  await tab.evaluate(() => {
    document.querySelector("[aria-label='h8, empty']").click();
    document.querySelector("[data-act='undo']").click();
  });
  await ended;
  await playSquares(tab, "c3");
  await says(tab, /O plays.*Your turn/s);
  assert.equal(await marks(tab).count(), 2);
  await button(tab, "h8, empty").waitFor();
});

for (const way of ["Try b2", "b2, empty"]) {
  play(`a review says whose mistake it found, and "${way}" plays the better square`, PHONE, async (context) => {
    const tab = await openTab(context, "#moves=a1a2b1b2c1");
    await says(tab, "Player O made one mistake");
    await press(tab, "Review", way);
    assert.deepEqual(await marks(tab).evaluateAll((all) => all.map((mark) => mark.ariaLabel)), ["a1, X", "b2, O"]);
    await says(tab, "Player X to move");
  });
}

play("a game is played by keyboard, and a held Enter on Play again makes no move", DESK, async (context) => {
  const tab = await openTab(context);
  await against(tab, "A friend, here");
  await tab.reload();
  await says(tab, "Player X to move");
  const focused = () => tab.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await tab.keyboard.press("Tab");
  assert.equal(await focused(), "b2, empty");
  for (const key of "Enter ArrowUp ArrowUp Space Home Enter 3 9".split(" ")) await tab.keyboard.press(key);
  await says(tab, /X plays c3.*Player X wins!/s);

  await tab.keyboard.press("Tab");
  assert.equal(await focused(), "Play again");
  for (let repeat = 0; repeat < 3; repeat++) await tab.keyboard.down("Enter");
  await says(tab, "Player O to move");
  assert.deepEqual([await focused(), await marks(tab).count(), await score(tab)], ["a1, empty", 0, "1-0-0"]);
});

play("Ctrl+Z undoes on a Cyrillic layout and on a German one", DESK, async (context) => {
  const tab = await openTab(context);
  await against(tab, "A friend, here");
  await playSquares(tab, "a1 b2");
  for (const [key, code, left] of [["я", "KeyZ", 1], ["y", "KeyZ", 1], ["z", "KeyY", 0]]) {
    await tab.dispatchEvent("body", "keydown", { key, code, ctrlKey: true });
    assert.equal(await marks(tab).count(), left);
  }
});

play("a double tap lands on nothing that has just appeared", PHONE, async (context) => {
  const tab = await openTab(context);
  await against(tab, "A friend, here");
  await playSquares(tab, "a1 a2");
  const before = await tab.locator("main").ariaSnapshot();
  const undo = await button(tab, "Undo").boundingBox();
  // Under these are a square, the choices and Undo.
  for (const target of [button(tab, "Redo"), button(tab, "Close"), null]) {
    await press(tab, "Undo");
    await press(tab, "Menu");
    await doubleTap(tab, target ? await target.boundingBox() : { x: undo.x + 1, y: undo.y + 20 });
    assert.equal(await tab.getByRole("dialog").count(), 0);
    await tab.keyboard.press("Control+Shift+Z");
    await says(tab, "Player X to move");
    assert.equal(await marks(tab).count(), 2);
  }
  await doubleTap(tab, await button(tab, "Menu").boundingBox());
  await press(tab, "Recent matches…");
  await doubleTap(tab, await button(tab, "Delete").boundingBox());
  await press(tab, "Keep it", "Close", "Undo", "Menu", "Redo");
  assert.equal(await tab.locator("main").ariaSnapshot(), before);

  await doubleTap(tab, undo);
  assert.equal(await marks(tab).count(), 0);
});

play("the opponent, the board and who starts stay as chosen", DESK, async (context) => {
  const tab = await openTab(context);
  const chosen = () => tab.locator("#choices b").allTextContents();
  await against(tab, "Easy");
  await playSquares(tab, "b2");
  await against(tab, "Hard");
  await list(tab, "Who starts").selectOption("Computer");
  await list(tab, "Board").selectOption("15×15, 5 in a row");
  assert.deepEqual(await chosen(), ["Hard", "15×15", "Computer"]);
  await list(tab, "Board").selectOption("3×3");
  await against(tab, "Easy");
  await press(tab, "New game");
  await tab.reload();
  await says(tab, /O plays.*Your turn/s);
  assert.deepEqual([await chosen(), await marks(tab).count()], [["Easy", "3×3", "Computer"], 1]);
});

play("the form keeps what is typed, and two names are two people", PHONE, async (context) => {
  const tab = await openTab(context);
  const name = "<img src=x onerror=alert(1)>";
  await list(tab, "Board").selectOption("Another size…");
  await tab.getByLabel("Width").fill("25");
  await tab.getByLabel("Name of X").fill(name);
  await tab.getByLabel("Name of O").fill("Ben");
  await tab.getByLabel("Height").fill("6");
  await tab.touchscreen.tap(2, 2);
  await press(tab, "Play");
  assert.equal(await tab.getByLabel("Width").inputValue(), "25");
  await tab.getByLabel("Width").fill("7");
  await tab.getByLabel("In a row").fill("9");
  await press(tab, "Play");
  await tab.getByLabel("In a row").fill("4");
  await press(tab, "Play");

  await playSquares(tab, "g6");
  await says(tab, /Ben to move.*Get 4 in a row/s);
  assert.deepEqual(await recentMatches(tab), [`${name} 0, Ben 0`]);
  assert.equal(await tab.locator("img").count(), 0);
});

play("two computers play a game to its end, and a person can take a seat", DESK, async (context) => {
  const tab = await openTab(context);
  await press(tab, "Menu", "Players and board…");
  for (const mark of "XO") await tab.getByLabel(`${mark} is played by`).selectOption("Impossible");
  await press(tab, "Play");
  await says(tab, "a draw");
  await against(tab, "Easy");
  await says(tab, "Your turn");
});

play("a move makes a sound, unless the switch is off, which is remembered", DESK, async (context) => {
  await context.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  for (const expected of [1, 0]) {
    const tab = await openTab(context);
    await against(tab, "A friend, here");
    await button(tab, /, empty$/).first().click();
    assert.equal(await tab.evaluate(() => window.notes), expected);
    await tab.getByRole("switch", { name: "Sound", checked: expected === 1 }).click();
  }
});
