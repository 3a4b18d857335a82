// All that the game asks of the page round its canvas, but for files in storage.ts and jobs in workers.ts.

import { uncover } from "./messages.js";

export { canFillScreen, fillScreen, isFillingScreen } from "./full-screen.js";
export { copyLink, dropLink, shareLink, showLink, siteAddress, takeLink } from "./links.js";
export { closeSocket, openSocket, sendOnSocket, takeFromSocket, whySocketClosed } from "./sockets.js";
export { download, pickFiles, takeArrivals } from "./transfers.js";
export { askToNotify, mayAskToNotify, wordTurn } from "./turn.js";
export { beginTyping, endTyping, isTyping, placeTyping, typedText, wasEntered } from "./typing.js";

export function showScreen(name: string): void {
  document.body.dataset.screen = name;
  uncover();
}
