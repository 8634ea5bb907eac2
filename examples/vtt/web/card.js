// A creature's card.

import { button, h, sentence, title } from "./dom.js";
import { plays, promptView } from "./prompt.js";
/** @import {Card, Spell, Table, Tally} from "./types.js" */

const maxPips = 10;

/** @param {Card} card @param {Table} table */
export function cardView(card, table) {
  const { master, scene } = table;
  const dead = card.status === "dead";
  const facts = [card.creature.monster && "Monster", card.level && `Level ${card.level}`, !dead && `Speed ${card.speed} ft`];
  return h("article.card", { "data-key": card.name, "data-status": card.status, "aria-label": card.name,
    "aria-current": card.name === scene.turn && "true", tabindex: -1 },
    h("header", {},
      h("div", {}, h("h2", {}, card.name), h("p.facts", {}, facts.filter(Boolean).join(" · "))),
      master && card.hidden && h("span.pill.secret", {}, "Secret"),
      h("span.pill.status", {}, title(card.status)),
      button("ask", "···", { verb: "show", name: card.name }, { class: "more", title: "More commands", "aria-label": `More commands for ${card.name}` })),
    promptView(card, table),
    dead ? countdown(card, master) : living(card, master),
    h("ul.notes", {}, card.notes?.filter((note) => note !== `level ${card.level}`).map((note) => h("li", {}, sentence(note)))),
    h("footer", {}, master && !dead && hitForm(card), h("div.actions", {}, actions(card, table))));
}

/** @param {Card} card @param {boolean} master */
function living(card, master) {
  const { hp, tempHP } = card.creature, { injuries, due, effects, features = [], modifiers = [] } = card.text;
  const conditions = card.effects?.flatMap((e) => e.condition ?? []), unknown = card.hidden && !master;
  // A feature's text is its name and span, then its description.
  const boons = [...features.map((text, i) => text.replace(`: ${card.features?.[i].description}`, "")), ...modifiers];
  /** @param {string} kind @param {string[]} texts */
  const chips = (kind, texts = []) => [...new Set(texts)].map((text) => h(`li.${kind}`, {}, title(text)));
  return [
    h("div.vitals", {},
      h("div.hp", {},
        h("p", {}, h("b", {}, String(hp)), ` / ${card.maxHP} hit points`, !!tempHP && h("span.temp", {}, ` +${tempHP} temp`)),
        h("progress", { value: hp, max: card.maxHP || 1, "aria-hidden": "true" })),
      !unknown && survival(card.survival)),
    h("ul.tallies", {}, card.tallies.filter((t) => t.count > 0 || !card.creature.monster).map(tally)),
    unknown && h("p.facts", {}, "Its saves are secret. This is how it fell."),
    h("ul.chips", {}, chips("injury", injuries), chips("condition", conditions), chips("boon", boons)),
    due && !card.prompt && h("p.due", {}, sentence(due)),
    foldedList("Features", card.features?.map(({ name, description }) => [title(name), description].filter(Boolean).join(": "))),
    foldedList("Effects", effects),
  ];
}

/** @param {string} heading @param {string[] | undefined} lines */
const foldedList = (heading, lines) => lines && h("details.effects", { "data-key": heading },
  h("summary", {}, `${heading} (${lines.length})`), h("ul", {}, lines.map((text) => h("li", {}, sentence(text)))));

/** Rounding never makes a doubtful fate look certain. @param {number?} chance */
function survival(chance) {
  const exact = Math.round((chance ?? 0) * 1e11) / 1e9;
  const text = chance === null ? "?" : exact > 0 && exact < 1 ? "<1%" : exact > 99 && exact < 100 ? ">99%" : `${Math.round(exact)}%`;
  const circle = { cx: 20, cy: 20, r: 18, pathLength: 100 };
  return h("p.survival", { title: "The chance of surviving if no help comes" },
    h("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" },
      h("circle.track", circle), h("circle.share", { ...circle, "stroke-dasharray": `${exact} 100` })),
    h("b", {}, text), " ", h("small", {}, "survival"));
}

/** @param {Tally} tally */
function tally({ name, label, count, limit = 0 }) {
  const pips = Array.from({ length: limit <= maxPips ? limit : 0 }, (_, i) => h(i < count ? "i.on" : "i"));
  return h("li", { "data-key": name }, `${sentence(label)} `, h("b", {}, limit ? `${count}/${limit}` : String(count)),
    h("span", { "aria-hidden": "true" }, pips));
}

/** @param {Card} card @param {boolean} master */
function countdown(card, master) {
  const { name, revival = [], text, creature } = card, loss = revivalLoss(card);
  /** @param {Spell} spell @param {number} i */
  const row = ({ spell, faults }, i) => h(faults ? "li.lapsed" : "li", { "data-key": spell },
    master && !faults ? button("ask", title(spell), { verb: "revive", name, value: spell }, { class: "link" })
      : h("span.name", {}, title(spell)),
    faults ? h("small.why", {}, faults.map((f) => f.text).join("; "))
      : [h("small.cost", {}, text.revival?.[i].cost), h("span.left", {}, text.revival?.[i].left)]);
  return [
    h("details.spells", { open: !creature.monster }, h("summary", {}, "Time left for resurrection"), h("ul", {}, revival.map(row))),
    loss && h("p.due", {}, loss),
  ];
}

/** What coming back would cost the dead, if anything. @param {Card} card */
export function revivalLoss({ name, revival = [] }) {
  const lost = revival.find((spell) => spell.xpLost)?.xpLost;
  return lost ? `If revived, ${name} loses all ${lost} unspent XP to lost knowledge.` : "";
}

/** @param {Card} card */
function hitForm({ name }) {
  return h("form.hit", { "data-name": name },
    h("input", { name: "amount", placeholder: "7 or 2d6", "aria-label": `Amount for ${name}`, autocomplete: "off", required: true }),
    h("button.harm", { value: "damage" }, "Damage"),
    h("button.harm", { value: "damage crit", "aria-label": "Critical damage" }, "Crit"),
    h("button.help", { value: "heal" }, "Heal"));
}

/** The commands that are most often wanted. @param {Card} card @param {Table} table */
function actions(card, table) {
  const { name, status, secret, hidden, next = [] } = card, { master } = table;
  const ownDice = card.ownDice !== "none";
  const mine = plays(card, table) && !card.creature.monster, rolls = mine && (status !== "dead" || hidden);
  const will = mine && !card.affairs?.rites?.willRead && !next.some(({ command }) => command.verb === "will");
  return [
    master && hidden && button("do", "Reveal", { verb: "reveal", name }, { class: "secret" }),
    master && status === "dying" && button("ask", "First aid", { verb: "aid", name }),
    ...next.map(({ label, command }) => button("ask", sentence(label), command, { "data-key": label })),
    will && button("ask", "Will", { verb: "will", name }),
    master && status !== "dead" && button("ask", "Feature", { verb: "feature", name }),
    rolls && button("do", "Own dice", { verb: "dice", name, value: ownDice ? "none" : "saves" },
      { "aria-pressed": String(ownDice), title: secret ? "The game master rolls its saves with real dice" : "Roll saves with real dice" }),
    rolls && master && button("do", "Secret saves", { verb: "secret", name, value: secret ? "off" : "on" },
      { "aria-pressed": String(!!secret), title: "Keep saves from the players" }),
  ];
}
