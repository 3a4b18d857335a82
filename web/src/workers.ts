// Slow jobs go to workers, each with its own copy of the game, so that the page goes on drawing.

const idle: Worker[] = [];
let program: WebAssembly.Module | undefined;
let onFailure = (): void => {};

export function useProgram(compiled: WebAssembly.Module, failed: () => void): void {
  [program, onFailure] = [compiled, failed];
}

function hire(): Worker {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => onFailure();
  return worker;
}

/** The game has only a few jobs under way at once, so each gets a worker at once. */
export function handOff(name: string, job: string): Promise<string> {
  const worker = idle.pop() ?? hire();
  return new Promise((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<string | undefined>) => {
      if (data === undefined) {
        return onFailure();
      }
      idle.push(worker);
      resolve(data);
    };
    worker.postMessage({ program, name, job });
  });
}
