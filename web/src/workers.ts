// Slow jobs go to workers, each with its own copy of the game, so that the page goes on drawing.

import { halt } from "./messages.js";

const idle: Worker[] = [];
let program: WebAssembly.Module | undefined;
let script = "";

/** Both are in memory, so that a new worker needs nothing from the server. */
export function equipWorkers(compiled: WebAssembly.Module, scriptAddress: string): void {
  program = compiled;
  script = scriptAddress;
}

function hire(): Worker {
  const worker = new Worker(script, { type: "module" });
  worker.onerror = () => halt();
  return worker;
}

/** The game has only a few jobs under way at once, so each gets a worker at once. */
export function handOff(name: string, job: string): Promise<string> {
  const worker = idle.pop() ?? hire();
  return new Promise((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<string | undefined>) => {
      if (data === undefined) {
        return halt();
      }
      idle.push(worker);
      resolve(data);
    };
    worker.postMessage({ program, name, job });
  });
}
