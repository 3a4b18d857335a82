// The page round the canvas: its messages, its address, and the files that come and go by it.

import { bytesOf, hasUnstoredChanges, store } from "./storage.js";

/** In mebibytes. No file of the game's is larger. */
const LARGEST_FILE = 256;
export const STOPPED = "The game has stopped. Reload the page, and choose Continue to go on from your last move.";

const arrivals: string[] = [];
let arrived = 0;
let isHalted = false;
let followed: string | undefined;

export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

export function say(message: string): void {
  if (!isHalted) {
    element("status", HTMLElement).textContent = message;
  }
}

/** Covers the game for good. */
export function halt(message: string = STOPPED): void {
  say(message);
  isHalted = true;
  element("progress", HTMLElement).hidden = true;
  element("cover", HTMLElement).hidden = false;
}

/** A strip across the top, which goes when there is nothing to say. */
export function warn(message: string | undefined): void {
  element("warning-text", HTMLElement).textContent = message ?? "";
  element("warning", HTMLElement).hidden = message === undefined;
}

async function receive(files: File[]): Promise<void> {
  for (const file of files) {
    if (file.size > LARGEST_FILE * 2 ** 20) {
      warn(`${file.name} is over the limit of ${LARGEST_FILE} MiB.`);
      continue;
    }
    const path = `/arrivals/${arrived++}/${file.name}`;
    try {
      store(path, new Uint8Array(await file.arrayBuffer()));
      arrivals.push(path);
    } catch {
      warn(`${file.name} could not be read. If it is a folder, make a pack of it first.`);
    }
  }
}

export function listen(): void {
  const [canvas, picker] = [element("game", HTMLCanvasElement), element("picker", HTMLInputElement)];
  const link = element("link", HTMLInputElement);
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && halt());
  canvas.addEventListener("webglcontextlost", () => halt());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("beforeunload", (event) => hasUnstoredChanges() && event.preventDefault());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void receive([...(event.dataTransfer?.files ?? [])]);
  });
  picker.addEventListener("change", () => {
    void receive([...(picker.files ?? [])]);
    picker.value = "";
  });
  // The canvas swallows every key, and these are the browser's.
  const isBrowsers = (event: KeyboardEvent) =>
    event.key === "F12" || ((event.ctrlKey || event.metaKey) && ["r", "l", "+", "=", "-", "0"].includes(event.key));
  addEventListener("keydown", (event) => isBrowsers(event) && event.stopPropagation(), { capture: true });
  element("dismiss", HTMLElement).addEventListener("click", () => {
    warn(undefined);
    canvas.focus();
  });
  element("share", HTMLDialogElement).addEventListener("close", () => canvas.focus());
  // Only a page that came by HTTPS has the clipboard. On any other, the link is there to copy by hand.
  const copy = element("copy", HTMLButtonElement);
  copy.hidden = !isSecureContext;
  copy.addEventListener("click", async () => {
    await navigator.clipboard.writeText(link.value);
    copy.textContent = "Copied";
  });
}

// The game calls the rest.

export function showScreen(name: string): void {
  // A link leaves the address with its briefing, so that a reload in battle comes back to the menu and its Continue.
  const isPastLink = name !== "Briefing" && (name !== "Menu" || document.body.dataset.screen === "Briefing");
  if (followed === location.hash && isPastLink) {
    history.replaceState(null, "", location.pathname + location.search);
    followed = undefined;
  }
  document.body.dataset.screen = name;
  if (!isHalted && !element("cover", HTMLElement).hidden) {
    element("cover", HTMLElement).hidden = true;
    element("game", HTMLElement).focus();
  }
}

export function takeLink(): string | undefined {
  if (location.hash === "" || location.hash === followed) {
    return undefined;
  }
  followed = location.hash;
  return followed.slice(1);
}

export function shareLink(battle: string): void {
  const link = element("link", HTMLInputElement);
  link.value = new URL(`#${battle}`, location.href).href;
  element("copy", HTMLElement).textContent = "Copy";
  element("share", HTMLDialogElement).showModal();
  link.select();
}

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

export function askForText(text: string): string | undefined {
  return prompt("Type here", text) ?? undefined;
}
