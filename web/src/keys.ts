// Which keys are the browser's. The canvas swallows every key that reaches it, so those are stopped on their way.

import { isHalted } from "./messages.js";

/** With Control or Command: reload, the address, and zoom. */
const BROWSERS_CHORDS = ["r", "l", "+", "=", "-", "0"];

/** The key that is pressed with Control or Command, in lower case. A letter of another alphabet goes by its place. */
export function chordOf(event: KeyboardEvent): string | undefined {
  if (!event.ctrlKey && !event.metaKey) {
    return undefined;
  }
  const isLatin = /^[ -~]+$/.test(event.key);
  const name = isLatin ? event.key : event.code.replace(/^(Key|Digit)/, "");
  return name.toLowerCase();
}

/** The editor plays its level with F5. */
function isEditors(event: KeyboardEvent): boolean {
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  return event.key === "F5" && isPlain && document.body.dataset.screen === "Editor";
}

function isBrowsers(event: KeyboardEvent): boolean {
  return event.key === "F5" || event.key === "F12" || BROWSERS_CHORDS.includes(chordOf(event) ?? "");
}

function route(event: KeyboardEvent): void {
  if (isHalted()) {
    event.stopPropagation();
  } else if (isEditors(event)) {
    // Even from a text field, where a reload would lose the level.
    event.preventDefault();
  } else if (isBrowsers(event)) {
    event.stopPropagation();
  }
}

export function listenToKeys(): void {
  addEventListener("keydown", route, { capture: true });
}
