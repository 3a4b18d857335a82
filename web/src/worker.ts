// A worker: a job in, and its result out. It answers `undefined` if the job fails.

import init, { work } from "./derelict.js";

addEventListener(
  "message",
  async ({ data }: MessageEvent<{ program: WebAssembly.Module; name: string; job: string }>) => {
    try {
      await init({ module_or_path: data.program });
      postMessage(work(data.name, data.job));
    } catch (error) {
      console.error(error);
      postMessage(undefined);
    }
  },
);
