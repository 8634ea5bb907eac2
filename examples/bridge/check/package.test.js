// .ci/bridge-test runs this where the packed package is installed, with BRIDGE and CHROMIUM set to those programs.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { test } from "node:test";
import * as deathsdoor from "deathsdoor";
import { storyInBrowser, withProgram } from "./hosts.js";
import { story, viaPackage } from "./story.js";

const { BRIDGE = "", CHROMIUM = "" } = process.env;
const creature = { hp: 0, maxHP: 20 };

/**
 * Some processors fuse a multiplication with an addition, which moves the last digit of a chance.
 * @param {unknown} reply
 */
const rounded = (reply) =>
  JSON.parse(JSON.stringify(reply), (_, value) => (typeof value === "number" ? Number(value.toPrecision(12)) : value));

await test("the story is the same in Go, Node and Chromium", async () => {
  const go = await withProgram(BRIDGE, story);
  const kinds = new Set(go.flatMap((reply) => reply.events ?? []).map((event) => event.kind));
  for (const kind of ["roll", "chose", "dropped", "stabilized", "recovered", "injured", "died", "revived"]) {
    assert.ok(kinds.has(kind), `the story has no ${kind} event`);
  }
  for (const other of [await story(await viaPackage(deathsdoor)), await storyInBrowser(CHROMIUM)]) {
    assert.equal(other.length, go.length);
    for (const [i, reply] of go.entries()) assert.deepEqual(rounded(other[i]), rounded(reply));
  }

  // The type check that follows then holds real replies against the package's types.
  const distinct = new Set(go.filter((reply) => !reply.refusal).map((reply) => `check(${JSON.stringify(reply)});\n`));
  await writeFile("replies.ts", `import type * as d from "deathsdoor";
declare function check(reply: d.Reply | d.NamesReply | d.DueReply | d.RevivalReply | d.Adjustment | d.SpeedReply | d.Worded<d.Odds>): void;
${[...distinct].join("")}`);
});

await test("bad input is refused, and the next call works", async () => {
  const call = await deathsdoor.load();
  for (const [key, request] of /** @type {[string, any][]} */ ([
    ["syntax", undefined],
    ["wrong-type", "a string"],
    ["wrong-type", { creature, action: { verb: "heal", amount: NaN } }],
    ["unknown-key", { creature, colour: "red" }],
    ["too-large", { creature, rules: "x".repeat(3_000_000) }],
  ])) {
    assert.throws(() => call(request), (error) => error instanceof deathsdoor.Refusal && error.faults[0]?.key === key, key);
    assert.equal(call({ creature }).status, "dying");
  }
});

await test("unseeded dice differ from one load to the next, and show every face", async () => {
  async function faces() {
    const call = await deathsdoor.load();
    return Array.from({ length: 500 }, () => call({ creature, action: { verb: "start-turn" } }).events[0]?.roll?.natural);
  }
  const first = await faces();
  assert.equal(new Set(first).size, 20);
  assert.notDeepEqual(await faces(), first);
});

await test("memory is given back between calls", async () => {
  const call = await deathsdoor.load();
  const before = process.memoryUsage().rss;
  for (let i = 0; i < 40; i++) assert.throws(() => call({ creature, rules: { name: "x".repeat(500_000) } }), deathsdoor.Refusal);
  assert.ok(process.memoryUsage().rss - before < 80e6, "the garbage of 40 large requests was kept");
});

await test("load takes bytes or a module, and sets no globals", async () => {
  const globals = Object.keys(globalThis);
  const bytes = await readFile("node_modules/deathsdoor/deathsdoor.wasm");
  for (const source of [bytes, await WebAssembly.compile(new Uint8Array(bytes))]) {
    assert.equal((await deathsdoor.load(source))({ creature }).status, "dying");
  }
  assert.deepEqual(Object.keys(globalThis), globals);
});
