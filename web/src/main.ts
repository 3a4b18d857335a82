// Starts the game: checks the browser, fetches the program while the stored files are read, and hands over.

import init, { play } from "./derelict.js";
import { element, halt, listen, say, warn } from "./page.js";
import { openStorage } from "./storage.js";
import { useProgram } from "./workers.js";

function hasWebGl2(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** It is kept gzipped under a name that no server knows, so that it is as small from any host. */
async function fetchProgram(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("derelict.wasm.packed", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status}`);
  }
  const bar = element("progress", HTMLProgressElement);
  bar.max = Number(document.body.dataset.bytes);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const program = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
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

async function start(): Promise<void> {
  if (!hasWebGl2()) {
    return halt(
      "Derelict needs WebGL2, which this browser lacks or has turned off. " +
        "Turn on hardware acceleration in its settings, or try another browser.",
    );
  }
  const storage = openStorage({
    waiting: () => say("Derelict is open in another tab. Close that one, and the game will start here."),
    failing: warn,
  });
  const [program] = await Promise.all([fetchProgram(), storage]);
  say("Starting…");
  useProgram(program, halt);
  wakeSoundOnInput();
  sizeByPixelRatio();
  listen();
  await init({ module_or_path: program });
  play();
}

start().catch((error: unknown) => halt(`The game could not be loaded (${error}). Reload the page to try again.`));
