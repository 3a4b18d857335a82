// The page's messages, in a window and in full screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { strip, visit } from "./site.js";

function forbidStorage(): void {
  Object.defineProperty(window, "indexedDB", {
    get: () => {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

/** Whether a click on its middle would reach it. */
function isOnTop(page: Page, selector: string): Promise<boolean> {
  return page.locator(selector).evaluate((shown) => {
    const box = shown.getBoundingClientRect();
    return shown.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  });
}

async function fillScreen(page: Page): Promise<void> {
  await page.mouse.click(600, 400);
  const isFillingAtOnce = await page.evaluate(() => {
    game.fillScreen(true);
    return game.isFillingScreen();
  });
  assert.equal(isFillingAtOnce, true);
  await page.waitForFunction(() => document.fullscreenElement !== null);
}

test("the strip takes its own room above the game, and gives it back", async (t) => {
  const page = await visit(t, { before: forbidStorage });
  assert.match((await strip(page)).join(), /forbids the page to store/);
  const height = (await page.locator("#warning").boundingBox())?.height ?? 0;
  assert.ok(height > 0);
  assert.deepEqual(await page.locator("#game").boundingBox(), { x: 0, y: height, width: 1280, height: 720 - height });
  await page.getByRole("button", { name: "Close" }).click();
  assert.deepEqual(await page.locator("#game").boundingBox(), { x: 0, y: 0, width: 1280, height: 720 });
});

test("of files that come together each bad one is named, the good ones arrive, and no message is lost", async (t) => {
  const page = await visit(t, { before: forbidStorage });
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    for (const name of ["good.toml", "huge.json", "folder", "fine.json"]) {
      dataTransfer.items.add(new File(["text"], name));
    }
    Object.defineProperty(dataTransfer.files[1], "size", { value: 2 ** 30 });
    Object.defineProperty(dataTransfer.files[2], "arrayBuffer", { value: () => Promise.reject(new Error()) });
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  const arrivals = await page.waitForFunction(() => game.takeArrivals().join());
  assert.match(await arrivals.jsonValue(), /good\.toml,.*fine\.json$/);
  const messages = (await strip(page)).join("\n");
  assert.match(messages, /^This browser forbids.*\nhuge\.json is over the limit.*\nfolder could not be read.*$/);
});

test("in full screen the strip and the last message still show", async (t) => {
  const page = await visit(t, { before: forbidStorage });
  await fillScreen(page);
  assert.equal(await isOnTop(page, "#warning"), true);
  await page.dispatchEvent("#game", "webglcontextlost");
  await page.getByText("The game has stopped").waitFor();
  assert.equal(await isOnTop(page, "#status"), true);
  assert.equal(await isOnTop(page, "#warning"), true);
});

test("full screen ends by the game or by the browser, and the game can tell", async (t) => {
  const page = await visit(t);
  assert.deepEqual(await page.evaluate(() => [game.canFillScreen(), game.isFillingScreen()]), [true, false]);
  await fillScreen(page);
  await page.evaluate(() => document.exitFullscreen());
  await page.waitForFunction(() => !game.isFillingScreen());
  await fillScreen(page);
  await page.evaluate(() => game.fillScreen(false));
  await page.waitForFunction(() => document.fullscreenElement === null && !game.isFillingScreen());
});

test("full screen that is turned off before it has begun ends up off", async (t) => {
  const page = await visit(t);
  await page.mouse.click(600, 400);
  await page.evaluate(async () => {
    const begun = new Promise((changed) => document.addEventListener("fullscreenchange", changed));
    game.fillScreen(true);
    game.fillScreen(false);
    await begun;
  });
  await page.waitForFunction(() => document.fullscreenElement === null && !game.isFillingScreen());
});

test("where full screen is refused, or missing as on an iPhone, nothing throws and it stays off", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => {
    Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("not granted"));
    game.fillScreen(true);
  });
  await page.waitForFunction(() => !game.isFillingScreen());
  const onAnIphone = await page.evaluate(() => {
    Reflect.deleteProperty(Element.prototype, "requestFullscreen");
    Reflect.deleteProperty(Document.prototype, "fullscreenElement");
    game.fillScreen(true);
    return [game.canFillScreen(), game.isFillingScreen()];
  });
  assert.deepEqual(onAnIphone, [false, false]);
});
