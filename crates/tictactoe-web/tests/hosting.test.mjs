// The built files, on hosts that help and on hosts that forbid.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";

import { DESK, FILE, ROOT, openTab } from "./browser.mjs";
import { button, host, marks, play, playSquares, says } from "./harness.mjs";

const STRICT = { ...DESK, expectsErrors: true };
const html = readFileSync(FILE, "utf8");

test("the page is small, has its licences, and holds no path of this machine", () => {
  assert.ok(gzipSync(html).length <= 430_000);
  for (const words of ["Permission is hereby granted", "The tictactoe authors", "serde_json", "WHATWG"]) {
    assert.ok(html.includes(words), words);
  }
  const wasm = gunzipSync(Buffer.from(html.match(/id="wasm"[^>]*>([^<]*)/)[1], "base64"));
  assert.ok(wasm.includes("lib.rs"));
  for (const folder of [path.resolve(ROOT), homedir(), ".cargo", ".rustup"]) {
    assert.ok(!wasm.includes(`${folder}/`) && !html.includes(`${folder}/`), folder);
  }
});

play("after one visit it can be installed, opens offline, and gets a new version later", DESK, async (context) => {
  await context.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.hasAsked = true);
  });
  const site = await host();
  const tab = await openTab(context, "", site.address);
  await playSquares(tab, "b2");
  assert.ok(await tab.evaluate(() => window.hasAsked));
  await tab.waitForFunction(() => navigator.serviceWorker.controller);
  const { errors, data } = await (await context.newCDPSession(tab)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = readFileSync(path.join(path.dirname(FILE), src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }

  site.edit = (old) => old.replace("<title>", "<title>New ");
  for (let visit = 0; visit < 20 && !(await tab.title()).startsWith("New"); visit++) await tab.reload();
  site.stop();
  await tab.reload();
  await says(tab, /O plays.*Your turn/s);
  assert.equal(await tab.title(), "New Tic-tac-toe");
  await button(await openTab(context, "index.html?from=chat#moves=c3", site.address), "c3, X").waitFor();
});

play("with workers forbidden it thinks in the page", STRICT, async (context) => {
  const site = await host();
  site.headers = { "Content-Security-Policy": "worker-src 'none'" };
  const tab = await openTab(context, "", site.address);
  await playSquares(tab, "b2");
  await says(tab, /O plays.*Your turn/s);
});

for (const policy of ["default-src 'self'", "default-src 'self' 'unsafe-inline'"]) {
  play(`under ${policy} it says why it does not start`, STRICT, async (context) => {
    const site = await host();
    site.headers = { "Content-Security-Policy": policy };
    const tab = await context.newPage();
    await tab.goto(site.address);
    if (policy.includes("inline")) await tab.getByText("The browser says").waitFor();
    assert.match(await tab.getByRole("alert").innerText(), /has not started.*Content-Security-Policy/s);
    assert.equal(await tab.getByRole("button").count(), 0);
  });
}

for (const sandbox of ["", "sandbox=allow-scripts"]) {
  play(`it plays in a srcdoc frame ${sandbox}`, STRICT, async (context) => {
    const tab = await context.newPage();
    await tab.setContent(`<iframe ${sandbox} width=400 height=700></iframe>`);
    await tab.locator("iframe").evaluate((frame, text) => (frame.srcdoc = text), html);
    const frame = tab.frameLocator("iframe");
    await button(frame, "b2, empty").click();
    await marks(frame).nth(1).waitFor();
  });
}
