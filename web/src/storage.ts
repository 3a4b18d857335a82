// The player's files. The game reads and writes them in memory, and this keeps IndexedDB up with it.

import { isError, openDatabase, releaseLock, writeFiles } from "./database.js";
import { catchUp, changed, deleteFile, files, HOME, putFile } from "./files.js";
import { notify, say, warnOfStorage } from "./messages.js";

const RETRY_MS = 3000;
const DOWNLOAD = "download what you want to keep, under Saves on the menu.";
const FORBIDDEN = `This browser forbids the page to store anything. You can play, but before you leave, ${DOWNLOAD}`;
const FULL = `The browser's storage is full, and your latest moves are not kept. Delete some saves, or ${DOWNLOAD}`;
const BROKEN = `The browser's storage has failed, and the game keeps trying it. If this stays, ${DOWNLOAD}`;
const TAKEN = "Derelict is open in another tab. Close that one, and your moves here will be kept again.";
const TAKEN_AT_START = "Derelict is open in another tab. Close that one, and the game will start here.";

/** `closed` has an attempt to open it coming. `given up` has none. */
let state: "closed" | "opening" | "open" | "given up" = "closed";
/** The paths of each transaction that has yet to end. */
const inFlight = new Set<string[]>();
/** Since all was last well. */
let failures = 0;
let warning: string | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let hasStarted = false;
let isQueued = false;
let hasAskedToPersist = false;

/** Each warning is given once, so that one which the player has closed stays closed. */
function warn(message: string | undefined): void {
  if (message !== warning) {
    warning = message;
    warnOfStorage(message);
  }
}

function clearWarningIfStored(): void {
  if (!hasUnstoredChanges()) {
    failures = 0;
    warn(undefined);
  }
}

function putBack(paths: string[]): void {
  inFlight.delete(paths);
  for (const path of paths) {
    changed.add(path);
  }
}

/** Browsers close connections in the ordinary way of things, so the player is told only if opening anew is no cure. */
function reopen(error?: unknown): void {
  inFlight.forEach(putBack);
  state = "closed";
  failures += 1;
  if (failures > 1) {
    warn(isError(error, "QuotaExceededError") ? FULL : BROKEN);
  }
  setTimeout(open, failures > 1 ? RETRY_MS : 0);
}

async function open(): Promise<void> {
  if (state !== "closed") {
    return;
  }
  state = "opening";
  try {
    const opened = await openDatabase({
      waiting: () => (hasStarted ? warn(TAKEN) : say(TAKEN_AT_START)),
      closed: () => state === "open" && reopen(),
    });
    for (const [path, beside] of catchUp(opened)) {
      notify(`Another tab has changed ${path.slice(HOME.length)}. This tab's is kept as ${beside.slice(HOME.length)}.`);
    }
    state = "open";
    clearWarningIfStored();
    queue();
  } catch (error) {
    if (isError(error, "SecurityError") || error instanceof ReferenceError || error instanceof TypeError) {
      state = "given up";
      warn(FORBIDDEN);
    } else {
      reopen(error);
    }
  }
}

/** A page that comes back from the browser's history has lost its turn. It starts again, if that loses nothing. */
function comeBack(): void {
  if (hasUnstoredChanges()) {
    reopen();
  } else {
    location.reload();
  }
}

/** Reads the stored files, once no other tab has them. */
export async function openStorage(): Promise<void> {
  addEventListener("beforeunload", (event) => hasUnstoredChanges() && event.preventDefault());
  addEventListener("pagehide", () => {
    state = "given up";
    releaseLock();
  });
  addEventListener("pageshow", (event) => event.persisted && comeBack());
  await open();
  // The game should not start without the files for one failure.
  await open();
  hasStarted = true;
}

/**
 * Unless it is asked to keep them, a browser may delete a site's files. Firefox puts the question to the player, so it
 * waits for a save, a level or a pack: these are in folders, and the settings are not.
 */
function askToPersist(paths: string[]): void {
  if (!hasAskedToPersist && paths.some((path) => path.includes("/", HOME.length))) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** All that has changed goes in one transaction. */
async function keep(): Promise<void> {
  const paths = [...changed];
  const written = paths.flatMap((path) => files.get(path) ?? []);
  const deleted = paths.filter((path) => !files.has(path));
  changed.clear();
  inFlight.add(paths);
  try {
    await writeFiles(written, deleted);
  } catch (error) {
    fail(paths, error);
    return;
  }
  inFlight.delete(paths);
  clearWarningIfStored();
  askToPersist(paths);
}

function fail(paths: string[], error: unknown): void {
  // Closing has already put back what was in flight.
  if (state !== "open" || !inFlight.has(paths)) {
    return;
  }
  if (isError(error, "QuotaExceededError")) {
    putBack(paths);
    warn(FULL);
    clearTimeout(retry);
    retry = setTimeout(queue, RETRY_MS);
  } else {
    reopen(error);
  }
}

/** Waits for the end of the game's frame, so that what changes together is stored together. */
function queue(): void {
  if (!isQueued) {
    isQueued = true;
    queueMicrotask(() => {
      isQueued = false;
      if (state === "open" && changed.size > 0) {
        void keep();
      }
    });
  }
}

export function hasUnstoredChanges(): boolean {
  return changed.size > 0 || inFlight.size > 0;
}

// The game calls the rest.

export function pathsUnder(prefix: string): string[] {
  return [...files.keys()].filter((path) => path.startsWith(prefix));
}

export function bytesOf(path: string): Uint8Array<ArrayBuffer> | undefined {
  return files.get(path)?.bytes;
}

export function stampOf(path: string): Float64Array | undefined {
  const file = files.get(path);
  return file && Float64Array.of(file.bytes.length, file.written);
}

/** `bytes` may be a view of the game's memory, so it is copied. */
export function store(path: string, bytes: Uint8Array<ArrayBuffer>): void {
  putFile(path, bytes.slice());
  queue();
}

export function discard(path: string): void {
  deleteFile(path);
  queue();
}
