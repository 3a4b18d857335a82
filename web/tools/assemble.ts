// Makes the site from the compiled page and what wasm-bindgen has made of the game.
//   node web/build/tools/assemble.js BINDINGS SITE
// BINDINGS is a folder with derelict.js and derelict_bg.wasm.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Format, type Plugin } from "esbuild";
import { GZIP_MARK } from "../src/download.js";

const WEB = fileURLToPath(new URL("../..", import.meta.url));
const COMPILED = join(WEB, "build", "src");

/** The game's glue and the page import each other as if they were in one folder. */
function glueFrom(bindings: string): Plugin {
  return {
    name: "glue",
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\/derelict\.js$/ }, () => ({ path: "derelict.js", namespace: "glue" }));
      bundler.onLoad({ filter: /./, namespace: "glue" }, () => ({
        contents: readFileSync(join(bindings, "derelict.js")),
        resolveDir: COMPILED,
      }));
    },
  };
}

/** One script that imports nothing. */
async function bundle(name: string, format: Format, bindings: string): Promise<string> {
  const bundled = await build({
    entryPoints: [join(COMPILED, name)],
    plugins: [glueFrom(bindings)],
    bundle: true,
    format,
    // The glue names the page once for each of its imports, always with the same value.
    logOverride: { "duplicate-object-key": "silent" },
    minify: true,
    target: "es2022",
    write: false,
  });
  return bundled.outputFiles.map((file) => file.text).join("");
}

/**
 * The program is gzipped here, so that it is as small from any host. It goes without gzip's first bytes, as some hosts
 * have the browser unzip whatever starts with them. It ends in `.bin`, as others refuse endings that they do not know.
 */
function pack(bindings: string): Buffer {
  const program = join(bindings, "derelict_bg.wasm");
  // It packs tighter than gzip, or Node's library.
  const gzipped = execFileSync("libdeflate-gzip", ["-12", "-c", program], { maxBuffer: 2 ** 28 });
  return gzipped.subarray(GZIP_MARK.length);
}

async function assemble(bindings: string, site: string): Promise<void> {
  const program = pack(bindings);
  const files: Record<string, string | Buffer> = {
    "derelict.bin": program,
    "main.js": await bundle("main.js", "esm", bindings),
    "worker.js": await bundle("worker.js", "esm", bindings),
    "style.css": readFileSync(join(WEB, "style.css")),
    "icon.svg": readFileSync(join(WEB, "icon.svg")),
  };

  // The folder is named after its contents, so that no cache can mix two builds.
  const contents = createHash("sha256");
  for (const file of Object.values(files)) {
    contents.update(file);
  }
  const folder = contents.digest("hex").slice(0, 12);
  mkdirSync(join(site, folder), { recursive: true });
  for (const [name, file] of Object.entries(files)) {
    writeFileSync(join(site, folder, name), file);
  }

  const rescue = (await bundle("rescue.js", "iife", bindings)).trim();
  const blanks: Record<string, string> = {
    BUILD: folder,
    BYTES: String(program.length),
    RESCUE_HASH: `sha256-${createHash("sha256").update(rescue).digest("base64")}`,
    RESCUE_SCRIPT: rescue,
  };
  const anyBlank = new RegExp(Object.keys(blanks).join("|"), "g");
  const template = readFileSync(join(WEB, "index.html"), "utf8");
  const index = template.replace(anyBlank, (blank) => blanks[blank] ?? blank);
  writeFileSync(join(site, "index.html"), index);
}

const [bindings, site] = process.argv.slice(2);
if (!bindings || !site) {
  console.error("Usage: assemble.js BINDINGS SITE");
  process.exit(2);
}
await assemble(bindings, site);
