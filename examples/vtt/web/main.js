// Draws the table whenever it changes, and turns clicks into commands.

import { send, watch } from "./api.js";
import { cardView } from "./card.js";
import { ask, tell } from "./dialog.js";
import { $, patch, sentence } from "./dom.js";
import { aboutView, gravesView, logView, promptView, sceneView, welcomeView } from "./panels.js";
/** @import {Command, Table} from "./types.js" */

/** @type {Table} */
let table;

/** @param {Table} latest */
function draw(latest) {
  table = latest;
  const log = $("#log");
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  patch($("#about"), aboutView(table));
  patch($("#scene"), sceneView(table));
  patch($("#prompts"), table.cards.map((card) => promptView(card, table)));
  patch($("#cards"), table.cards.length ? table.cards.map((card) => cardView(card, table)) : [welcomeView(table)]);
  patch(log, logView(table));
  patch($("#graves"), gravesView(table));
  $("#connection").textContent = "";
  $("#typed").hidden = !table.master;
  $("#table").hidden = false;
  document.title = `${table.cards.some((card) => card.prompt) ? "A roll is waiting · " : ""}Death’s Door`;
  if (following) log.scrollTop = log.scrollHeight;
}

/** Controls whose command is on its way, so that an impatient click does nothing. */
const busy = new WeakSet();

/** @param {Command} command @param {Element} control */
async function give(command, control) {
  if (busy.has(control)) return;
  busy.add(control);
  const typed = control instanceof HTMLFormElement ? [...control.querySelectorAll("input")].map((input) => ({ input, sent: input.value })) : [];
  const reply = await send(command);
  busy.delete(control);
  $("#toast").textContent = sentence(reply.error ?? "");
  if (reply.error) return;
  for (const { input, sent } of typed) if (input.value === sent) input.value = "";
  if (!reply.changed) tell(reply);
}

document.addEventListener("click", ({ target }) => {
  $("#toast").textContent = "";
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button || button.ariaDisabled === "true") return;
  if (button.dataset.do) give(JSON.parse(button.dataset.do), button);
  if (button.dataset.ask) ask(JSON.parse(button.dataset.ask), table);
});

$("#table").addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const value = [...new FormData(form).values()].join(" ");
  const { name, id = "" } = form.dataset;
  const [verb, ...flags] = event.submitter?.getAttribute("value")?.split(" ") ?? [];
  if (form.matches(".hit")) give({ verb, name, value, flags }, form);
  else if (form.matches(".prompt")) give({ verb: "answer", name, value, options: { id } }, form);
  else give({ line: value }, form);
});

addEventListener("keydown", ({ key }) => {
  if (key === "Escape") $("#toast").textContent = "";
});
addEventListener("hashchange", () => location.reload());

watch(draw, (trouble) => {
  if ($("#connection").textContent !== trouble) $("#connection").textContent = trouble;
});
