// Typing, in the page's field over the game's.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { type Key, visit } from "./site.js";

interface Wanted {
  longest?: number;
  hasLines?: boolean;
  isNumber?: boolean;
}

async function begin(page: Page, text: string, wanted: Wanted = {}): Promise<void> {
  await page.evaluate(
    ({ text, longest, hasLines, isNumber }) => {
      game.beginTyping(text, longest, hasLines, isNumber);
      game.placeTyping(100, 200, 300, 60, 14);
    },
    { text, longest: 48, hasLines: false, isNumber: false, ...wanted },
  );
}

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

const typed = (page: Page): Promise<string> => page.evaluate(() => game.typedText());
const isTyping = (page: Page): Promise<boolean> => page.evaluate(() => game.isTyping());
const keysOfGame = (page: Page): Promise<string[]> => page.evaluate(() => game.keys.splice(0));

test("the field lies opaque over the game's, wherever the canvas is", async (t) => {
  const page = await visit(t, { before: () => Object.defineProperty(window, "indexedDB", { value: undefined }) });
  const top = (await page.locator("#game").boundingBox())?.y ?? 0;
  assert.ok(top > 0);
  for (const hasLines of [false, true]) {
    await begin(page, "", { hasLines });
    const field = page.locator(".field:visible");
    assert.deepEqual(await field.boundingBox(), { x: 100, y: top + 200, width: 300, height: 60 });
    const look = await field.evaluate((shown) => {
      const style = getComputedStyle(shown);
      return [style.opacity, style.backgroundColor, style.fontSize];
    });
    assert.deepEqual(look, ["1", "rgb(5, 8, 13)", "14px"]);
  }
});

test("Enter, Escape and Tab end it and never reach the game, which has the next key", async (t) => {
  const page = await visit(t);
  for (const key of ["Enter", "NumpadEnter", "Escape", "Tab"]) {
    await begin(page, "Ash");
    await page.keyboard.type(" Town");
    // It is held until it repeats.
    await page.keyboard.down(key);
    await page.keyboard.down(key);
    await page.keyboard.up(key);
    assert.deepEqual([await isTyping(page), await typed(page), await keysOfGame(page)], [false, "Ash Town", []]);
    await press(page, key);
    assert.deepEqual(await keysOfGame(page), [`keydown ${key}`, `keyup ${key}`]);
  }
});

test("the Enter or the click that begins it does not end it, and a click elsewhere does", async (t) => {
  const page = await visit(t);
  await page.keyboard.down("Enter");
  await begin(page, "");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal(await isTyping(page), true);
  await page.mouse.click(600, 600);
  assert.equal(await isTyping(page), false);

  await page.evaluate(() => {
    game.onPress = () => {
      game.beginTyping("", 48, false, false);
      // Some browsers focus what was pressed once the listeners have run.
      document.querySelector("canvas")?.focus();
    };
  });
  await page.mouse.click(600, 600);
  await page.keyboard.type("Vale");
  assert.deepEqual([await isTyping(page), await typed(page)], [true, "Vale"]);
});

test("paragraphs are kept, and Shift+Enter makes a line only where there are lines", async (t) => {
  const page = await visit(t);
  await begin(page, "One.\n\nTwo.", { hasLines: true });
  await press(page, "Shift+Enter", "3", "Enter");
  assert.deepEqual([await isTyping(page), await typed(page)], [false, "One.\n\nTwo.\n3"]);
  await begin(page, "One");
  await press(page, "Shift+Enter");
  assert.deepEqual([await isTyping(page), await typed(page)], [false, "One"]);
});

test("by touch a second tap focuses the field, Enter makes a line, and a tap elsewhere ends it", async (t) => {
  const page = await visit(t, { hasTouch: true });
  await page.touchscreen.tap(390, 250);
  await begin(page, "One.\n\nTwo.", { hasLines: true });
  await page.locator("#lines").blur();
  await page.touchscreen.tap(390, 250);
  await page.waitForSelector("#lines:focus");
  await press(page, "Enter", "3");
  await page.touchscreen.tap(600, 600);
  assert.deepEqual([await isTyping(page), await typed(page)], [false, "One.\n\nTwo.\n3"]);
});

test("copy and paste need no clipboard of the kind that plain http lacks, and a number takes the digits", async (t) => {
  const page = await visit(t, { before: () => Reflect.deleteProperty(Navigator.prototype, "clipboard") });
  await begin(page, "Seed: 12 ３4");
  await press(page, "ControlOrMeta+A", "ControlOrMeta+C", "Enter");
  await begin(page, "9", { isNumber: true, longest: 18 });
  await press(page, "ControlOrMeta+V", "x", "5");
  assert.equal(await typed(page), "912345");
  assert.equal(await page.getAttribute("#line", "inputmode"), "numeric");
});

test("the limit counts characters, and turns away what is new rather than the end of the text", async (t) => {
  const page = await visit(t);
  await begin(page, "😀z", { longest: 4 });
  await press(page, "ArrowLeft");
  await page.keyboard.insertText("😀bcd");
  await press(page, "e");
  assert.equal(await typed(page), "😀😀bz");
});

test("an input method composes past the limit, and its Enter does not end the typing", async (t) => {
  const page = await visit(t);
  const tools = await page.context().newCDPSession(page);
  await begin(page, "", { longest: 2 });
  await tools.send("Input.imeSetComposition", { text: "にほんご", selectionStart: 4, selectionEnd: 4 });
  assert.equal(await typed(page), "にほんご");
  await tools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await tools.send("Input.insertText", { text: "日本語" });
  // Safari's comes after the composition.
  await tools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  assert.deepEqual([await isTyping(page), await typed(page)], [true, "日本"]);
});

test("Command's keys and letters typed with Option or AltGr are left to the field", async (t) => {
  const page = await visit(t);
  await begin(page, "");
  const keys: Key[] = [
    { key: "v", code: "KeyV", metaKey: true },
    { key: "c", code: "KeyC", metaKey: true },
    { key: "a", code: "KeyA", metaKey: true },
    { key: "ß", code: "KeyS", altKey: true },
    { key: "ś", code: "KeyS", altKey: true, ctrlKey: true },
  ];
  const swallowed = await page.evaluate((keys) => {
    const eventOf = (key: Key) => new KeyboardEvent("keydown", { ...key, cancelable: true });
    return keys.filter((key) => !document.activeElement?.dispatchEvent(eventOf(key)));
  }, keys);
  assert.deepEqual([swallowed, await keysOfGame(page)], [[], []]);
});

test("Control+S and Command+S reach the game", async (t) => {
  const page = await visit(t);
  await begin(page, "Ash");
  for (const chord of ["Control+s", "Meta+s"]) {
    await press(page, chord);
    assert.deepEqual(await keysOfGame(page), [
      "keydown ControlLeft",
      "keydown KeyS",
      "keyup KeyS",
      "keyup ControlLeft",
    ]);
  }
  assert.equal(await typed(page), "Ash");
});
