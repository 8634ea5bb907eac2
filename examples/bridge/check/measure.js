// Prints the installed package's size, start-up time and speed, and the speed of the program at BRIDGE by a pipe.
// It fails if the module is over its budget. With --size it stops there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import * as deathsdoor from "deathsdoor";
import { withProgram } from "./hosts.js";
import { viaPackage } from "./story.js";

const budget = 1_500_000; // bytes, with Brotli

/** @param {number[]} figures */
const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

function size() {
  const wasm = readFileSync("node_modules/deathsdoor/deathsdoor.wasm");
  const sizes = { plain: wasm.length, gzip: gzipSync(wasm, { level: 9 }).length, Brotli: brotliCompressSync(wasm).length };
  for (const [how, bytes] of Object.entries(sizes)) console.log(`size, ${how}: ${(bytes / 1e6).toFixed(2)} MB`);
  assert.ok(sizes.Brotli <= budget, "the module is over its budget");
}

function startUp() {
  const script = `const began = performance.now();
    (await (await import("deathsdoor")).load())({ creature: { hp: 0, maxHP: 20 }, action: { verb: "start-turn" } });
    process.stdout.write(String(performance.now() - began));`;
  const run = () => Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script]));
  console.log(`start-up, from the import to the first reply: ${median(Array.from({ length: 9 }, run)).toFixed(0)} ms`);
}

/**
 * Returns the median microseconds of a request, over a second of them.
 * @param {import("./story.js").Ask} ask
 * @param {object} request
 */
async function speed(ask, request) {
  assert.equal((await ask(request)).refusal, undefined);
  const times = [];
  for (const end = performance.now() + 1000; performance.now() < end; ) {
    const began = performance.now();
    await ask(request);
    times.push(performance.now() - began);
  }
  return Math.round(1000 * median(times));
}

size();
if (!process.argv.includes("--size")) {
  startUp();
  const inNode = await viaPackage(deathsdoor);
  await withProgram(process.env.BRIDGE ?? "", async (byPipe) => {
    console.log("\n| Request | By pipe | In Node |\n|---|---|---|");
    for (const [name, request] of Object.entries(JSON.parse(readFileSync("requests.json", "utf8")))) {
      console.log(`| ${name} | ${await speed(byPipe, request)} µs | ${await speed(inNode, request)} µs |`);
    }
  });
}
