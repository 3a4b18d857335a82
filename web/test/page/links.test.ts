// Links: the one in the address, and the one that is shared.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { visit } from "./site.js";

const takeLink = (page: Page): Promise<string | undefined> => page.evaluate(() => game.takeLink());

test("a link stays in the address on every screen until it is dropped, and can then be pasted again", async (t) => {
  const page = await visit(t);
  const address = page.url();
  assert.equal(await takeLink(page), undefined);
  await page.goto(`${address}#level=scuttle`);
  assert.equal(await takeLink(page), "level=scuttle");
  await page.evaluate(() => ["Briefing", "Battle", "Report", "Menu"].map((name) => game.showScreen(name)));
  assert.equal(await takeLink(page), undefined);
  assert.equal(page.url(), `${address}#level=scuttle`);

  await page.evaluate(() => game.dropLink());
  assert.equal(await page.evaluate(() => location.href), address);
  await page.goto(`${address}#level=scuttle`);
  assert.equal(await takeLink(page), "level=scuttle");
});

test("dropping a link leaves a newer one for the game to take", async (t) => {
  const page = await visit(t);
  const address = page.url();
  await page.goto(`${address}#level=scuttle`);
  await takeLink(page);
  await page.goto(`${address}#level=eggshell`);
  await page.evaluate(() => game.dropLink());
  assert.equal(await takeLink(page), "level=eggshell");
});

test("a shared link is copied without the clipboard that plain http lacks", async (t) => {
  const page = await visit(t, { before: () => Reflect.deleteProperty(Navigator.prototype, "clipboard") });
  await page.evaluate(() => game.shareLink("level=scuttle"));
  await page.getByRole("button", { name: "Copy" }).click();
  await page.keyboard.press("Escape");
  await page.evaluate(() => game.beginTyping("", 100, false, false));
  await page.keyboard.press("ControlOrMeta+V");
  assert.equal(await page.evaluate(() => game.typedText()), `${page.url()}#level=scuttle`);
});
