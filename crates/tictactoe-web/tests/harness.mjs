// What the browser tests share. They play the built page by role and name. The rules of a match are
// tested in tictactoe-match; these cover what the page draws, reads and keeps.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { after, test } from "node:test";

import { FILE, ROOT, launch } from "./browser.mjs";

export const GOMOKU = "#size=15&moves=h8i8g9i7i9g7h9f9g8f7";
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const fixture = (name) => readFileSync(path.join(ROOT, "crates/tictactoe-match/tests/fixtures", name), "utf8");

const browser = await launch();
after(() => browser.close());

/**
 * A test with a context for each parameter of `body`, as if on so many devices. It fails on any
 * error in the page, and on any request to another machine.
 */
export function play(name, { expectsErrors, ...options }, body) {
  test(name, async () => {
    const contexts = await Promise.all(Array.from({ length: body.length }, () => browser.newContext(options)));
    const faults = [];
    for (const context of contexts) {
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (line) => line.type() === "error" && !expectsErrors && faults.push(line.text()));
      context.on("request", (request) => /^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()));
    }
    try {
      await body(...contexts);
      assert.deepEqual(faults, []);
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
    }
  });
}

/** A static host with the built files in a folder. A test may change its `headers` and `edit`. */
export async function host() {
  const types = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/manifest+json" };
  const site = { headers: {}, edit: (html) => html };
  const server = createServer((request, response) => {
    const file = path.join(path.dirname(FILE), request.url.replace("/game/", "") || "index.html");
    if (!existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[path.extname(file)], ...site.headers });
    response.end(file === FILE ? site.edit(readFileSync(file, "utf8")) : readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve).unref());
  site.address = `http://127.0.0.1:${server.address().port}/game/`;
  site.stop = () => server.close().closeAllConnections();
  return site;
}

export const button = (tab, name) => tab.getByRole("button", { name, exact: typeof name === "string" });
export const list = (tab, name) => tab.getByRole("combobox", { name, exact: true });
export const marks = (tab) => button(tab, /^[a-t]\d+, [XO]$/);
export const says = (tab, words) => tab.getByRole("status").filter({ hasText: words }).waitFor();
export const score = async (tab) => (await tab.locator("#score strong").allTextContents()).join("-");
export const stored = (tab) => tab.evaluate(() => ({ ...localStorage }));
export const against = (tab, label) => list(tab, "Opponent").selectOption({ label });

/** Clicks each button in turn. A test is quicker than a person, so a key parts it from a double tap. */
export async function press(tab, ...names) {
  for (const name of names) {
    await tab.keyboard.press("Shift");
    await button(tab, name).click();
  }
}

export const playSquares = (tab, squares) => press(tab, ...squares.split(" ").map((square) => `${square}, empty`));

export async function recentMatches(tab) {
  await press(tab, "Menu", "Recent matches…");
  const lines = await tab.getByRole("dialog").getByRole("group").evaluateAll((rows) => rows.map((row) => row.ariaLabel));
  await tab.keyboard.press("Escape");
  return lines;
}
