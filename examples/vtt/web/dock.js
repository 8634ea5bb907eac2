// The bar at the foot of the screen: what has just happened, who is being waited for, and the next turn.

import { $, button, h, lineView, patch, refusalText, title } from "./dom.js";
import { mayAnswer } from "./prompt.js";
/** @import {Reply, Table} from "./types.js" */

const toast = $("#toast");

/** Shows a reply's refusal, or clears the last one. @param {Reply} reply */
export function complain({ error = "", unanswered = false }) {
  toast.textContent = refusalText(error);
  toast.classList.toggle("unanswered", unanswered);
}

/** Lets the page keep its end, and whatever it scrolls to, clear of the bar. */
const measure = () => document.documentElement.style.setProperty("--dock", `${$("#dock").offsetHeight}px`);
new ResizeObserver(measure).observe($("#dock"));

/** @param {Table} table */
export function drawDock(table) {
  const { master, scene, cards, log } = table;
  if (toast.matches(".unanswered")) complain({});
  /** @param {"undo" | "redo"} verb */
  const travel = (verb) => button("do", title(verb), { verb }, { title: scene[verb], "aria-disabled": String(!scene[verb]) });
  /** @param {string} name @param {string} text */
  const jump = (name, text) => h("button", { type: "button", "data-key": name, "data-show": name }, text);
  const waiting = cards.filter((card) => mayAnswer(card, table));
  patch($("#latest"), log.slice(-1).map(({ id, lines }) => h("div", { "data-key": id }, lines.map(lineView))));
  patch($("#turn"), [
    !!scene.turn && h("p.whose", {}, `Round ${scene.round}: `, jump(scene.turn, scene.turn)),
    waiting.length > 0 && h("p.awaited", {}, "Waiting for", waiting.map(({ name }) => jump(name, name))),
    master && (cards.length > 0 || scene.undo || scene.redo) && h("div.actions", {}, travel("undo"), travel("redo"),
      scene.round ? button("do", "Next turn", { verb: "next" }, { class: "primary" })
        : h("button.primary", { type: "button", "data-key": "next", "data-open": "fight" }, "Start a fight")),
  ]);
  measure();
}
