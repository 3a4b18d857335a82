// Starts the game: checks the browser, fetches the program while the stored files are read, and hands over.

import init, { play } from "./derelict.js";
import { fetchProgram, fetchWorkerScript } from "./download.js";
import { canvas } from "./elements.js";
import { listenToKeys } from "./keys.js";
import { listenToSharing } from "./links.js";
import { halt, listenToStrip, say } from "./messages.js";
import { openStorage } from "./storage.js";
import { listenForFiles } from "./transfers.js";
import { listenToTyping } from "./typing.js";
import { equipWorkers } from "./workers.js";

// For the tests, which give the workers whole battles to play.
export { handOff } from "./workers.js";

function hasWebGl2(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** A browser keeps sound off until the player has done something. */
function wakeSoundOnInput(): void {
  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      for (const input of ["pointerup", "keydown"]) {
        addEventListener(input, () => this.state !== "running" && this.resume(), { capture: true });
      }
    }
  };
}

/**
 * Where a browser emulates a device, it gives the canvas's size in the real screen's pixels and touches in the device's.
 * Without this property the game sizes the canvas by `devicePixelRatio`, as it does in Safari, and the two agree.
 */
function sizeByPixelRatio(): void {
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

function listen(): void {
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && halt());
  canvas().addEventListener("webglcontextlost", () => halt());
  canvas().addEventListener("contextmenu", (event) => event.preventDefault());
  listenToKeys();
  listenToTyping();
  listenToSharing();
  listenForFiles();
}

async function start(): Promise<void> {
  if (!hasWebGl2()) {
    return halt(
      "Derelict needs WebGL2, which this browser lacks or has turned off. " +
        "Turn on hardware acceleration in its settings, or try another browser.",
    );
  }
  listenToStrip();
  const [program, workerScript] = await Promise.all([fetchProgram(), fetchWorkerScript(), openStorage()]);
  say("Starting…");
  equipWorkers(program, workerScript);
  wakeSoundOnInput();
  sizeByPixelRatio();
  listen();
  await init({ module_or_path: program });
  play();
}

start().catch((error: unknown) => halt(`The game could not be loaded (${error}). Reload the page to try again.`));
