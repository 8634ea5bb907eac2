// Talking to the server.

/** @import {Command, Menu, Passage, Reply, Table} from "./types.js" */

const key = encodeURIComponent(location.hash.slice(1));
const headers = { Authorization: `Bearer ${key}` };
const silence = 50_000; // two missed heartbeats
const maxPassages = 100;

/**
 * Gives a command. It is never sent twice, since the first may have counted.
 * @param {Command} command
 * @returns {Promise<Reply>}
 */
export async function send(command) {
  try {
    const signal = AbortSignal.timeout(silence);
    return await (await fetch("api/command", { method: "POST", headers, signal, body: JSON.stringify(command) })).json();
  } catch {
    return { error: "the table did not answer; check the log before you try again" };
  }
}

/**
 * Shows the table whenever it changes, and reconnects for as long as the link is good.
 * @param {(table: Table) => void} show
 * @param {(trouble: string) => void} report
 */
export async function watch(show, report) {
  for (;;) {
    try {
      const response = await fetch("api/menu", { headers, signal: AbortSignal.timeout(silence) });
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
      if (menu.rules !== scene.rules) return end("new rules");
      log = log.concat(update.log ?? []).slice(-maxPassages);
      const drawn = order.map((/** @type {string} */ name) => parts[`card:${name}`]);
      show({ ...menu, scene, graves, log, cards: drawn.map((/** @type {any} */ { card, survival }) => ({ ...card, survival })) });
    };
  });
}
