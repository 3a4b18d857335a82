// Files that come in by a drop or the picker, and go out as downloads.

import { element } from "./elements.js";
import { notify } from "./messages.js";
import { bytesOf, store } from "./storage.js";

/** In mebibytes. No file of the game's is larger. */
const LARGEST_FILE = 256;

const arrivals: string[] = [];
let arrived = 0;

/** Files that come together reach the game together, so that it can answer for them all at once. */
async function receive(files: File[]): Promise<void> {
  const paths: string[] = [];
  for (const file of files) {
    if (file.size > LARGEST_FILE * 2 ** 20) {
      notify(`${file.name} is over the limit of ${LARGEST_FILE} MiB.`);
      continue;
    }
    const path = `/arrivals/${arrived++}/${file.name}`;
    try {
      store(path, new Uint8Array(await file.arrayBuffer()));
      paths.push(path);
    } catch {
      notify(`${file.name} could not be read. If it is a folder, make a pack of it first.`);
    }
  }
  arrivals.push(...paths);
}

export function listenForFiles(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void receive([...(event.dataTransfer?.files ?? [])]);
  });
  const picker = element("picker", HTMLInputElement);
  picker.addEventListener("change", () => {
    void receive([...(picker.files ?? [])]);
    picker.value = "";
  });
}

/** Where the files that have come in are stored, once. */
export function takeArrivals(): string[] {
  return arrivals.splice(0);
}

export function pickFiles(): void {
  element("picker", HTMLInputElement).click();
}

export function download(path: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([bytesOf(path) ?? ""], { type: "application/octet-stream" }));
  anchor.download = path.slice(path.lastIndexOf("/") + 1);
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
