// Links to battles: the one in the address, and the one that the player shares.

import { canvas, element } from "./elements.js";

/** The end of the address, with its `#`, that the game has been given. */
let followed: string | undefined;

const ONLINE = /^#(join|watch)=/;
/** A link to a game at another server is kept whole, after a `#` of its own. */
const ELSEWHERE = /^#https?:/;

/** What follows the `#` of the address or, for a game online, the whole link. It is given once. */
export function takeLink(): string | undefined {
  if (location.hash === followed) {
    return undefined;
  }
  followed = location.hash;
  if (ONLINE.test(followed)) {
    return siteAddress() + followed;
  }
  return (ELSEWHERE.test(followed) ? followed.slice(1).replace("%23", "#") : followed.slice(1)) || undefined;
}

export function siteAddress(): string {
  return new URL(".", location.href).href;
}

/** Puts the link of the game that is open in the address, as one that has been taken. */
export function showLink(link: string): void {
  const end = link.startsWith(`${siteAddress()}#`) ? link.slice(siteAddress().length) : `#${link}`;
  history.replaceState(null, "", new URL(end, location.href));
  followed = location.hash;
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

function offer(link: string, isChallenge: boolean): void {
  element("challenge", HTMLElement).hidden = !isChallenge;
  const field = element("link", HTMLInputElement);
  field.value = link;
  element("copy", HTMLElement).textContent = "Copy";
  element("share", HTMLDialogElement).showModal();
  field.select();
}

export function shareLink(battle: string): void {
  offer(new URL(`#${battle}`, location.href).href, true);
}

/** Plain http has no `navigator.clipboard` and a frame may be refused it, but both can copy what is selected. */
function copyOffered(): boolean {
  element("link", HTMLInputElement).select();
  const isCopied = document.execCommand("copy");
  if (isCopied) {
    element("copy", HTMLElement).textContent = "Copied";
  }
  return isCopied;
}

/** If the browser will not copy it, it stays on show with a button that it will heed. */
export function copyLink(link: string): boolean {
  offer(link, false);
  const isCopied = copyOffered();
  if (isCopied) {
    element("share", HTMLDialogElement).close();
  }
  return isCopied;
}

export function listenToSharing(): void {
  element("share", HTMLDialogElement).addEventListener("close", () => canvas().focus());
  element("copy", HTMLElement).addEventListener("click", copyOffered);
}
