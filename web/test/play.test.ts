// Playing: by clicks, by touch and from a link, with the same results as the native game.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import * as game from "./game.js";
import {
  address,
  CONTINUE,
  click,
  eventually,
  MAIN_BUTTON,
  NEW_BATTLE,
  NOT_NOW,
  nativeBattle,
  newTab,
  type Point,
  press,
  reach,
  savedBattle,
} from "./game.js";

const FIRST_LEVEL: Point = [180, 220];
const FLOOR: Point = [500, 380];

/** Ends team 1's activations until the battle has more orders than it had. */
async function playOn(page: Page, wanted: (save: game.Save) => boolean): Promise<game.Save> {
  return eventually(page, async () => {
    await click(page, [120, 95]);
    await click(page, MAIN_BUTTON);
    const save = await savedBattle(page);
    return save && wanted(save) ? save : undefined;
  });
}

const turnsOf = (save: game.Save, side: string) =>
  save.orders.filter((given) => given.side === side && given.order === "end").length;

function assertSameAsNative(save: game.Save, level: string): void {
  const own = save.orders.filter(({ side }) => side === "team1").map(({ side, events, stance, ...order }) => order);
  const flags = ["--seed", String(save.seed), "--seat", `defender=${save.seats.defender}`];
  const twin = nativeBattle([level, ...flags], own);
  assert.deepEqual(save.orders, twin.orders.slice(0, save.orders.length));
}

test("a battle that is begun by clicks goes on after a reload, and is the native game's battle", async (t) => {
  const page = await newTab(t);
  const started = Date.now();
  await page.goto(address);
  await page.waitForSelector("body[data-screen=Menu]", { state: "attached" });
  t.diagnostic(`${Date.now() - started} ms to the menu`);
  await reach(page, "Menu");
  await click(page, NOT_NOW);
  await click(page, NEW_BATTLE);
  await reach(page, "Levels");
  await click(page, FIRST_LEVEL);
  await reach(page, "Briefing");
  await click(page, MAIN_BUTTON);
  await reach(page, "Battle");
  const before = await playOn(page, (save) => turnsOf(save, "defender") > 0 && turnsOf(save, "team1") > 0);

  await page.reload();
  await reach(page, "Menu");
  await click(page, CONTINUE);
  await reach(page, "Battle");
  const after = await playOn(page, (save) => turnsOf(save, "defender") > turnsOf(before, "defender") + 1);
  assert.deepEqual(after.orders.slice(0, before.orders.length), before.orders);
  assertSameAsNative(after, "first-contact");
});

test("a worker plays whole battles as the native game does, with every AI", async (t) => {
  const page = await newTab(t);
  await page.goto(address);
  await reach(page, "Menu");
  for (const [level, team1, defender] of [
    ["first-contact", "hard", "expert"],
    ["dead-reckoning", "normal", "hard"],
    ["night-shift", "expert", "easy"],
    ["the-nursery", "rush", "random"],
    ["scuttle", "normal", "normal"],
  ] as const) {
    const twin = nativeBattle([level, "--seed", "7", "--seat", `team1=${team1}`, "--seat", `defender=${defender}`]);
    const job = JSON.stringify({ level: twin.level, seats: twin.seats, seeds: [7] });
    const [played] = await page.evaluate(async (job) => {
      const main = document.querySelector<HTMLScriptElement>("script[type=module]");
      const { handOff } = await import(main?.src ?? "");
      return JSON.parse(await handOff("games", job));
    }, job);
    const last = twin.orders.flatMap(({ events }) => events).at(-1) as { public: { ending: string } };
    assert.deepEqual([played.orders, played.outcome.ending], [twin.orders.length, last.public.ending], level);
  }
});

test("a link opens its ship, dice and enemy, and a bad one leaves the menu", async (t) => {
  const page = await newTab(t);
  await page.goto(`${address}#level=no-such-wreck`);
  await reach(page, "Menu");
  assert.equal(await page.getAttribute("body", "data-screen"), "Menu");
  await press(page, "Escape");

  await page.goto(`${address}#level=robot-12&size=28x16&job=hunt&seed=99&ai=expert`);
  await reach(page, "Briefing");
  await page.reload();
  await reach(page, "Briefing");
  await click(page, MAIN_BUTTON);
  await reach(page, "Battle");
  assert.equal(page.url(), address);
  const save = await playOn(page, (save) => turnsOf(save, "defender") > 0);
  assert.deepEqual([save.seed, save.seats.defender], [99, "expert"]);
  const ship = join(game.folder, "robot-12.toml");
  writeFileSync(ship, game.native("generate --scenario robot --seed 12 --size 28x16 --job hunt".split(" ")));
  assert.deepEqual(save.level, nativeBattle([ship]).level);
  assertSameAsNative(save, ship);
});

test("on a tablet, a tap on the ship previews and a second one moves", async (t) => {
  const page = await newTab(t, { hasTouch: true });
  const tap = async ([x, y]: Point) => {
    await page.touchscreen.tap(x, y);
    await game.settle(page);
    await game.settle(page);
  };
  const moves = async () => (await savedBattle(page))?.orders.filter(({ order }) => order === "move").length ?? 0;
  await page.goto(`${address}#level=tutorial-1-moving&seed=1`);
  await reach(page, "Briefing");
  await tap(MAIN_BUTTON);
  await reach(page, "Battle");
  await eventually(page, () => savedBattle(page));
  await tap([120, 95]);
  await tap(FLOOR);
  assert.equal(await moves(), 0);
  await tap(FLOOR);
  await eventually(page, moves);
});
