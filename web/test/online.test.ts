// Playing online: at the site that the native server serves.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { newTabFor } from "./browser.js";
import { click, eventually, folder, MAIN_BUTTON, native, type Point, press, reach } from "./game.js";

const NAME_FIELD: Point = [130, 118];

test("a link leads to its seat, the tab says whose turn it is, and a reload comes back to it", async (t) => {
  const database = join(folder, "games.sqlite");
  const serving = ["serve", "--listen", "127.0.0.1:0", "--database", database, "--site", "dist/web"];
  const server = spawn(process.env.DERELICT ?? "derelict", serving);
  t.after(() => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  const site = `${String(line).replace("listening on ", "")}/`;
  const { links } = JSON.parse(native(["invite", "first-contact", "--server", site]));

  const page = await newTabFor(site, t);
  await page.goto(links.team1);
  await reach(page, "Lobby");
  await eventually(page, async () => {
    await click(page, NAME_FIELD);
    return page.evaluate(() => document.activeElement instanceof HTMLInputElement);
  });
  await page.keyboard.type("Ada");
  await press(page, "Enter");
  await click(page, MAIN_BUTTON);
  await reach(page, "Battle");
  await eventually(page, async () => (await page.title()).startsWith("Your turn"));

  await page.reload();
  await reach(page, "Battle");
  assert.equal(page.url(), links.team1);
  assert.throws(() => native(["engine", links.team1]), /that seat is taken/);
});
