// Opens the built page in the system's Chromium, for the tests and the benchmark.

import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = path.join(import.meta.dirname, "../../..");
export const FILE = path.join(ROOT, "target/web/index.html");
export const ADDRESS = pathToFileURL(FILE).href;

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 568, height: 320 } };
export const DESK = { viewport: { width: 1280, height: 800 } };

/** Starts the program in `CHROMIUM`, or else `chromium` on the path. */
export function launch() {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).map((dir) => path.join(dir, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install chromium, or name a browser in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Opens the page in a new tab, and waits for its board.
 * @param {import("playwright-core").BrowserContext} context
 */
export async function openTab(context, link = "", address = ADDRESS) {
  const tab = await context.newPage();
  await tab.goto(address + link);
  await tab.getByRole("button", { name: /^a1, / }).waitFor();
  return tab;
}
