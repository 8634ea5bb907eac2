// Draws the table whenever it changes, and turns clicks into commands.

import { send, watch } from "./api.js";
import { cardView } from "./card.js";
import { openCommand, warnings } from "./command.js";
import { tell, updateDialog } from "./dialog.js";
import { complain, drawDock } from "./dock.js";
import { $, patch } from "./dom.js";
import { openFight } from "./fight.js";
import { openLinks } from "./links.js";
import { aboutView, gravesView, logView, sceneView, welcomeView } from "./panels.js";
import { mayAnswer } from "./prompt.js";
import { openRules } from "./rules.js";
import { ignoreRepeats, withoutSurprise } from "./taps.js";
/** @import {Command, Table} from "./types.js" */

/** @type {Table} */
let table;

/** @param {Table} latest */
function draw(latest) {
  const wanted = wantsAttention(table, latest), log = $("#log");
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  table = latest;
  withoutSurprise(() => {
    patch($("#about"), aboutView(table));
    patch($("#scene"), sceneView(table));
    patch($("#cards"), table.cards.length ? table.cards.map((card) => cardView(card, table)) : [welcomeView(table)]);
    patch(log, logView(table));
    patch($("#graves"), gravesView(table));
    $("#connection").textContent = "";
    $("#typed").hidden = !table.master;
    $("#table").hidden = false;
    drawDock(table);
    const focused = document.activeElement;
    const typing = focused instanceof HTMLInputElement && focused.value && $("#cards").contains(focused);
    if (wanted && !typing) bringIntoView(wanted);
  });
  updateDialog(table);
  document.title = `${table.cards.some((card) => mayAnswer(card, table)) ? "The table is waiting for you · " : ""}Death’s Door`;
  if (following) log.scrollTop = log.scrollHeight;
}

/** The creature that has a new prompt for this tab, or else whose turn has begun. @param {Table | undefined} old @param {Table} now */
function wantsAttention(old, now) {
  const asked = new Set(old?.cards.map((card) => card.prompt?.id));
  const prompted = now.cards.find((card) => mayAnswer(card, now) && !asked.has(card.prompt?.id));
  const newTurn = old?.scene.turn !== now.scene.turn || old.scene.round !== now.scene.round;
  return prompted?.name ?? (newTurn ? now.scene.turn : "");
}

/** @param {string} name */
function bringIntoView(name) {
  const card = /** @type {HTMLElement} */ ($("#cards").children[table.cards.findIndex((c) => c.name === name)]);
  // A card can be taller than the screen, and then its top matters most.
  for (const part of [card, card.firstElementChild]) part?.scrollIntoView({ block: "nearest" });
  return card;
}

/** Commands that are on their way, so that an impatient click does not give one again. @type {Set<string>} */
const pending = new Set();

/** @param {Command} command @param {Element} control */
async function give(command, control) {
  const key = JSON.stringify(command);
  if (pending.has(key)) return;
  // The fields are emptied now, so that the next command can be typed while this one waits.
  const typed = [...control.querySelectorAll("input")].map((input) => ({ input, text: input.value }));
  for (const { input } of typed) input.value = "";
  if (warnings(command, table).length) return openCommand(command, table);
  pending.add(key);
  control.ariaBusy = "true";
  const reply = await send(command);
  pending.delete(key);
  control.ariaBusy = null;
  if (reply.error) {
    complain(reply);
    for (const { input, text } of typed) input.value ||= text;
  } else if (!reply.changed) {
    tell(reply);
  }
}

/** @type {Record<string, (table: Table) => void>} */
const dialogs = { rules: openRules, fight: openFight, links: openLinks };

ignoreRepeats();

document.addEventListener("click", ({ target }) => {
  complain({});
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button || button.ariaDisabled === "true") return;
  const { do: command, ask, open, show } = button.dataset;
  if (command) give(JSON.parse(command), button);
  if (ask) openCommand(JSON.parse(ask), table);
  if (open) dialogs[open](table);
  if (show) bringIntoView(show).focus({ preventScroll: true });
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

addEventListener("keydown", ({ key }) => key === "Escape" && complain({}));
addEventListener("hashchange", () => location.reload());

watch(draw, (trouble) => {
  if ($("#connection").textContent !== trouble) $("#connection").textContent = trouble;
});
