// All that the game asks of the page round its canvas, but for files in storage.ts and jobs in workers.ts.

import { uncover } from "./messages.js";

export { canFillScreen, fillScreen, isFillingScreen } from "./full-screen.js";
export { dropLink, shareLink, takeLink } from "./links.js";
export { download, pickFiles, takeArrivals } from "./transfers.js";
export { beginTyping, endTyping, isTyping, placeTyping, typedText } from "./typing.js";

export function showScreen(name: string): void {
  document.body.dataset.screen = name;
  uncover();
}
