// The player's files in memory, and how they differ from those that are stored.

import type { Opened, StoredFile } from "./database.js";

/** Only the files under it are stored. */
export const HOME = "/derelict/";
const THIS_TAB = Math.random();

export const files = new Map<string, StoredFile>();
/** The paths that are waiting to be stored, or to be deleted. */
export const changed = new Set<string>();
/** The paths that went when the site's data was cleared. They are stored again only if the player goes on playing. */
const cleared = new Set<string>();
/** When each stored file had been written, as of the last time that they were read. */
const lastRead = new Map<string, number>();
let lastWritten = 0;

function note(path: string): void {
  if (path.startsWith(HOME)) {
    for (const waiting of [path, ...cleared]) {
      changed.add(waiting);
    }
    cleared.clear();
  }
}

export function putFile(path: string, bytes: Uint8Array<ArrayBuffer>): void {
  lastWritten = Math.max(Date.now(), lastWritten + 1);
  files.set(path, { path, bytes, written: lastWritten, writer: THIS_TAB });
  note(path);
}

export function deleteFile(path: string): void {
  files.delete(path);
  note(path);
}

function isSame(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, place) => byte === other[place]);
}

/** `saves/raid.json` gives `saves/raid-2.json`, or the next number that is free. */
function pathBeside(path: string): string {
  for (let number = 2; ; number++) {
    const beside = path.replace(/(\.[^./]*)?$/, `-${number}$1`);
    if (!files.has(beside)) {
      return beside;
    }
  }
}

function forgetDeleted(opened: Opened): void {
  const stored = new Set(opened.files.map((file) => file.path));
  const isGone = (path: string): boolean => path.startsWith(HOME) && !stored.has(path) && !changed.has(path);
  for (const path of [...files.keys()].filter(isGone)) {
    if (opened.isNew) {
      cleared.add(path);
    } else if (!cleared.has(path)) {
      files.delete(path);
    }
  }
  if (changed.size > 0) {
    cleared.forEach(note);
  }
}

/**
 * Takes in what other tabs have stored since this one last read the table. Where both have changed a file, theirs keeps
 * the path and this tab's is put beside it. Returns those pairs of paths.
 */
export function catchUp(opened: Opened): [string, string][] {
  forgetDeleted(opened);
  const displaced: StoredFile[] = [];
  for (const theirs of opened.files) {
    if (theirs.writer === THIS_TAB || theirs.written === lastRead.get(theirs.path)) {
      continue;
    }
    const ours = files.get(theirs.path);
    if (ours && changed.has(ours.path) && !isSame(ours.bytes, theirs.bytes)) {
      displaced.push(ours);
    }
    files.set(theirs.path, theirs);
    lastRead.set(theirs.path, theirs.written);
    changed.delete(theirs.path);
    cleared.delete(theirs.path);
  }
  return displaced.map((ours) => {
    const beside = pathBeside(ours.path);
    putFile(beside, ours.bytes);
    return [ours.path, beside];
  });
}
