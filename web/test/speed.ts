// How long each thing takes in Chromium, on a small and a large ship: `scripts/web bench`.

import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import {
  address,
  CONTINUE,
  click,
  MAIN_BUTTON,
  NEW_BATTLE,
  NOT_NOW,
  newTab,
  type Point,
  reach,
  settle,
} from "./game.js";

declare global {
  var longestPause: number;
}

async function watchedTab(t: TestContext): Promise<Page> {
  const page = await newTab(t);
  await page.addInitScript(() => {
    globalThis.longestPause = 0;
    const note = (tasks: PerformanceObserverEntryList): void => {
      globalThis.longestPause = Math.max(globalThis.longestPause, ...tasks.getEntries().map((task) => task.duration));
    };
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  return page;
}

/** From an action until its screen is open, with the page's longest pause until that has been drawn. */
async function time(t: TestContext, page: Page, what: string, screen: string, action: () => Promise<unknown>) {
  const started = performance.now();
  await action();
  await page.waitForSelector(`body[data-screen=${screen}]`, { state: "attached" });
  const seconds = (performance.now() - started) / 1000;
  await settle(page);
  await settle(page);
  const pause = await page.evaluate(() => {
    const longest = globalThis.longestPause;
    globalThis.longestPause = 0;
    return longest / 1000;
  });
  t.diagnostic(`${seconds.toFixed(1)} s to ${what}; the longest pause is ${pause.toFixed(1)} s`);
}

async function pointAt(page: Page, [x, y]: Point): Promise<() => Promise<void>> {
  await page.mouse.move(x, y);
  await settle(page);
  return () => page.mouse.click(x, y);
}

test("the menu and the list of levels", async (t) => {
  const page = await watchedTab(t);
  await time(t, page, "the menu, from the address", "Menu", () => page.goto(address));
  await click(page, NOT_NOW);
  await time(t, page, "the list of levels", "Levels", await pointAt(page, NEW_BATTLE));
});

for (const size of ["40x22", "72x72"]) {
  test(`a random wreck of ${size}`, async (t) => {
    const page = await watchedTab(t);
    await page.goto(address);
    await reach(page, "Menu");
    await click(page, NOT_NOW);
    await page.evaluate(() => {
      globalThis.longestPause = 0;
    });
    const link = `${address}#level=robot-100&size=${size}&job=plain&seed=1`;
    await time(t, page, "its briefing, from a link", "Briefing", () => page.goto(link));
    await time(t, page, "its battle", "Battle", await pointAt(page, MAIN_BUTTON));
    await page.reload();
    await reach(page, "Menu");
    await page.evaluate(() => {
      globalThis.longestPause = 0;
    });
    await time(t, page, "its battle, by Continue", "Battle", await pointAt(page, CONTINUE));
  });
}
