// IndexedDB: the lock that gives one tab the files, and the table of them. A browser may close either at any time.

export interface StoredFile {
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** In milliseconds from 1970. */
  written: number;
  /** Stands for the tab that wrote it. */
  writer?: number;
}

export interface Opened {
  files: StoredFile[];
  /** There was no table: this is a first visit, or the site's data has been cleared. */
  isNew: boolean;
}

interface Listener {
  /** Another tab has the lock. */
  waiting: () => void;
  /** The browser has closed a connection. */
  closed: () => void;
}

const LOCK = "derelict-tab";
const TABLE = "files";
const PATIENCE_MS = 2000;

let lock: IDBDatabase | undefined;
let database: IDBDatabase | undefined;

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export function isError(error: unknown, name: string): boolean {
  return error instanceof DOMException && error.name === name;
}

/** A connection may close with no event. It then refuses a transaction before it looks for the table. */
function holdsLock(): boolean {
  try {
    lock?.transaction("none");
    return false;
  } catch (error) {
    return isError(error, "NotFoundError");
  }
}

/** A database cannot be deleted while any tab has it open. That is a lock which, unlike Web Locks, needs no HTTPS. */
async function takeLock(listener: Listener): Promise<void> {
  const timer = setTimeout(listener.waiting, PATIENCE_MS);
  try {
    // Asked for together, so that no other tab comes between them.
    const deleting = settled(indexedDB.deleteDatabase(LOCK));
    const opening = settled(indexedDB.open(LOCK)).then((opened) => {
      lock = opened;
      lock.onclose = listener.closed;
    });
    const outcomes = await Promise.allSettled([deleting, opening]);
    for (const outcome of outcomes) {
      if (outcome.status === "rejected") {
        releaseLock();
        throw outcome.reason;
      }
    }
  } finally {
    clearTimeout(timer);
  }
}

export function releaseLock(): void {
  lock?.close();
}

/** Opens the table afresh and reads it. A lock that is still held is kept, or a waiting tab would get it. */
export async function openDatabase(listener: Listener): Promise<Opened> {
  database?.close();
  if (!holdsLock()) {
    await takeLock(listener);
  }
  let isNew = false;
  const opening = indexedDB.open("derelict", 1);
  opening.onupgradeneeded = () => {
    isNew = true;
    opening.result.createObjectStore(TABLE, { keyPath: "path" });
  };
  database = await settled(opening);
  database.onclose = listener.closed;
  const files = await settled<StoredFile[]>(database.transaction(TABLE).objectStore(TABLE).getAll());
  return { files, isNew };
}

/** In one transaction, and so whole or not at all. */
export function writeFiles(written: StoredFile[], deleted: string[]): Promise<void> {
  return new Promise((resolve, reject) => {
    if (!database || !holdsLock()) {
      throw new DOMException("This tab does not have the files", "InvalidStateError");
    }
    const transaction = database.transaction(TABLE, "readwrite");
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    const table = transaction.objectStore(TABLE);
    // Deleting comes first, as it makes room.
    for (const path of deleted) {
      table.delete(path);
    }
    for (const file of written) {
      table.put(file);
    }
    transaction.commit();
  });
}
