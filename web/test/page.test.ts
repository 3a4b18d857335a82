// The game in its page: files in and out, and the canvas. The page alone is tested in the folder `page`.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { stored } from "./browser.js";
import {
  address,
  click,
  eventually,
  folder,
  NOT_NOW,
  native,
  newTab,
  type Point,
  press,
  reach,
  savedBattle,
} from "./game.js";

const SAVES: Point = [180, 485];
const OPEN_A_FILE: Point = [1180, 678];
const DOWNLOAD_ALL: Point = [1055, 678];
const FIRST_SAVE: Point = [1081, 126];
const FIRST_PACK: Point = [1180, 126];
const PACKS: Point = [996, 38];
const SEED: Point = [1150, 410];
const SETTINGS: Point = [345, 535];
const FULL_SCREEN: Point = [1165, 208];
const BOARD: Point = [1190, 680];

async function drop(page: Page, name: string, bytes: Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    [name, bytes.toString("base64")] as const,
  );
  await page.dispatchEvent("#game", "drop", { dataTransfer });
}

async function openMenu(page: Page): Promise<void> {
  await page.goto(address);
  await reach(page, "Menu");
}

const has = (page: Page, path: string) => eventually(page, async () => (await stored(page))[`/derelict/${path}`]);

test("the native game's files come in by a picker or a drop, outlast the tab, and download unchanged", async (t) => {
  const first = await newTab(t);
  await openMenu(first);
  await click(first, NOT_NOW);
  await click(first, SAVES);
  await reach(first, "Saves");
  const save = "tests/saves/format-1-town.json";
  const [picker] = await Promise.all([first.waitForEvent("filechooser"), click(first, OPEN_A_FILE)]);
  await picker.setFiles([save, "levels/eggshell.toml"]);
  const pack = join(folder, "vault-job.derelict");
  const project = mkdtempSync(join(folder, "project-"));
  writeFileSync(join(project, "pack.toml"), 'name = "The Vault Job"');
  copyFileSync("levels/scuttle.toml", join(project, "vault.toml"));
  native(["pack", project, "--out", pack]);
  await drop(first, "vault-job.derelict", readFileSync(pack));
  await drop(first, "cut-short.json", readFileSync(save).subarray(0, 900));
  await has(first, "packs/vault-job/pack.toml");
  assert.equal(await has(first, "levels/eggshell.toml"), readFileSync("levels/eggshell.toml", "utf8"));

  const page = await first.context().newPage();
  await first.close();
  await openMenu(page);
  await click(page, SAVES);
  await reach(page, "Saves");
  const download = async (at: Point) => (await Promise.all([page.waitForEvent("download"), click(page, at)]))[0];
  assert.deepEqual(readFileSync(await (await download(FIRST_SAVE)).path()), readFileSync(save));
  await click(page, PACKS);
  await (await download(FIRST_PACK)).saveAs(pack);
  assert.match(native(["install", pack]), /vault-job/);
  assert.ok(!Object.keys(await stored(page)).some((path) => path.includes("cut-short")));

  const archive = readFileSync(await (await download(DOWNLOAD_ALL)).path());
  const elsewhere = await newTab(t);
  const everything = await stored(page);
  await page.close();
  await openMenu(elsewhere);
  await drop(elsewhere, "derelict-files.zip", archive);
  await has(elsewhere, "progress.json");
  assert.deepEqual(await stored(elsewhere), everything);
});

test("a seed is pasted into the page's field, and the battle is saved as it begins", async (t) => {
  const page = await newTab(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(`${address}#level=black-box&seed=3`);
  await reach(page, "Briefing");
  await page.evaluate(() => navigator.clipboard.writeText("seed 4711"));
  await click(page, SEED);
  await press(page, "Control+a");
  await press(page, "Control+v");
  await click(page, BOARD);
  await reach(page, "Battle");
  assert.equal((await eventually(page, () => savedBattle(page))).seed, 4711);
});

test("full screen is the whole page's, follows the browser, and is never asked for at the start", async (t) => {
  const page = await newTab(t);
  const isStored = async (is: boolean) =>
    (await stored(page))["/derelict/settings.json"]?.includes(`"full_screen":${is}`);
  await openMenu(page);
  await click(page, NOT_NOW);
  await click(page, SETTINGS);
  await click(page, FULL_SCREEN);
  await page.waitForFunction(() => document.fullscreenElement === document.documentElement);
  await eventually(page, () => isStored(true));
  await page.reload();
  await reach(page, "Menu");
  await eventually(page, () => isStored(false));
  await click(page, SETTINGS);
  await click(page, FULL_SCREEN);
  await eventually(page, () => isStored(true));
  await page.evaluate(() => document.exitFullscreen());
  await eventually(page, () => isStored(false));
});

test("with storage forbidden it plays, in the room that the strip leaves", async (t) => {
  const page = await newTab(t);
  await page.addInitScript(() =>
    Object.defineProperty(window, "indexedDB", {
      get: () => {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await openMenu(page);
  await page.getByText("forbids the page to store").waitFor();
  await page.waitForFunction(() => (document.querySelector("canvas")?.height ?? 720) < 720);
  await page.getByRole("button", { name: "Close" }).click();
  await page.waitForFunction(() => document.querySelector("canvas")?.height === 720);
});

test("the canvas follows the window and its density, keeps the right click, and sounds after a click", async (t) => {
  const page = await newTab(t, { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 });
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
      if (this.context.state === "running" && this.buffer?.getChannelData(0).some((sample) => sample !== 0)) {
        document.body.dataset.heard = "yes";
      }
      start.apply(this, when);
    };
  });
  await openMenu(page);
  await page.setViewportSize({ width: 500, height: 400 });
  await page.waitForFunction(() => document.querySelector("canvas")?.width === 1000);
  const menu = () =>
    document.querySelector("canvas")?.dispatchEvent(new MouseEvent("contextmenu", { cancelable: true }));
  assert.equal(await page.evaluate(menu), false);
  await click(page, [450, 20]);
  await page.waitForSelector("body[data-heard]", { state: "attached" });
});
