// Everything on the page but the cards.

import { button, h, title } from "./dom.js";
/** @import {Card, Line, Table} from "./types.js" */

const addCharacter = { verb: "add", options: { level: "1", owner: "players", dice: "saves" } };

/** @param {Table} table */
export function aboutView({ master, scene }) {
  const rules = `Rules: ${scene.rules.replaceAll("+", " + ")}`;
  return [
    master ? button("ask", rules, { verb: "rules" }) : h("span.rules", {}, rules),
    master && button("ask", "Add character", addCharacter),
    master && button("ask", "Add monster", { verb: "add", flags: ["monster"] }, { "data-key": "monster" }),
    button("ask", "All commands", { verb: "help" }),
    h("span.pill", {}, master ? "Game master" : "Player"),
  ];
}

/** @param {Table} table */
export function sceneView({ master, scene, cards, log }) {
  if (!cards.length && !(master && (scene.undo || scene.redo))) return [];
  /** @param {"undo" | "redo"} verb */
  const travel = (verb) => button("do", title(verb), { verb }, { title: scene[verb], "aria-disabled": String(!scene[verb]) });
  return [
    h("div.round", {}, h("h2", {}, scene.round ? `Round ${scene.round}` : "At peace"), h("p", {}, `${scene.clock} on the clock`)),
    master && h("div.actions", {},
      travel("undo"), travel("redo"),
      button("ask", "Pass time", { verb: "wait" }),
      scene.round ? button("do", "End fight", { verb: "peace" }) : button("ask", "Rest", { verb: "rest", flags: ["long"] }),
      button("do", scene.round ? "Next turn" : "Start a fight", { verb: "next" }, { class: "primary" })),
    h("ol.order", {}, cards.map(({ name, status, initiative }) =>
      h("li", { "data-key": name, "data-status": status, "aria-current": name === scene.turn && "true" },
        h("small", { title: "Initiative" }, String(initiative)), " ", name))),
    // A narrow screen has the log far below, so its end is repeated here.
    h("div.latest", { "aria-hidden": "true" }, log.at(-1)?.lines.slice(-4).map(lineView)),
  ];
}

/** @param {Table} table */
export function welcomeView({ master }) {
  if (!master) return h("div.welcome", {}, h("h2", {}, "You are at the table"), h("p", {}, "Cards appear here as your game master adds creatures. When a roll is yours, this page asks for it."));
  return h("div.welcome", {}, h("h2", {}, "Set the table"),
    h("ol", {},
      h("li", {}, "Add your characters, and choose the rules above."),
      h("li", {}, "Give your players the second link that the server printed. Keep this one to yourself."),
      h("li", {}, "Deal damage on a card. Start a fight, and each turn calls for the saves that are due.")),
    h("div.actions", {}, button("ask", "Add a character", addCharacter, { class: "primary" })));
}

/** The form for a roll of real dice. @param {Card} card @param {Table} table */
export function promptView({ name, owner, prompt }, { master }) {
  if (!prompt) return null;
  const options = { id: String(prompt.id) };
  const what = `${prompt.reroll ? "Reroll" : "Roll"} ${prompt.notation}${prompt.dc ? ` against DC ${prompt.dc}` : ""}`;
  return h("form.prompt", { "data-key": `${name} ${prompt.id}`, "data-name": name, "data-id": prompt.id, "aria-label": `Roll for ${name}` },
    h("div.what", {}, h("h2", {}, `${name}: ${title(prompt.purpose).toLowerCase()}`),
      h("p", {}, master || owner ? `${what}, and enter what each die shows.` : `${what}. The game master rolls this one.`)),
    (master || !!owner) && h("div.actions", {},
      prompt.dice.map(({ sides, label }) => h("input", { name: "face", type: "number", inputmode: "numeric", min: 1, max: sides,
        required: true, placeholder: `d${sides}`, "aria-label": `d${sides} ${label ?? ""}` })),
      h("button.primary", {}, "Enter roll"),
      button("do", "Roll for me", { verb: "roll", name, options }),
      master && button("do", "Cancel", { verb: "cancel", name, options })));
}

/** @param {Line} line */
export const lineView = ({ text, kind, secret }) =>
  h("p", { "data-kind": kind }, text, secret && [" ", h("span.pill.secret", {}, "Secret")]);

/** @param {Table} table */
export function logView({ log }) {
  if (!log.length) return [h("p.empty", {}, "Nothing has happened yet.")];
  return log.map(({ id, lines }) => h("div.passage", { "data-key": id }, lines.map(lineView)));
}

/** @param {Table} table */
export function gravesView({ graves }) {
  if (!graves.length) return [h("p.empty", {}, "No one lies here.")];
  return graves.map((g) => h("div.grave", { "data-key": g.plot },
    h("h3", {}, g.name),
    g.epitaph && h("p.epitaph", {}, g.epitaph),
    h("p.facts", {}, [g.level && `Level ${g.level}`, title(g.cause)].filter(Boolean).join(" · "), h("br"), `${g.ago} ago`),
    g.revived && h("span.pill", {}, "Returned")));
}
