// Prints the page's table in docs/performance.md. Run `.ci/page` first.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { ADDRESS, DESK, FILE, ROOT, launch, openTab } from "../tests/browser.mjs";

const ROUNDS = 9;
/** A quiet position on 15×15, and the move that is played there. */
const OPENING = "h8i9j8i8i7g9";
const MOVE = "h7";

/**
 * Runs `measure` in a browser that has kept nothing.
 * @param {(context: import("playwright-core").BrowserContext) => Promise<number>} measure
 */
async function afresh(measure) {
  const context = await browser.newContext(DESK);
  const time = await measure(context);
  await context.close();
  return time;
}

/** From the start of loading to the frame that shows the board. */
function timeToReady() {
  return afresh(async (context) => {
    const tab = await context.newPage();
    await tab.goto(ADDRESS, { waitUntil: "commit" });
    const ready = await tab.waitForFunction(() => document.querySelector(".square") && performance.now());
    return Number(await ready.jsonValue());
  });
}

/** From the click to the reply. On a small board that would time only the beat before a reply. */
function timeToReply() {
  return afresh(async (context) => {
    const tab = await openTab(context);
    const text = `format = 1\nsize = "15"\nfirst = "X"\n[x]\nplayer = "human"\n[o]\nplayer = "impossible"\n[[games]]\nfirst = "X"\nmoves = "${OPENING}"\n`;
    await tab.locator("#file").setInputFiles({ name: "m.toml", mimeType: "text/plain", buffer: Buffer.from(text) });
    await tab.getByText("Opened m.toml").waitFor();
    return tab.getByRole("button", { name: `${MOVE}, empty` }).evaluate(async (button) => {
      const start = performance.now();
      button.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      while (document.querySelector("#headline")?.textContent !== "Your turn") {
        await new Promise(requestAnimationFrame);
      }
      return performance.now() - start;
    });
  });
}

function timeOfNativeMove() {
  const start = performance.now();
  const flags = ["--size", "15", "--moves", OPENING + MOVE, "--level", "impossible"];
  execFileSync(path.join(ROOT, "target/release/tictactoe"), ["move", ...flags]);
  return performance.now() - start;
}

execFileSync("cargo", ["build", "-q", "--release", "-p", "tictactoe-cli"], { cwd: ROOT });
const browser = await launch();
const file = readFileSync(FILE);
console.log(`| What | Result |\n| --- | --- |`);
console.log(`| The file | ${Math.round(file.length / 1000)} KB |`);
console.log(`| The same, gzipped | ${Math.round(gzipSync(file).length / 1000)} KB |`);

const timings = [
  { name: "Ready to play", measure: timeToReady },
  { name: "`impossible` replies on 15×15", measure: timeToReply },
  { name: "That move by `tictactoe move`", measure: timeOfNativeMove },
];
// They take turns, and so share the machine's noise.
/** @type {number[][]} */
const times = timings.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, { measure }] of timings.entries()) times[index].push(await measure());
}
for (const [index, { name }] of timings.entries()) {
  const median = times[index].sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
  console.log(`| ${name} | ${Math.round(median)} ms |`);
}
await browser.close();
