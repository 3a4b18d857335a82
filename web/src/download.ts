// Fetches the rest of the build. Nothing is left for later, as a new build may have replaced this one by then.

import { element } from "./elements.js";

export const GZIP_MARK = [0x1f, 0x8b];

async function fetchFromBuild(name: string): Promise<Response> {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  return response;
}

/** The program comes gzipped, without the mark that a gzipped file starts with: see tools/assemble.ts. */
export async function fetchProgram(): Promise<WebAssembly.Module> {
  const response = await fetchFromBuild("derelict.bin");
  const bar = element("progress", HTMLProgressElement);
  bar.max = Number(document.body.dataset.bytes);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    start(stream) {
      stream.enqueue(Uint8Array.from(GZIP_MARK));
    },
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const program = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}

/** The address of a copy in memory of the workers' script, which imports nothing. */
export async function fetchWorkerScript(): Promise<string> {
  const response = await fetchFromBuild("worker.js");
  const script = new Blob([await response.arrayBuffer()], { type: "text/javascript" });
  return URL.createObjectURL(script);
}
