// A verb's form, made from the table's own description of it, and read back.

import { h, title } from "./dom.js";
/** @import {Command, Param, Table, Verb} from "./types.js" */

/** @type {Record<string, string>} */
const labels = {
  max: "Max HP", hp: "Hit points now", con: "Con modifier", init: "Initiative", dice: "Own dice",
  owner: "Played by", xp: "XP", dc: "DC", mod: "Modifier", adv: "Advantage", dis: "Disadvantage", crit: "Critical",
  close: "Within 5 feet", by: "Paid by",
};

/** @param {string} name */
const label = (name) => labels[name] ?? title(name);

/**
 * @param {string} type @param {string} name @param {string} value @param {boolean | undefined} checked
 * @param {string} text @param {string} [note]
 */
export const tick = (type, name, value, checked, text, note) =>
  h("label.tick", {}, h("input", { type, name, value, checked }), h("span", {}, text, note && h("small", {}, note)));

/**
 * @param {Verb} verb
 * @param {Command} given what the form starts with
 * @param {Table} table
 */
export function fields(verb, given, table) {
  const names = table.cards.map((card) => card.name);
  /** @param {string} name @param {Param} param @param {string | undefined} value */
  const field = (name, { kind, required, description, example, choices = [], ...param }, value) => {
    if (kind === "names") {
      return h("fieldset", {}, h("legend", {}, "With (tick no one for every living character)"),
        names.filter((n) => n !== given.name).map((n) => tick("checkbox", "with", n, false, n)));
    }
    const list = kind === "name" ? names : choices;
    return h("label.field", { title: description }, h("span", {}, label(param.name), required && h("small", { "aria-hidden": "true" }, " required")),
      kind === "choice" || kind === "creature"
        ? h("select", { name, required }, ["", ...choices].map((c) => h("option", { value: c, selected: c === value }, kind === "choice" ? title(c) : c)))
        : [h("input", { name, value, required, placeholder: example, list: `list-${name}`, autocomplete: "off", type: kind === "number" ? "number" : "text" }),
          h("datalist", { id: `list-${name}` }, list.map((value) => h("option", { value })))]);
  };
  /** @param {boolean} advanced */
  const options = (advanced) => (verb.options ?? []).filter((p) => !p.hostOnly && !!p.advanced === advanced)
    .map((p) => field(`option:${p.name}`, p, given.options?.[p.name]));
  return h("div.fields", {},
    verb.creature === "new" ? field("name", { name: "name", kind: "text", required: true }, "")
      : verb.creature && field("name", { name: "creature", kind: "creature", required: verb.creature === "required", choices: names }, given.name),
    verb.value && field("value", verb.value, given.value),
    options(false),
    h("div.flags", {}, verb.flags?.map((f) => tick("checkbox", "flag", f, given.flags?.includes(f), label(f)))),
    verb.creature === "new" && h("details", {}, h("summary", {}, "Abilities, body and wealth"), h("div.fields", {}, options(true))));
}

/** @param {FormData} data @returns {Command} */
export function readFields(data) {
  /** @param {string} name */
  const all = (name) => data.getAll(name).map(String);
  const options = [...data].filter(([name, value]) => name.startsWith("option:") && String(value).trim());
  return {
    name: all("name")[0], value: all("value")[0], flags: all("flag"), with: all("with"),
    options: Object.fromEntries(options.map(([name, value]) => [name.slice("option:".length), String(value)])),
  };
}
