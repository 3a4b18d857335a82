// Stands in for the glue that wasm-bindgen makes. It treats the canvas as winit does, and lends the tests the game's calls.

import * as page from "./page.js";
import * as storage from "./storage.js";
import { handOff } from "./workers.js";

let program;

export default async function init(options) {
  program = await WebAssembly.instantiate(options.module_or_path);
}

export function play() {
  const canvas = document.querySelector("#game");
  canvas.tabIndex = 0;
  canvas.style.width = "100%";
  canvas.style.height = "100%";
  const keys = [];
  for (const type of ["keydown", "keyup"]) {
    canvas.addEventListener(type, (event) => {
      event.preventDefault();
      keys.push(`${type} ${event.code}`);
    });
  }
  canvas.addEventListener("touchstart", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    canvas.focus();
    globalThis.game.onPress?.();
  });
  const write = (path, text) => storage.store(`/derelict/${path}`, new TextEncoder().encode(text));
  const read = (path) => new TextDecoder().decode(storage.bytesOf(`/derelict/${path}`));
  globalThis.game = { ...page, ...storage, handOff, keys, read, write };
  page.showScreen("Menu");
}

export function work(_name, job) {
  return String(program.exports.double(Number(job)));
}
