// Node's fetch cannot read the package's own file, so its entry point does that.

import { readFile } from "node:fs/promises";
import { load as loadFrom } from "./index.js";

export { Refusal } from "./index.js";

/** @param {import("./index.d.ts").Source} [source] */
export async function load(source = new URL("./deathsdoor.wasm", import.meta.url)) {
  return loadFrom(source instanceof URL && source.protocol === "file:" ? await readFile(source) : source);
}
