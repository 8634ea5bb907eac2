// The form that changes the rules: by their names, or from a file of house rules.

import { openForm } from "./dialog.js";
import { h, patch } from "./dom.js";
import { tick } from "./fields.js";
/** @import {RuleName, Table} from "./types.js" */

const kinds = [
  { kind: "edition", legend: "Edition", type: "radio" },
  { kind: "way", legend: "Way of dying", type: "radio" },
  { kind: "add-on", legend: "Add-ons", type: "checkbox" },
  { kind: "reading", legend: "Other readings of the rules", type: "checkbox" },
];

/** Each name that the picked ones bring with them, and which brings it. @param {Set<string>} picked @param {RuleName[]} all */
function includedBy(picked, all) {
  const by = new Map([...picked].map((name) => [name, ""]));
  for (const [name, source] of by) { // the loop reaches those that it adds
    for (const part of all.find((n) => n.name === name)?.includes ?? []) by.set(part, source || name);
  }
  return by;
}

/** Why a name cannot go with those in play, if it cannot. @param {RuleName} name @param {RuleName[]} inPlay */
function obstacle({ name, needs = [], excludes = [] }, inPlay) {
  const missing = needs.find((needed) => !inPlay.some((n) => n.name === needed));
  const clash = inPlay.find((n) => excludes.includes(n.name) || n.excludes?.includes(name));
  return missing ? `needs ${missing}` : clash && `not with ${clash.name}`;
}

/** @param {Table} table */
export function openRules(table) {
  const { ruleNames } = table, opened = table.scene.rulesID, picked = new Set(table.chosen);
  const names = h("div.fields.rules"), caution = h("div.warnings", { role: "alert" });
  const file = /** @type {HTMLInputElement} */ (h("input", { type: "file", accept: ".json,application/json" }));

  const drawNames = () => {
    const inPlay = includedBy(picked, ruleNames), others = ruleNames.filter((n) => inPlay.has(n.name));
    patch(names, kinds.map(({ kind, legend, type }) => h("fieldset.described", { "data-key": kind }, h("legend", {}, legend),
      ruleNames.filter((n) => n.kind === kind).map((n) => {
        const by = inPlay.get(n.name), why = by ? `included in ${by}` : type === "checkbox" && obstacle(n, others);
        const note = n.description + (n.includes && kind === "way" ? ` Includes ${n.includes.join(", ")}.` : "");
        // What is picked stays free to be unticked, even if it no longer fits.
        return tick({ type, name: kind, value: n.name, disabled: !!by || !!why && !picked.has(n.name) }, why ? `${n.name} (${why})` : n.name, note);
      }))));
    for (const box of names.querySelectorAll("input")) box.checked = inPlay.has(box.value);
  };
  names.addEventListener("change", ({ target }) => {
    const { type, name: kind, value, checked } = /** @type {HTMLInputElement} */ (target);
    for (const n of ruleNames) if (type === "radio" && n.kind === kind) picked.delete(n.name);
    if (checked) picked.add(value);
    else picked.delete(value);
    drawNames();
  });
  const back = h("button", { type: "button", hidden: true }, "Choose by name instead");
  const showSource = () => {
    back.toggleAttribute("hidden", !file.value);
    names.toggleAttribute("hidden", !!file.value);
  };
  const forgetFile = () => {
    file.value = "";
    file.focus();
    file.dispatchEvent(new Event("input", { bubbles: true }));
  };
  file.addEventListener("input", showSource);
  file.addEventListener("click", forgetFile); // or a browser would not notice the same file, corrected and chosen again
  back.addEventListener("click", forgetFile);
  drawNames();

  openForm({
    heading: "Rules",
    body: [caution, h("label.field", {}, h("span", {}, "Load house rules from a JSON file, or choose by name below"), file), back, names],
    buttons: h("div.actions", {}, h("button.primary", {}, "Confirm")),
    read: () => [{ verb: "rules", options: { was: table.scene.rulesID }, house: file.files?.[0], value: [...picked].join("+") }],
    follow: (latest) => {
      const { rules, rulesID, house } = (table = latest).scene;
      const warning = rulesID !== opened ? `Since you opened this form, the rules have been changed to “${rules}”.`
        : house && `The house rules “${rules}” are in play, and the names below are only their base. Confirming replaces all that they change.`;
      // The key makes each new change ask afresh.
      patch(caution, [warning && h("div", { "data-key": rulesID }, h("p", {}, warning), tick({ name: "replace", required: true }, `Replace “${rules}”`))]);
    },
  }, table);
}
