// Storage: nothing is lost when it closes, fills or passes to another tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { stored } from "../browser.js";
import { started, strip, visit } from "./site.js";

/** In the page, once `watch` has run. */
declare const watched: {
  connections: IDBDatabase[];
  /** How many of the next attempts to open a database fail. */
  refusals: number;
  hasWarned: boolean;
  askedToPersist: number;
};

function watch(): void {
  const connections: IDBDatabase[] = [];
  const refusals = location.search === "?refuse" ? 1 : 0;
  Object.assign(window, { watched: { connections, refusals, hasWarned: false, askedToPersist: 0 } });
  const open = IDBFactory.prototype.open;
  IDBFactory.prototype.open = function (...named) {
    if (watched.refusals > 0) {
      watched.refusals -= 1;
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    }
    const request = open.apply(this, named);
    request.addEventListener("success", () => connections.push(request.result));
    return request;
  };
  const persist = async (): Promise<boolean> => ++watched.askedToPersist > 0;
  Object.defineProperty(navigator, "storage", { value: { persist } });
  const observer = new MutationObserver(() => {
    watched.hasWarned ||= document.querySelector("#warning p") !== null;
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** As Safari does to a tab in the background, with the `close` event or without. */
async function closeConnections(page: Page, isTold: boolean, only?: string): Promise<void> {
  await page.evaluate(
    ({ isTold, only }) => {
      for (const connection of watched.connections.filter(({ name }) => name === (only ?? name))) {
        connection.close();
        if (isTold) {
          connection.dispatchEvent(new Event("close"));
        }
      }
    },
    { isTold, only },
  );
}

async function allStored(page: Page): Promise<void> {
  await page.waitForFunction(() => !game.hasUnstoredChanges(), undefined, { polling: 20 });
}

async function save(page: Page, name: string, text: string): Promise<void> {
  await page.evaluate(({ name, text }) => game.write(`saves/${name}`, text), { name, text });
  await allStored(page);
}

async function storedSaves(page: Page): Promise<Record<string, string>> {
  const all = Object.entries(await stored(page));
  return Object.fromEntries(all.map(([path, text]) => [path.replace("/derelict/saves/", ""), text]));
}

async function secondTab(first: Page): Promise<Page> {
  const second = await first.context().newPage();
  await second.goto(first.url());
  return second;
}

test("a connection that has closed unheard is opened again for the next save, with no warning", async (t) => {
  const page = await visit(t, { before: watch });
  await closeConnections(page, false);
  await save(page, "raid.json", "one");
  await closeConnections(page, false);
  await save(page, "raid.json", "two");
  assert.deepEqual(await storedSaves(page), { "raid.json": "two" });
  assert.equal(await page.evaluate(() => watched.hasWarned), false);
});

test("when the browser closes the connections, the tab retakes its lock and a second tab waits", async (t) => {
  const first = await visit(t, { before: watch });
  await closeConnections(first, true);
  const second = await secondTab(first);
  await second.getByText("open in another tab").waitFor();

  // With the files alone closed, the lock must not pass to the tab that waits.
  await closeConnections(first, true, "derelict");
  await save(first, "raid.json", "one");
  await first.close();
  await started(second);
  assert.equal(await second.evaluate(() => game.read("saves/raid.json")), "one");
});

test("what another tab has done meanwhile is taken in, and neither tab's changes are lost", async (t) => {
  const first = await visit(t, { before: watch });
  for (const name of ["both.json", "theirs.json", "deleted.json", "ours.json", "wanted.json"]) {
    await save(first, name, "old");
  }
  await closeConnections(first, false, "derelict-tab");
  const second = await secondTab(first);
  await started(second);
  await second.evaluate(() => game.discard("/derelict/saves/deleted.json"));
  for (const name of ["both.json", "theirs.json", "new.json", "wanted.json"]) {
    await save(second, name, "second");
  }

  await first.evaluate(() => {
    game.write("saves/both.json", "first");
    game.write("saves/ours.json", "first");
    game.discard("/derelict/saves/wanted.json");
  });
  await first.getByText("Close that one, and your moves here will be kept").waitFor();
  await second.close();
  await allStored(first);
  const expected = {
    "both.json": "second",
    "both-2.json": "first",
    "new.json": "second",
    "ours.json": "first",
    "theirs.json": "second",
    "wanted.json": "second",
  };
  assert.deepEqual(await storedSaves(first), expected);
  const inMemory = await first.evaluate(() => {
    const names = game.pathsUnder("/derelict/saves/").map((path) => path.replace("/derelict/saves/", ""));
    return Object.fromEntries(names.map((name) => [name, game.read(`saves/${name}`)]));
  });
  assert.deepEqual(inMemory, expected);
  assert.deepEqual(await strip(first), [
    "Another tab has changed saves/both.json. This tab's is kept as saves/both-2.json.",
  ]);
});

test("when the site's data is cleared, it stays so unless the player plays on", async (t) => {
  const page = await visit(t, { before: watch });
  await save(page, "old.json", "old");
  const tools = await page.context().newCDPSession(page);
  await tools.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "indexeddb" });
  await page.waitForFunction(() => watched.connections.length >= 4);
  assert.deepEqual(await storedSaves(page), {});
  await save(page, "new.json", "new");
  assert.deepEqual(await storedSaves(page), { "old.json": "old", "new.json": "new" });
  assert.deepEqual(await strip(page), []);
});

test("storage that will not open is told without advice to delete, and is tried until it does", async (t) => {
  const page = await visit(t, { before: watch });
  await closeConnections(page, false);
  await page.evaluate(() => {
    watched.refusals = Number.POSITIVE_INFINITY;
    game.write("saves/raid.json", "one");
  });
  await page.getByText("storage has failed").waitFor();
  assert.doesNotMatch((await strip(page)).join(), /delete/i);
  await page.evaluate(() => {
    watched.refusals = 0;
  });
  await page.locator("#warning").waitFor({ state: "hidden" });
  assert.deepEqual(await storedSaves(page), { "raid.json": "one" });
});

test("one failure at the start does not hide the files", async (t) => {
  const page = await visit(t, { before: watch });
  await save(page, "raid.json", "one");
  // With the timers stopped, no later attempt can bring the files in.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto(`${page.url()}?refuse`);
  await started(page);
  assert.equal(await page.evaluate(() => game.read("saves/raid.json")), "one");
  assert.equal(await page.evaluate(() => watched.hasWarned), false);
});

test("a transaction in flight holds the tab open, and one that is cut off is made again", async (t) => {
  const page = await visit(t);
  const isHeld = await page.evaluate(async () => {
    const commit = IDBTransaction.prototype.commit;
    IDBTransaction.prototype.commit = function () {
      IDBTransaction.prototype.commit = commit;
      this.abort();
    };
    game.write("saves/raid.json", "one");
    await Promise.resolve();
    return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  });
  assert.equal(isHeld, true);
  await allStored(page);
  assert.deepEqual(await storedSaves(page), { "raid.json": "one" });
});

test("the browser is asked to keep the files once, when there is a first save", async (t) => {
  const page = await visit(t, { before: watch });
  await page.evaluate(() => game.write("settings.toml", ""));
  await allStored(page);
  assert.equal(await page.evaluate(() => watched.askedToPersist), 0);
  await save(page, "raid.json", "one");
  await save(page, "raid.json", "two");
  assert.equal(await page.evaluate(() => watched.askedToPersist), 1);
});

test("full storage is told, and what was waiting is stored once there is room", async (t) => {
  const page = await visit(t);
  const origin = new URL(page.url()).origin;
  const tools = await page.context().newCDPSession(page);
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 100_000 });
  const noise = Array.from({ length: 9000 }, () => crypto.randomUUID()).join("");
  await page.evaluate((noise) => game.write("saves/long.json", noise), noise);
  await page.getByText("storage is full").waitFor();
  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.locator("#warning").waitFor({ state: "hidden" });
  assert.equal((await storedSaves(page))["long.json"], noise);
});
