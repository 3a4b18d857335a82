// What wasm-bindgen makes of src/game/web/mod.rs.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function play(): void;
export function work(name: string, job: string): string | undefined;
