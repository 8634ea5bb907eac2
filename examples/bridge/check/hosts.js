// Ways to reach the bridge from Node: the Go program by a pipe, and the package in Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/**
 * Starts the program, for as long as use runs.
 * @template T
 * @param {string} program
 * @param {(ask: import("./story.js").Ask) => Promise<T>} use
 */
export async function withProgram(program, use) {
  const child = spawn(program, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  try {
    return await use(async (request) => {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      return JSON.parse((await lines.next()).value);
    });
  } finally {
    child.stdin.end();
  }
}

/**
 * Plays the story in a browser, on a page that has the installed package and no bundler.
 * @param {string} executablePath
 * @returns {Promise<any[]>}
 */
export async function storyInBrowser(executablePath) {
  const files = new Map([
    ["/story.js", "story.js"],
    ["/index.js", "node_modules/deathsdoor/index.js"],
    ["/deathsdoor.wasm", "node_modules/deathsdoor/deathsdoor.wasm"],
  ]);
  const server = createServer(async (request, response) => {
    const file = files.get(request.url ?? "");
    response.setHeader("Content-Type", file?.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(file ? await readFile(file) : "<!doctype html>");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`);
    return JSON.parse(await page.evaluate(`import("/story.js").then(async ({ story, viaPackage }) =>
      JSON.stringify(await story(await viaPackage(await import("/index.js")))))`));
  } finally {
    await browser.close();
    server.close();
  }
}
