// A creature's card.

import { button, h, sentence, title } from "./dom.js";
/** @import {Card, Spell, Table, Tally} from "./types.js" */

/** @param {Card} card @param {Table} table */
export function cardView(card, { master, scene }) {
  const dead = card.status === "dead";
  const facts = [card.monster && "Monster", card.level && `Level ${card.level}`, !dead && `Speed ${card.speed} ft`];
  return h("article.card", { "data-key": card.name, "data-status": card.status, "aria-label": card.name,
    "aria-current": card.name === scene.turn && "true", tabindex: -1 },
    h("header", {},
      h("div", {}, h("h2", {}, card.name), h("p.facts", {}, facts.filter(Boolean).join(" · "))),
      master && card.hidden && h("span.pill.secret", {}, "Secret"),
      h("span.pill.status", {}, title(card.status)),
      button("ask", "···", { verb: "show", name: card.name }, { class: "more", title: "More commands", "aria-label": `More commands for ${card.name}` })),
    dead ? countdown(card, master) : living(card, master),
    h("footer", {}, master && !dead && hitForm(card), h("div.actions", {}, actions(card, master))));
}

/** @param {Card} card @param {boolean} master */
function living(card, master) {
  /** @param {string} kind @param {string[]} texts */
  const chips = (kind, texts = []) => [...new Set(texts)].map((text) => h(`li.${kind}`, {}, title(text)));
  return [
    h("div.vitals", {},
      h("div.hp", {},
        h("p", {}, h("b", {}, String(card.hp)), ` / ${card.maxHP} hit points`, !!card.tempHP && h("span.temp", {}, ` +${card.tempHP} temp`)),
        h("progress", { value: card.hp, max: card.maxHP || 1, "aria-hidden": "true" })),
      survival(card.survival)),
    h("dl.tallies", {}, card.tallies.filter((t) => t.count > 0 || !card.monster).map(tally)),
    !master && card.hidden && h("p.facts", {}, "Its saves are secret. This is what you last knew."),
    h("ul.chips", {}, chips("injury", card.injuries), chips("condition", card.conditions), chips("boon", card.boons)),
    card.due && !card.prompt && h("p.due", {}, sentence(card.due)),
    card.effects && h("details.effects", {},
      h("summary", {}, `Effects (${card.effects.length})`),
      h("ul", {}, card.effects.map((text) => h("li", {}, sentence(text))))),
  ];
}

/** Rounding never makes a doubtful fate look certain. @param {number | undefined} chance */
function survival(chance) {
  const exact = Math.round((chance ?? 0) * 1e11) / 1e9;
  const text = chance === undefined ? "?" : exact > 0 && exact < 1 ? "<1%" : exact > 99 && exact < 100 ? ">99%" : `${Math.round(exact)}%`;
  const circle = { cx: 20, cy: 20, r: 18, pathLength: 100 };
  return h("p.survival", { title: "The chance of surviving if no help comes" },
    h("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" },
      h("circle.track", circle), h("circle.share", { ...circle, "stroke-dasharray": `${exact} 100` })),
    h("b", {}, text), " ", h("small", {}, "survival"));
}

/** @param {Tally} tally */
function tally({ name, count, limit }) {
  const pips = Array.from({ length: limit ?? 0 }, (_, i) => h(i < count ? "i.on" : "i"));
  return h("div", { "data-key": name }, h("dt", {}, title(name)),
    h("dd", {}, limit ? h("span", { role: "img", "aria-label": `${count} of ${limit}` }, pips) : String(count)));
}

/** @param {Card} card @param {boolean} master */
function countdown({ name, spells = [], monster, rites }, master) {
  /** @param {Spell} spell */
  const row = (spell) => h(spell.why ? "li.lapsed" : "li", { "data-key": spell.name },
    master && !spell.why ? button("ask", title(spell.name), { verb: "revive", name, value: spell.name }, { class: "link" })
      : h("span.name", {}, title(spell.name)),
    spell.why ? h("small.why", {}, spell.why.join("; ")) : [h("small.cost", {}, spell.cost), h("span.left", {}, spell.left)]);
  return [
    h("details.spells", { open: !monster }, h("summary", {}, "Time left for resurrection"), h("ul", {}, spells.map(row))),
    rites.funeralHeld && h("p.due", {}, "The funeral has been held."),
  ];
}

/** @param {Card} card */
function hitForm({ name }) {
  return h("form.hit", { "data-name": name },
    h("input", { name: "amount", placeholder: "7 or 2d6", "aria-label": `Amount for ${name}`, autocomplete: "off", required: true }),
    h("button.harm", { value: "damage" }, "Damage"),
    h("button.harm", { value: "damage crit", "aria-label": "Critical damage" }, "Crit"),
    h("button.help", { value: "heal" }, "Heal"));
}

/** The commands that are most often wanted. @param {Card} card @param {boolean} master */
function actions(card, master) {
  const { name, status, rites } = card;
  const dead = status === "dead", ownDice = card.ownDice !== "none";
  const mine = (master || !!card.owner) && !card.monster;
  const rite = dead && mine && !card.hidden;
  return [
    master && card.hidden && button("do", "Reveal", { verb: "reveal", name }, { class: "secret" }),
    master && status === "dying" && button("ask", "First aid", { verb: "aid", name }),
    master && rite && !rites.funeralHeld && button("ask", "Funeral", { verb: "funeral", name, value: card.funeralPrice }),
    master && rite && rites.funeralHeld && button("ask", "New character", { verb: "new", options: { after: name, owner: card.owner ?? "" } }),
    rite && button("ask", "Epitaph", { verb: "epitaph", name }),
    mine && !dead && !card.hidden && button("do", "Own dice", { verb: "dice", name, value: ownDice ? "none" : "saves" },
      { "aria-pressed": String(ownDice), title: "Roll saves with real dice" }),
    master && mine && !dead && !card.hidden && button("do", "Secret saves", { verb: "secret", name, value: card.secret ? "off" : "on" },
      { "aria-pressed": String(!!card.secret), title: "Keep saves from the players" }),
  ];
}
