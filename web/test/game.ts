// The built game in Chromium, served from a path of its own, and the native game to compare it with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, type TestContext } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import sirv from "sirv";
import { newTabFor, stored } from "./browser.js";

export type Point = readonly [number, number];

/** Declines the tutorial, which a new player is offered. */
export const NOT_NOW: Point = [527, 412];
export const NEW_BATTLE: Point = [260, 285];
export const MAIN_BUTTON: Point = [1190, 680];
export const CONTINUE: Point = [260, 235];

export interface Save {
  level: unknown;
  seed: number;
  seats: Record<string, string>;
  orders: { side: string; order: string; events: unknown[]; stance?: unknown }[];
  current: unknown;
}

const PATH = "/games/some-folder";
const files = sirv("dist/web", { dev: true });
const server = createServer((request, response) => {
  request.url = request.url?.startsWith(`${PATH}/`) ? request.url.slice(PATH.length) : "/nothing";
  files(request, response);
});
await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
export const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
export const address = `${origin}${PATH}/`;
export const folder = mkdtempSync(join(tmpdir(), "derelict-web-"));

after(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

export function newTab(test: TestContext, options: BrowserContextOptions = {}): Promise<Page> {
  return newTabFor(address, test, options);
}

/** Long enough for the game to have taken in the last input, however slowly it draws. */
export async function settle(page: Page): Promise<void> {
  for (let frame = 0; frame < 4; frame++) {
    await page.evaluate(() => new Promise((drawn) => setTimeout(() => requestAnimationFrame(drawn), 40)));
  }
}

export async function reach(page: Page, screen: string): Promise<void> {
  await page.waitForSelector(`body[data-screen=${screen}]`, { state: "attached" });
  await settle(page);
}

export async function click(page: Page, [x, y]: Point): Promise<void> {
  await page.mouse.move(x, y);
  await settle(page);
  await page.mouse.click(x, y);
  await settle(page);
}

export async function press(page: Page, key: string): Promise<void> {
  await page.keyboard.press(key);
  await settle(page);
}

export async function eventually<T>(page: Page, find: () => Promise<T | undefined>): Promise<T> {
  for (let look = 0; look < 300; look++) {
    const found = await find();
    if (found) {
      return found;
    }
    await settle(page);
  }
  assert.fail(`this never came true: ${find}`);
}

export async function savedBattle(page: Page): Promise<Save | undefined> {
  const saves = Object.entries(await stored(page)).filter(([path]) => path.includes("/saves/"));
  assert.ok(saves.length <= 1);
  return saves[0] && JSON.parse(saves[0][1]);
}

export function native(args: string[], input = ""): string {
  const env = { ...process.env, DERELICT_HOME: join(folder, "home") };
  return execFileSync(process.env.DERELICT ?? "derelict", args, { input, env, encoding: "utf8", maxBuffer: 2 ** 28 });
}

/** The native game's save of a battle, after these orders from team 1. */
export function nativeBattle(args: string[], orders: object[] = []): Save {
  const file = join(folder, "native.json");
  rmSync(file, { force: true });
  native(["engine", ...args, "--save", file], orders.map((order) => `${JSON.stringify(order)}\n`).join(""));
  return JSON.parse(readFileSync(file, "utf8"));
}
