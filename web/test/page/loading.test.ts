// Loading: from hosts of every habit, and while a new build replaces the old.

import assert from "node:assert/strict";
import { rmSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { newTabFor } from "../browser.js";
import { assemble, newHost, started, TYPES, visit } from "./site.js";

test("it starts from a host that has the browser unzip whatever looks gzipped", async (t) => {
  const host = await newHost(t, (name, bytes, response) => {
    if (name.endsWith(".gz") || (bytes[0] === 0x1f && bytes[1] === 0x8b)) {
      response.setHeader("Content-Encoding", "gzip");
    }
    return false;
  });
  await visit(t, { host });
});

test("it starts from a host that refuses unknown endings and compresses nothing, and is still small", async (t) => {
  const host = await newHost(t, (name, _bytes, response) => {
    const isRefused = !(extname(name) in TYPES);
    if (isRefused) {
      response.writeHead(404).end();
    }
    return isRefused;
  });
  await visit(t, { host });
  const sent = host.asked.reduce((sum, name) => sum + statSync(join(host.site, name)).size, 0);
  assert.ok(sent < 65_536, `${sent} bytes is more than the program alone, unpacked`);
});

test("new workers start after a new build has replaced the tab's", async (t) => {
  const host = await newHost(t);
  const page = await visit(t, { host });
  host.site = assemble(2);
  const answers = await page.evaluate(() => {
    const jobs = Promise.all(["1", "2", "3"].map((job) => game.handOff("double", job)));
    return Promise.race([jobs, new Promise((late) => setTimeout(late, 30_000))]);
  });
  assert.deepEqual(answers, ["2", "4", "6"]);
});

test("a cached index.html whose build has gone finds the new build, and keeps its link", async (t) => {
  const host = await newHost(t, (name, _bytes, response) => {
    if (name === "index.html") {
      response.setHeader("Cache-Control", "max-age=3600");
    }
    return false;
  });
  const first = await visit(t, { host });
  const page = await first.context().newPage();
  await first.close();
  host.site = assemble(2);
  host.asked = [];
  await page.goto(`${host.address}#level=scuttle`, { waitUntil: "commit" });
  await started(page);
  assert.notEqual(host.asked[0], "index.html", "the old index.html did not come from the cache");
  assert.equal(await page.evaluate(() => game.takeLink()), "level=scuttle");
});

test("where a reload does not find the build either, it says to reload, and does not loop", async (t) => {
  const host = await newHost(t);
  const first = await visit(t, { host });
  const build = host.asked[1]?.split("/")[0] ?? "";
  host.site = assemble(1);
  rmSync(join(host.site, build), { recursive: true });
  host.asked = [];
  const page = await first.context().newPage();
  await page.goto(host.address, { waitUntil: "commit" });
  await page.waitForFunction(() => {
    const arrival = performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming;
    return arrival.type === "reload" && document.querySelector("#status")?.textContent.includes("Reload the page");
  });
  await page.waitForTimeout(500);
  assert.equal(host.asked.filter((name) => name === "index.html").length, 2);
});

for (const name of ["derelict.bin", "worker.js"]) {
  test(`with ${name} gone it says to reload`, async (t) => {
    const host = await newHost(t, (asked, _bytes, response) => {
      if (asked.endsWith(name)) {
        response.statusCode = 404;
      }
      return false;
    });
    const page = await newTabFor(host.address, t);
    await page.goto(host.address);
    await page.getByText("Reload the page").waitFor();
  });
}

test("a download that stalls says so, and starts the game if it goes on", { timeout: 120_000 }, async (t) => {
  let goOn: (() => void) | undefined;
  const host = await newHost(t, (name, bytes, response) => {
    const isHeld = name.endsWith(".bin");
    if (isHeld) {
      goOn = () => response.end(bytes);
    }
    return isHeld;
  });
  const page = await newTabFor(host.address, t);
  await page.clock.install();
  await page.goto(host.address);
  // The clock must not leap while the page waits for its lock.
  const hasStorage = (): Promise<boolean> => page.evaluate(async () => (await indexedDB.databases()).length === 2);
  while (!goOn || !(await hasStorage())) {
    await sleep(50, undefined, { signal: t.signal });
  }
  await page.clock.runFor(16_000);
  await page.getByText("Nothing has come from the server").waitFor();
  goOn();
  await started(page);
});

test("with no WebGL2 it says so", async (t) => {
  const host = await newHost(t);
  const page = await newTabFor(host.address, t);
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(host.address);
  await page.getByText("needs WebGL2").waitFor();
});
