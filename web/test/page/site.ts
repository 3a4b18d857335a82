// The page round a stand-in for the game, assembled as the real site is, and hosts to serve it.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, type TestContext } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import type * as pageCalls from "../../src/page.js";
import type * as storageCalls from "../../src/storage.js";
import type { handOff } from "../../src/workers.js";
import { newTabFor } from "../browser.js";

interface StandIn {
  handOff: typeof handOff;
  /** What has reached the canvas, such as `keydown KeyS`. */
  keys: string[];
  /** Runs within a press on the canvas, as a frame of the game may. */
  onPress?: () => void;
  /** These take a path in the player's folder. */
  read: (path: string) => string;
  write: (path: string, text: string) => void;
}

declare global {
  /** In the page. */
  const game: typeof pageCalls & typeof storageCalls & StandIn;
}

export type Key = Pick<KeyboardEventInit, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

export interface Host {
  address: string;
  /** The folder that it serves. */
  site: string;
  /** The names of the files that it has been asked for. */
  asked: string[];
  /** May add headers. If it returns true, it has seen to the answer itself. */
  quirk?: (name: string, bytes: Buffer, response: ServerResponse) => boolean;
}

/** A module that exports `double(x: i32): i32`. */
const DOUBLE = "0061736d01000000 01060160017f017f 03020100 070a0106646f75626c650000 0a09010700200020006a0b";
/** The head of a custom section of 65,536 bytes. */
const PADDING = "00808004";
const PADDING_BYTES = 65_536;
const PATH = "/games/some-folder/";
/** Some of the endings that IIS knows as it is installed. */
export const TYPES: Record<string, string> = {
  ".bin": "application/octet-stream",
  ".css": "text/css",
  ".html": "text/html",
  ".js": "application/javascript",
  ".svg": "image/svg+xml",
};

const scratch = mkdtempSync(join(tmpdir(), "derelict-page-"));
after(() => rmSync(scratch, { recursive: true }));

/** Each `version` is a build of its own. */
export function assemble(version: number): string {
  const bindings = mkdtempSync(join(scratch, "bindings-"));
  const code = Buffer.from((DOUBLE + PADDING).replaceAll(" ", ""), "hex");
  writeFileSync(join(bindings, "derelict_bg.wasm"), Buffer.concat([code, Buffer.alloc(PADDING_BYTES, version)]));
  copyFileSync("web/test/page/derelict.js", join(bindings, "derelict.js"));
  const site = mkdtempSync(join(scratch, "site-"));
  execFileSync(process.execPath, ["web/build/tools/assemble.js", bindings, site]);
  return site;
}

const usualSite = assemble(1);

/** On loopback, until the test ends. */
export async function newHost(test: TestContext, quirk?: Host["quirk"]): Promise<Host> {
  const host: Host = { address: "", site: usualSite, asked: [], quirk };
  const server = createServer((request, response) => {
    const name = new URL(request.url ?? "", host.address).pathname.slice(PATH.length) || "index.html";
    const file = join(host.site, name);
    host.asked.push(name);
    if (!existsSync(file)) {
      response.writeHead(404).end();
      return;
    }
    const bytes = readFileSync(file);
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    response.setHeader("Cache-Control", "no-store");
    if (!host.quirk?.(name, bytes, response)) {
      response.end(bytes);
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  host.address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`;
  test.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return host;
}

export async function started(page: Page): Promise<void> {
  await page.waitForSelector("body[data-screen]", { state: "attached" });
}

interface Visit extends BrowserContextOptions {
  host?: Host;
  /** Runs in each of the profile's pages, before the page's own scripts. */
  before?: () => void;
}

/** A tab in a new profile, at the game's menu. */
export async function visit(test: TestContext, { host, before, ...options }: Visit = {}): Promise<Page> {
  const address = (host ?? (await newHost(test))).address;
  const page = await newTabFor(address, test, options);
  if (before) {
    await page.context().addInitScript(before);
  }
  await page.goto(address);
  await started(page);
  return page;
}

/** The messages in the strip. */
export function strip(page: Page): Promise<string[]> {
  return page.locator("#warning p").allTextContents();
}
