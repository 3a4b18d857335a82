// Which keys reach the browser, and which the game.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { type Key, visit } from "./site.js";

const F5: Key = { key: "F5", code: "F5" };
const RELOADS: Key[] = [
  { ...F5, ctrlKey: true },
  { ...F5, shiftKey: true },
  { key: "r", code: "KeyR", ctrlKey: true },
  { key: "R", code: "KeyR", ctrlKey: true, shiftKey: true },
  { key: "R", code: "KeyR", metaKey: true, shiftKey: true },
  { key: "®", code: "KeyR", metaKey: true, altKey: true },
  { key: "к", code: "KeyR", ctrlKey: true },
];

/** A browser with no window acts on no shortcut, so this asks whether the key is left to it. */
function takerOf(page: Page, key: Key): Promise<string> {
  return page.evaluate((key) => {
    const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
    document.activeElement?.dispatchEvent(event);
    if (game.keys.splice(0).length > 0) {
      return "game";
    }
    return event.defaultPrevented ? "nobody" : "browser";
  }, key);
}

test("in a battle every way to reload is the browser's, and other keys are the game's", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => game.showScreen("Battle"));
  for (const key of [F5, ...RELOADS]) {
    assert.equal(await takerOf(page, key), "browser", JSON.stringify(key));
  }
  assert.equal(await takerOf(page, { key: "r", code: "KeyR" }), "game");
  assert.equal(await takerOf(page, { key: "z", code: "KeyZ", ctrlKey: true }), "game");
});

test("the editor keeps plain F5, even from a field, until the game has stopped", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => game.showScreen("Editor"));
  assert.equal(await takerOf(page, F5), "game");
  for (const key of RELOADS) {
    assert.equal(await takerOf(page, key), "browser", JSON.stringify(key));
  }
  await page.evaluate(() => game.beginTyping("", 10, false, false));
  assert.equal(await takerOf(page, F5), "nobody");
  await page.evaluate(() => game.endTyping());
  await page.dispatchEvent("#game", "webglcontextlost");
  assert.equal(await takerOf(page, F5), "browser");
});
