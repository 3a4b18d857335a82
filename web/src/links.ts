// Links to battles: the one in the address, and the one that the player shares.

import { canvas, element } from "./elements.js";

/** The end of the address, with its `#`, that the game has been given. */
let followed: string | undefined;

/** What follows the `#` of the address, once. */
export function takeLink(): string | undefined {
  if (location.hash === followed) {
    return undefined;
  }
  followed = location.hash;
  return followed.slice(1) || undefined;
}

/** A newer link, which the game has yet to take, stays in the address. */
export function dropLink(): void {
  if (location.hash === followed) {
    const address = new URL(location.href);
    address.hash = "";
    history.replaceState(null, "", address);
  }
  followed = undefined;
}

export function shareLink(battle: string): void {
  const link = element("link", HTMLInputElement);
  link.value = new URL(`#${battle}`, location.href).href;
  element("copy", HTMLElement).textContent = "Copy";
  element("share", HTMLDialogElement).showModal();
  link.select();
}

/** Plain http has no `navigator.clipboard` and a frame may be refused it, but both can copy what is selected. */
function copyLink(): void {
  element("link", HTMLInputElement).select();
  if (document.execCommand("copy")) {
    element("copy", HTMLElement).textContent = "Copied";
  }
}

export function listenToSharing(): void {
  element("share", HTMLDialogElement).addEventListener("close", () => canvas().focus());
  element("copy", HTMLElement).addEventListener("click", copyLink);
}
