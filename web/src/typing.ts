// Typing. A field of the page's lies over the game's, and brings the browser's clipboard, input methods and keyboards.

import { canvas, element } from "./elements.js";
import { chordOf } from "./keys.js";

type Field = HTMLInputElement | HTMLTextAreaElement;

interface Entry {
  field: Field;
  /** In characters. A field's own `maxLength` counts some of them twice. */
  longest: number;
  hasLines: boolean;
  isNumber: boolean;
}

/** What Safari gives for the Enter that ends a composition, which by then is over. */
const COMPOSING_KEY_CODE = 229;

/** The latest, which outlasts the typing. */
let entry: Entry | undefined;
let isByTouch = false;
/** The key that ended the typing, for as long as it is down. */
let endingKey: string | undefined;
let isEntered = false;

function fieldFor(hasLines: boolean): Field {
  return hasLines ? element("lines", HTMLTextAreaElement) : element("line", HTMLInputElement);
}

function lengthOf(text: string): number {
  return [...text].length;
}

export function beginTyping(text: string, longest: number, hasLines: boolean, isNumber: boolean): void {
  const field = fieldFor(hasLines);
  entry = { field, longest: Math.max(longest, lengthOf(text)), hasLines, isNumber };
  field.value = text;
  field.inputMode = isNumber ? "numeric" : "text";
  field.classList.remove("placed");
  field.hidden = false;
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
  fieldFor(!hasLines).hidden = true;
}

/** The game's field with its border, in CSS pixels from the canvas's corner. */
export function placeTyping(left: number, top: number, width: number, height: number, fontSize: number): void {
  if (entry) {
    const style = entry.field.style;
    style.left = `${left}px`;
    style.top = `${top}px`;
    style.width = `${width}px`;
    style.height = `${height}px`;
    style.fontSize = `${fontSize}px`;
    entry.field.classList.add("placed");
  }
}

export function typedText(): string {
  return entry?.field.value ?? "";
}

export function isTyping(): boolean {
  return entry !== undefined && !entry.field.hidden;
}

export function endTyping(): void {
  if (entry && isTyping()) {
    entry.field.hidden = true;
    canvas().focus();
  }
}

/** An input method may write digits at full width. */
function digitsOf(text: string): string {
  return text.normalize("NFKC").replace(/\D/g, "");
}

/** What does not fit is taken from before the caret, where it has just been put, and not from the end of the text. */
function fit(): void {
  if (!entry) {
    return;
  }
  const field = entry.field;
  const allowed = entry.isNumber ? digitsOf : (text: string): string => text;
  const caret = field.selectionEnd ?? field.value.length;
  const after = allowed(field.value.slice(caret));
  const room = Math.max(0, entry.longest - lengthOf(after));
  const before = [...allowed(field.value.slice(0, caret))].slice(0, room).join("");
  if (before + after !== field.value) {
    field.value = before + after;
    field.setSelectionRange(before.length, before.length);
  }
}

/** The game knows a chord by the keys that are down, so it is sent Control too. */
function passOnSave(): void {
  const control: KeyboardEventInit = { key: "Control", code: "ControlLeft", location: 1 };
  const letter: KeyboardEventInit = { key: "s", code: "KeyS", ctrlKey: true };
  canvas().dispatchEvent(new KeyboardEvent("keydown", { ...control, ctrlKey: true }));
  canvas().dispatchEvent(new KeyboardEvent("keydown", letter));
  canvas().dispatchEvent(new KeyboardEvent("keyup", letter));
  canvas().dispatchEvent(new KeyboardEvent("keyup", control));
}

function isEnding(event: KeyboardEvent): boolean {
  if (event.key === "Enter") {
    // A touch keyboard has no Shift+Enter.
    const isNewLine = entry?.hasLines && (event.shiftKey || isByTouch);
    return !isNewLine;
  }
  return event.key === "Escape" || event.key === "Tab";
}

function pressInField(event: KeyboardEvent): void {
  if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) {
    return;
  }
  // Windows reports AltGr, which types letters, as Control with Alt.
  const isSave = chordOf(event) === "s" && !event.altKey;
  if (!isSave && !isEnding(event)) {
    return;
  }
  event.preventDefault();
  // A key that repeats may be the Enter that began the typing.
  if (event.repeat) {
    return;
  }
  if (isSave) {
    passOnSave();
  } else {
    endingKey = event.key;
    isEntered = event.key === "Enter";
    endTyping();
  }
}

/** Whether the last typing was ended by Enter. It says so once. */
export function wasEntered(): boolean {
  const answer = isEntered;
  isEntered = false;
  return answer;
}

/** The canvas has the focus back while that key is still down. */
function holdBackEndingKey(event: KeyboardEvent): void {
  if (event.key !== endingKey) {
    return;
  }
  if (event.repeat || event.type === "keyup") {
    event.preventDefault();
    event.stopPropagation();
  }
  if (!event.repeat) {
    endingKey = undefined;
  }
}

function point(event: PointerEvent): void {
  isByTouch = event.pointerType !== "mouse";
  if (event.target !== entry?.field) {
    endTyping();
  }
}

/** Losing the focus ends nothing: the player may have gone to another window for something to paste. */
export function listenToTyping(): void {
  const fields: HTMLElement[] = [fieldFor(false), fieldFor(true)];
  for (const field of fields) {
    field.addEventListener("keydown", pressInField);
    field.addEventListener("input", (event) => (event instanceof InputEvent && event.isComposing) || fit());
    field.addEventListener("compositionend", fit);
  }
  addEventListener("keydown", holdBackEndingKey, { capture: true });
  addEventListener("keyup", holdBackEndingKey, { capture: true });
  addEventListener("pointerdown", point, { capture: true });
  // The click that begins the typing may go on to focus the canvas.
  canvas().addEventListener("focus", () => isTyping() && entry?.field.focus());
}
