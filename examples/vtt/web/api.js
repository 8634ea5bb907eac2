// Talking to the server.

/** @import {Command, Links, Menu, Passage, Reply, Table} from "./types.js" */

const key = encodeURIComponent(location.hash.slice(1));
const headers = { Authorization: `Bearer ${key}` };
const silence = 50_000; // two missed heartbeats
const maxPassages = 100;

/** @type {Reply} */
const unanswered = { unanswered: true, error: "the table did not answer; check the log before you try again" };

/** @param {string} path @param {RequestInit} [options] */
const request = (path, options) => fetch(`api/${path}`, { headers, signal: AbortSignal.timeout(silence), ...options });

/** The commands that have not been answered yet, oldest first. @type {Promise<Reply>[]} */
const queue = [];

/**
 * Gives a command once all earlier ones are answered. It is never sent twice, since the first may have counted, and
 * not at all if an earlier one may still be on its way.
 * @param {Command} command
 * @returns {Promise<Reply>}
 */
export async function send(command) {
  const reply = post(command, queue.at(-1));
  queue.push(reply);
  document.body.classList.add("waiting");
  await reply;
  queue.shift();
  document.body.classList.toggle("waiting", queue.length > 0);
  return reply;
}

/** @param {Command} command @param {Promise<Reply> | undefined} earlier @returns {Promise<Reply>} */
async function post(command, earlier) {
  if ((await earlier)?.unanswered) return unanswered;
  try {
    const { house, options } = command;
    const body = house ? await house.arrayBuffer().catch(() => null) : JSON.stringify(command);
    if (!body) return { error: "that file has changed or cannot be read; choose it again" };
    return await (await request(house ? `house?${new URLSearchParams(options)}` : "command", { method: "POST", body })).json();
  } catch {
    return unanswered;
  }
}

/** @returns {Promise<Links & Reply>} */
export const fetchLinks = () => request("links").then((response) => response.json()).catch(() => unanswered);

/**
 * Shows the table whenever it changes, and reconnects for as long as the link is good.
 * @param {(table: Table) => void} show
 * @param {(trouble: string) => void} report
 */
export async function watch(show, report) {
  for (;;) {
    try {
      const response = await request("menu");
      if (response.status === 401) {
        return report("This link does not open a table. Use the whole link that the server printed, or ask your game master for it.");
      }
      if (response.ok && (await follow(await response.json(), show)) === "new rules") continue;
    } catch {
      // The server is away.
    }
    report("Connection lost. Reconnecting…");
    await new Promise((resume) => setTimeout(resume, 1000));
  }
}

/**
 * Follows one connection, until it is lost or new rules call for a new menu.
 * @param {Menu} menu
 * @param {(table: Table) => void} show
 * @returns {Promise<"lost" | "new rules">}
 */
function follow(menu, show) {
  const socket = new WebSocket(new URL("api/live", location.href).href.replace("http", "ws"), ["vtt", key]);
  /** @type {Record<string, any>} */
  const parts = {};
  /** @type {Passage[]} */
  let log = [];
  return new Promise((resolve) => {
    /** @param {"lost" | "new rules"} why */
    const end = (why) => {
      socket.close();
      resolve(why);
    };
    let watchdog = setTimeout(end, silence, "lost");
    socket.onclose = () => end("lost");
    socket.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(end, silence, "lost");
      const update = JSON.parse(data);
      if (!update.parts && !update.log) return;
      const { scene, order, graves } = Object.assign(parts, update.parts);
      if (menu.rulesID !== scene.rulesID) return end("new rules");
      log = log.concat(update.log ?? []).slice(-maxPassages);
      const drawn = order.map((/** @type {string} */ name) => parts[`card:${name}`]);
      show({ ...menu, scene, graves, log, cards: drawn.map((/** @type {any} */ { card, survival }) => ({ ...card, survival })) });
    };
  });
}
