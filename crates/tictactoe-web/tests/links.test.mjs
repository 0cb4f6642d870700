// A match by link between two devices, and links to a position.

import assert from "node:assert/strict";

import { ADDRESS, DESK, PHONE, openTab } from "./browser.mjs";
import { CLIPBOARD, GOMOKU, against, button, host, marks, play, playSquares, press, recentMatches, says, score } from "./harness.mjs";

const { address } = await host();
const copied = (tab) => tab.evaluate(() => navigator.clipboard.readText());

async function send(tab) {
  await press(tab, "Send move");
  await says(tab, "The link is copied");
  return copied(tab);
}

async function giveName(tab, name) {
  await tab.getByLabel("Your name").fill(name);
  await tab.keyboard.press("Enter");
}

play("two devices play a 15×15 game and a rematch by link, as one match on each", { ...PHONE, ...CLIPBOARD }, async (adas, bens) => {
  const tabs = [await openTab(adas, "#size=15", address)];
  await against(tabs[0], "A friend, by link");
  const links = [];
  for (const [index, square] of "h8 h9 i8 i9 j8 j9 k8 k9 l8".split(" ").entries()) {
    const [mover, other] = [index % 2, 1 - (index % 2)];
    await playSquares(tabs[mover], square);
    if (index < 2) await giveName(tabs[mover], ["Ada", "<b>Ben"][index]);
    links.push(await send(tabs[mover]));
    // A chat opens a new tab, and takes the sentence's end for a part of the link.
    await tabs[other]?.close();
    tabs[other] = await openTab([adas, bens][other], ").", links[index]);
    await says(tabs[other], `plays ${square}.`);
  }
  const [ada, ben] = tabs;
  await says(ada, "You win!");
  await says(ben, "Ada wins!");

  await press(ben, "Play again");
  await playSquares(ben, "a1 b1");
  await says(ben, /Ada’s turn.*your friend's turn/s);
  await ada.goto(await send(ben));
  await says(ada, /O plays a1.\s*Your turn/);
  await ada.goto(links[1]);
  await says(ada, /O plays a1.*an old one/s);
  for (const tab of tabs) {
    assert.equal(await button(tab, "Undo").isDisabled(), true);
    assert.deepEqual([await score(tab), await recentMatches(tab)], ["1-0-0", ["Ada 1, <b>Ben 0"]]);
  }
});

play("a link that contradicts the kept game says so, and loses neither", DESK, async (context) => {
  const tab = await openTab(context, "#match=k3j9x2&x=Ada&o=Ben&size=15&moves=h8");
  await tab.goto(`${ADDRESS}#match=k3j9x2&x=Ada&o=Ben&size=15&moves=g7`);
  await says(tab, "contradicts");
  await press(tab, "Menu", "Recent matches…", /^Ada 0, Ben 0.*your turn.*now$/);
  await button(tab, "h8, X").waitFor();
  assert.equal((await recentMatches(tab)).length, 2);
});

play("the tab that sent a move shows the answer that another tab opened", { ...DESK, ...CLIPBOARD }, async (context) => {
  const tab = await openTab(context, "#match=k3&moves=b2", address);
  await playSquares(tab, "a1");
  await openTab(context, "c3", await send(tab));
  await tab.waitForFunction(() => Object.values(localStorage).join().includes("a1 c3"));
  await tab.evaluate(() => dispatchEvent(new Event("focus")));
  await says(tab, /Your turn\s*This match has gone on/);
});

play("Send move uses the share sheet, and a move can be undone until it has gone", DESK, async (context) => {
  await context.addInitScript(() => {
    navigator.share = async ({ url }) => {
      if (window.failure) throw new DOMException("not shared", window.failure);
      window.shared = url;
    };
  });
  const tab = await openTab(context, "#match=k3&moves=b2", address);
  // The second is what a double tap gets, since its first half has opened the sheet.
  for (const failure of ["AbortError", "InvalidStateError"]) {
    await tab.evaluate((name) => (window.failure = name), failure);
    await playSquares(tab, "a1");
    await press(tab, "Send move", "Undo");
  }
  await playSquares(tab, "c3");
  await tab.evaluate(() => delete window.failure);
  await press(tab, "Send move");
  await tab.getByRole("button", { name: "Undo", disabled: true }).waitFor();
  assert.equal(await tab.evaluate(() => window.shared), `${address}#match=k3&size=3&line=3&first=x&moves=b2c3`);
});

play("a link that cannot be copied is shown, and from a disk the page asks for a host", DESK, async (context) => {
  await context.addInitScript(() => delete Navigator.prototype.clipboard);
  const tab = await openTab(context);
  await against(tab, "A friend, by link");
  await says(tab, "on a web host");
  await playSquares(tab, "b2");
  await press(tab, "Send move");
  assert.match(await tab.getByRole("textbox", { name: "Copy this link" }).inputValue(), /#match=\w+&.*moves=b2$/);
  await press(tab, "Close");
  await says(tab, "on a web host");
});

play("a copied position opens as a new match, which is kept once it is played on", { ...DESK, ...CLIPBOARD }, async (context) => {
  const tab = await openTab(context, GOMOKU, address);
  await press(tab, "Menu", "Copy link to this position");
  await says(tab, "copied");
  assert.equal(await copied(tab), `${address}#size=15&line=5&first=x&moves=h8i8g9i7i9g7h9f9g8f7`);

  await tab.goto(`${address}#moves=b2`);
  await says(tab, /X plays b2.\s*Your turn/);
  await playSquares(tab, "a1");
  assert.equal((await recentMatches(tab)).length, 1);
});

play("a position never takes the place of your own match", DESK, async (context) => {
  const tab = await openTab(context);
  await against(tab, "A friend, here");
  await playSquares(tab, "a1 a2 b1 b2 c1");
  await tab.goto(`${ADDRESS}#moves=a1a2b1b2c3c2`);
  await says(tab, "O wins");
  await press(tab, "Play again");
  await against(tab, "A friend, here");
  assert.equal(await score(tab), "1-0-0");
});

play("a bad or long link gets a sentence, and play goes on", DESK, async (context) => {
  const tab = await openTab(context, "#size=<b>99</b>&line=3");
  await says(tab, 'Sorry, that link shows no game: "<b>99</b>" is not a size');
  await tab.goto(`${ADDRESS}#match=a&games=${"xb2-".repeat(250_000)}`);
  await says(tab, "longer than 50000 characters");
  await playSquares(tab, "b2");
  await marks(tab).nth(1).waitFor();
});
