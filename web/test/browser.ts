// Chromium, for the tests of the whole game and for those of the page alone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, type TestContext } from "node:test";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

const browser = await chromium.launch({
  executablePath: execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
  // Chromium has no sandbox for root.
  chromiumSandbox: process.getuid?.() !== 0,
});
after(() => browser.close());

/** A tab in a new profile. The test fails if the page throws, or asks for anything outside the site's folder. */
export async function newTabFor(site: string, test: TestContext, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const faults: string[] = [];
  const isOwn = (address: string): boolean => address.startsWith(site) || address.startsWith("blob:");
  context.setDefaultTimeout(60_000);
  context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

/** What IndexedDB holds, by path. */
export function stored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("derelict"));
    const all = await done(database.transaction("files").objectStore("files").getAll());
    database.close();
    return Object.fromEntries(all.map((file) => [file.path, new TextDecoder().decode(file.bytes)]));
  });
}
