// Sees that "Loading…" never just stays. It is written into index.html, and so runs even if the build's folder has gone.

import { element } from "./elements.js";

const LOADING = "Loading…";
const STALLED = "Nothing has come from the server for a while. If that goes on, reload the page.";
const FAILED = "The game could not be loaded. Reload the page to try again.";
const PATIENCE_MS = 15_000;

let lastProgress = 0;

/** Whatever else the cover says is better informed. */
function sayWhileLoading(message: string): void {
  const status = element("status", HTMLElement);
  if (status.textContent === LOADING || status.textContent === STALLED) {
    status.textContent = message;
  }
}

function whenParsed(act: () => void): void {
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", act);
  } else {
    act();
  }
}

/** A reload asks the server for index.html, which may name a newer build. One that has not helped is not repeated. */
function reloadOnce(): void {
  const arrival = performance.getEntriesByType("navigation")[0];
  if (arrival instanceof PerformanceNavigationTiming && arrival.type !== "reload") {
    location.reload();
  }
}

function rescue(event: Event): void {
  const isMissingFile = event.target instanceof HTMLScriptElement || event.target instanceof HTMLLinkElement;
  const build = document.querySelector<HTMLScriptElement>("script[type=module]")?.src;
  if (isMissingFile && document.body?.dataset.screen === undefined) {
    reloadOnce();
  }
  if (isMissingFile || (event instanceof ErrorEvent && event.filename === build)) {
    whenParsed(() => sayWhileLoading(FAILED));
  }
}

function watchProgress(): void {
  const progress = element("progress", HTMLProgressElement).value;
  sayWhileLoading(progress === lastProgress ? STALLED : LOADING);
  lastProgress = progress;
  if (document.body.dataset.screen === undefined) {
    setTimeout(watchProgress, PATIENCE_MS);
  }
}

addEventListener("error", rescue, { capture: true });
setTimeout(() => whenParsed(watchProgress), PATIENCE_MS);
