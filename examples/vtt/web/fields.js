// A verb's fields, made from the table's own description of it, and read back.

import { h, title } from "./dom.js";
/** @import {Command, Param, Table, Verb} from "./types.js" */

/** @type {Record<string, string>} */
const labels = {
  max: "Max HP", hp: "Hit points now", con: "Con modifier", init: "Initiative", dice: "Own dice",
  owner: "Played by", xp: "XP", dc: "DC", mod: "Modifier", adv: "Advantage", dis: "Disadvantage", crit: "Critical",
  close: "Within 5 feet", type: "Damage type", by: "Paid by",
};

/** @param {string} name */
export const label = (name) => labels[name] ?? title(name);

/**
 * A checkbox or radio button.
 * @param {import("./dom.js").Attributes} attributes @param {string} text @param {string} [note]
 */
export const tick = (attributes, text, note) =>
  h("label.tick", {}, h("input", { type: "checkbox", ...attributes }), h("span", {}, text, note && h("small", {}, note)));

/**
 * @param {Verb} verb
 * @param {Command} given what the form starts with
 * @param {Table} table
 */
export function fields(verb, given, table) {
  const names = table.cards.map((card) => card.name), heirs = table.cards.flatMap((card) => card.heirs ?? []);
  const absentHeirs = table.cards.find((card) => card.name === given.options?.after)?.heirs?.filter((n) => !names.includes(n)) ?? [];
  const party = table.cards.filter((card) => !card.creature.monster && card.status !== "dead").map((card) => card.name);
  const present = table.cards.find((card) => card.name === given.name)?.prefill?.[verb.name] ?? {};

  /** @param {string} name @param {Param} param @param {string | undefined} value */
  const field = (name, param, value) => param.kind === "names"
    ? nameList("With", party.filter((n) => n !== given.name), party)
    : input(name, param, value ?? present[param.name], param.kind === "name" ? [...new Set([...names, ...heirs])] : param.choices, param.name in present);
  /** @param {boolean} advanced */
  const options = (advanced) => (verb.options ?? [])
    .filter((p) => !p.hostOnly && !!p.advanced === advanced && !(p.kind === "names" && verb.several))
    .map((p) => field(`option:${p.name}`, p, given.options?.[p.name]));
  const creature = () => {
    if (verb.creature === "new") return input("name", { name: "name", kind: "text", required: true }, given.name, absentHeirs);
    if (verb.several) return nameList("Who", names, given.name ? [given.name] : verb.creature === "optional" ? party : []);
    return input("name", { name: "creature", kind: "creature", required: verb.creature === "required" }, given.name, names);
  };

  const features = table.verbs.find((v) => v.name === "feature")?.value;
  const isFeature = (/** @type {string} */ flag) => verb.creature === "new" && !!features?.choices?.includes(flag);
  const groups = verb.exclusive ?? [];
  const loose = (verb.flags ?? []).filter((flag) => !groups.flat().includes(flag));
  /** @param {string} flag @param {string} [note] */
  const box = (flag, note) => tick({ name: "flag", value: flag, checked: given.flags?.includes(flag) }, label(flag), note);
  const rare = options(true);
  return h("div.fields", {},
    absentHeirs.length > 0 && h("p.due", {}, `To inherit, take a name from the will: ${absentHeirs.join(", ")}.`),
    verb.creature && creature(),
    verb.value && field("value", verb.value, given.value),
    options(false),
    groups.map((group) => radios(group, group.some((flag) => verb.oneOf?.includes(flag)), given.flags)),
    h("div.flags", {}, loose.filter((flag) => !isFeature(flag)).map((flag) => box(flag))),
    loose.some(isFeature) && h("details", {}, h("summary", {}, "Features"),
      h("div.described", {}, loose.filter(isFeature).map((flag) => box(flag, features?.descriptions?.[flag])))),
    rare.length > 0 && h("details", {}, h("summary", {}, verb.creature === "new" ? "Abilities, body and wealth" : "More"), h("div.fields", {}, rare)));
}

/**
 * @param {string} name @param {Param} param @param {string | undefined} value @param {string[]} choices
 * @param {boolean} [clearable] leaving it empty erases what the table has
 */
function input(name, { kind, required, description, descriptions, example, ...param }, value, choices = [], clearable) {
  const caption = h("span", {}, label(param.name), required && h("small", { "aria-hidden": "true" }, " required"));
  if (kind !== "choice" && kind !== "creature") {
    return h(param.name === "words" ? "label.field.wide" : "label.field", { title: description }, caption,
      h("input", { name, value, required, placeholder: example, list: `list-${name}`, autocomplete: "off", "data-clearable": clearable }),
      h("datalist", { id: `list-${name}` }, choices.map((choice) => h("option", { value: choice }))));
  }
  const select = /** @type {HTMLSelectElement} */ (h("select", { name, required },
    ["", ...choices].map((c) => h("option", { value: c, selected: c === value }, kind === "choice" ? title(c) : c))));
  if (!descriptions) return h("label.field", { title: description }, caption, select);
  const note = h("p.facts", {}, descriptions[select.value]);
  select.addEventListener("change", () => note.replaceChildren(descriptions[select.value] ?? ""));
  return h("label.field.wide", { title: description }, caption, select, note);
}

/** A list in which exactly those who are ticked count, so it insists on one. @param {string} legend @param {string[]} names @param {string[]} ticked */
function nameList(legend, names, ticked) {
  const list = h("fieldset", {}, h("legend", {}, legend), names.map((name) => tick({ name: "with", value: name, checked: ticked.includes(name) }, name)));
  const check = () => list.querySelector("input")?.setCustomValidity(list.querySelector(":checked") ? "" : "Tick at least one.");
  list.addEventListener("change", check);
  check();
  return list;
}

/** Flags that exclude each other. @param {string[]} group @param {boolean} required @param {string[]} given */
function radios(group, required, given = []) {
  if (group.includes("on")) [required, given] = [true, given.includes("off") ? given : ["on"]]; // neither would mean on
  const radio = { type: "radio", name: `flag:${group[0]}`, required };
  return h("fieldset", { "aria-label": group.map(label).join(" or ") },
    group.map((flag) => tick({ ...radio, value: flag, checked: given.includes(flag) }, label(flag))),
    !required && tick({ ...radio, value: "", checked: !group.some((flag) => given.includes(flag)) }, "Neither"));
}

/** @param {Verb} verb @param {HTMLFormElement} form @returns {Command} */
export function readFields(verb, form) {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  /** @param {string} kind */
  const all = (kind) => entries.filter(([name]) => name.split(":")[0] === kind);
  /** @param {string} kind */
  const values = (kind) => all(kind).map(([, value]) => value).filter(Boolean);
  const clearable = [...form.querySelectorAll("[data-clearable]")].map((field) => field.getAttribute("name"));
  const options = all("option").filter(([name, value]) => value.trim() || clearable.includes(name));
  // A blank value is none, so an erased one goes as the option of its name.
  if (verb.value && clearable.includes("value") && !values("value")[0]?.trim()) options.push([`option:${verb.value.name}`, ""]);
  const others = values("with");
  return {
    verb: verb.name, name: verb.several ? others.shift() : values("name")[0], value: values("value")[0], flags: values("flag"),
    with: others.length ? others : undefined,
    options: Object.fromEntries(options.map(([name, value]) => [name.slice("option:".length), value])),
  };
}
