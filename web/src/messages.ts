// What the page says: on the cover while there is no game to show, and in a strip above the game.

import { canvas, element } from "./elements.js";

const STOPPED = "The game has stopped. Reload the page, and choose Continue to go on from your last move.";

let hasHalted = false;
let storageWarning: string | undefined;
let notices: string[] = [];

export function say(message: string): void {
  if (!hasHalted) {
    element("status", HTMLElement).textContent = message;
  }
}

/** Covers the game for good. */
export function halt(message: string = STOPPED): void {
  say(message);
  hasHalted = true;
  element("progress", HTMLElement).hidden = true;
  element("cover", HTMLElement).hidden = false;
}

export function isHalted(): boolean {
  return hasHalted;
}

export function uncover(): void {
  const cover = element("cover", HTMLElement);
  if (!hasHalted && !cover.hidden) {
    cover.hidden = true;
    canvas().focus();
  }
}

function paragraph(text: string): HTMLParagraphElement {
  const made = document.createElement("p");
  made.textContent = text;
  return made;
}

function drawStrip(): void {
  const messages = storageWarning === undefined ? notices : [storageWarning, ...notices];
  element("warning-text", HTMLElement).replaceChildren(...messages.map(paragraph));
  element("warning", HTMLElement).hidden = messages.length === 0;
}

/** The state of the storage. It replaces the last one, and `undefined` says that all is well. */
export function warnOfStorage(message: string | undefined): void {
  storageWarning = message;
  drawStrip();
}

/** Something that has happened. It stays beside the others until the player closes the strip. */
export function notify(message: string): void {
  if (!notices.includes(message)) {
    notices.push(message);
    drawStrip();
  }
}

export function listenToStrip(): void {
  element("dismiss", HTMLElement).addEventListener("click", () => {
    notices = [];
    warnOfStorage(undefined);
    canvas().focus();
  });
}
