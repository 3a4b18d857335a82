// Full screen. It is the whole document's, as the canvas alone would hide the page's messages.

/** What the game has asked for, until the browser has answered. */
let asked: boolean | undefined;

function isFull(): boolean {
  return Boolean(document.fullscreenElement);
}

/** An iPhone has no such function, and a frame may be forbidden to use it. */
export function canFillScreen(): boolean {
  return typeof document.documentElement.requestFullscreen === "function" && document.fullscreenEnabled;
}

async function change(wanted: boolean): Promise<void> {
  try {
    await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    // The game learns of a refusal from `isFillingScreen`.
  }
  const latest = asked;
  asked = undefined;
  if (latest === !wanted) {
    fillScreen(latest);
  }
}

/** A browser allows it only just after a click or a key. */
export function fillScreen(wanted: boolean): void {
  if (asked !== undefined) {
    asked = wanted;
  } else if (canFillScreen() && wanted !== isFull()) {
    asked = wanted;
    void change(wanted);
  }
}

/** A change counts from when it is asked for, so that the game's setting does not flip back while the browser makes it. */
export function isFillingScreen(): boolean {
  return asked ?? isFull();
}
