// The masthead, the turn order, the log and the graveyard.

import { button, h, lineView, sentence } from "./dom.js";
/** @import {Table} from "./types.js" */

const addCharacter = { verb: "add", options: { level: "1", dice: "saves" } };

/** @param {string} dialog @param {string} label */
const opener = (dialog, label) => h("button", { type: "button", "data-key": dialog, "data-open": dialog }, label);

/** @param {Table} table */
export function aboutView({ master, player, scene }) {
  const rules = scene.house ? `House rules: ${scene.rules}` : `Rules: ${scene.rules.replaceAll("+", " + ")}`;
  return [
    master ? opener("rules", rules) : h("span.rules", {}, rules),
    master && button("ask", "Add character", addCharacter),
    master && button("ask", "Add monster", { verb: "add", flags: ["monster"] }, { "data-key": "monster" }),
    master && opener("links", "Links"),
    button("ask", "All commands", { verb: "help" }),
    h("span.pill", {}, master ? "Game master" : player || "Player"),
  ];
}

/** @param {Table} table */
export function sceneView({ master, scene, cards }) {
  if (!cards.length) return [];
  return [
    h("div.round", {}, h("h2", {}, scene.round ? `Round ${scene.round}` : "At peace"), h("p", {}, `${scene.clock} on the clock`)),
    master && h("div.actions", {},
      button("ask", "Award XP", { verb: "xp" }),
      button("ask", "Pass time", { verb: "wait" }),
      scene.round ? button("do", "End fight", { verb: "peace" }) : button("ask", "Rest", { verb: "rest", flags: ["long"] })),
    h("ol.order", {}, cards.map(({ name, status, initiative }) =>
      h("li", { "data-key": name, "data-status": status, "aria-current": name === scene.turn && "true" },
        h("small", { title: "Initiative" }, String(initiative)), " ", name))),
  ];
}

/** @param {Table} table */
export function welcomeView({ master }) {
  if (!master) return h("div.welcome", {}, h("h2", {}, "You are at the table"), h("p", {}, "Cards appear here as your game master adds creatures. When a roll is yours, this page asks for it."));
  return h("div.welcome", {}, h("h2", {}, "Set the table"),
    h("ol", {},
      h("li", {}, "Add your characters, and choose the rules above."),
      h("li", {}, "Give each player their link, from Links above. Keep this one to yourself."),
      h("li", {}, "Deal damage on a card. Start a fight, and each turn calls for the saves that are due.")),
    h("div.actions", {}, button("ask", "Add a character", addCharacter, { class: "primary" })));
}

/** @param {Table} table */
export function logView({ log }) {
  if (!log.length) return [h("p.empty", {}, "Nothing has happened yet.")];
  return log.map(({ id, lines }) => h("div.passage", { "data-key": id }, lines.map(lineView)));
}

/** @param {Table} table */
export function gravesView({ graves }) {
  if (!graves.length) return [h("p.empty", {}, "No one lies here.")];
  return graves.map((g) => h("div.grave", { "data-key": g.plot || g.name },
    g.plot ? h("p.facts", {}, `Plot ${g.plot}`) : h("span.pill.secret", {}, "Secret"),
    h("h3", {}, g.name),
    g.epitaph && h("p.epitaph", {}, g.epitaph),
    g.level > 0 && h("p.facts", {}, `Level ${g.level}`),
    h("p.facts", {}, g.cause && sentence(g.cause), h("br"), `Day ${g.day}`),
    g.revived && h("span.pill", {}, "Returned")));
}
