// The player's files. The game reads and writes them in memory, and those under HOME are kept in IndexedDB.

interface StoredFile {
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** In milliseconds from 1970. */
  written: number;
}

interface Listener {
  /** Another tab has the files. */
  waiting: () => void;
  /** Why changes are not being kept or, with `undefined`, that they are again. */
  failing: (message: string | undefined) => void;
}

const HOME = "/derelict/";
const RETRY_MS = 3000;
const PATIENCE_MS = 2000;
const ADVICE = "download what you want to keep, under Your files on the menu.";

const files = new Map<string, StoredFile>();
/** The paths that have changed since they were last stored. */
const changed = new Set<string>();
let database: IDBDatabase | undefined;
let listener: Listener | undefined;
let isQueued = false;
let isFailing = false;
let lastWritten = 0;

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A database cannot be deleted while any tab has it open. That is a lock which, unlike Web Locks, needs no HTTPS. */
async function becomeTheOnlyTab(): Promise<IDBDatabase> {
  const timer = setTimeout(() => listener?.waiting(), PATIENCE_MS);
  try {
    const [deleted, opened] = [indexedDB.deleteDatabase("derelict-tab"), indexedDB.open("derelict-tab")];
    return (await Promise.all([settled(deleted), settled(opened)]))[1];
  } finally {
    clearTimeout(timer);
  }
}

export async function openStorage(told: Listener): Promise<void> {
  listener = told;
  try {
    const lock = await becomeTheOnlyTab();
    // A page that comes back from the browser's history has lost its turn.
    addEventListener("pagehide", () => lock.close());
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    const opening = indexedDB.open("derelict", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    const opened = await settled(opening);
    for (const file of await settled<StoredFile[]>(opened.transaction("files").objectStore("files").getAll())) {
      files.set(file.path, file);
    }
    database = opened;
  } catch {
    told.failing(`This browser forbids the page to store anything. You can play, but before you leave, ${ADVICE}`);
  }
}

function fail(paths: string[], error: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull ? "The browser's storage is full" : "The browser's storage has failed";
  if (!isFailing) {
    listener?.failing(`${cause}, and your latest moves are not kept. Delete some saves, or ${ADVICE}`);
  }
  isFailing = true;
  for (const path of paths) {
    changed.add(path);
  }
  setTimeout(queue, RETRY_MS);
}

/** All that has changed goes in one transaction, and so is stored whole or not at all. */
function keep(into: IDBDatabase): void {
  const paths = [...changed];
  changed.clear();
  try {
    const transaction = into.transaction("files", "readwrite");
    transaction.onabort = () => fail(paths, transaction.error);
    transaction.oncomplete = () => {
      if (isFailing && changed.size === 0) {
        isFailing = false;
        listener?.failing(undefined);
      }
    };
    const table = transaction.objectStore("files");
    for (const path of paths.toSorted((one, other) => Number(files.has(one)) - Number(files.has(other)))) {
      const file = files.get(path);
      file ? table.put(file) : table.delete(path);
    }
    transaction.commit();
  } catch (error) {
    fail(paths, error);
  }
}

function queue(): void {
  if (!isQueued) {
    isQueued = true;
    queueMicrotask(() => {
      isQueued = false;
      if (database && changed.size > 0) {
        keep(database);
      }
    });
  }
}

function note(path: string): void {
  if (path.startsWith(HOME)) {
    changed.add(path);
    queue();
  }
}

export function hasUnstoredChanges(): boolean {
  return changed.size > 0;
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
  lastWritten = Math.max(Date.now(), lastWritten + 1);
  files.set(path, { path, bytes: bytes.slice(), written: lastWritten });
  note(path);
}

export function discard(path: string): void {
  files.delete(path);
  note(path);
}
