// The rule-set picker.

import { h } from "./dom.js";
import { tick } from "./fields.js";
/** @import {Command, Table} from "./types.js" */

const kinds = [
  { kind: "edition", legend: "Edition", type: "radio" },
  { kind: "way", legend: "Way of dying", type: "radio" },
  { kind: "add-on", legend: "Add-ons", type: "checkbox" },
  { kind: "reading", legend: "Other readings of the rules", type: "checkbox" },
];

/** @param {Table} table */
export function picker({ ruleNames, chosen }) {
  return h("div.fields.rules", {}, kinds.map(({ kind, legend, type }) => {
    const names = ruleNames.filter((n) => n.kind === kind);
    return h("fieldset", {}, h("legend", {}, legend), names.map((n) => tick(type, kind, n.name, chosen.includes(n.name), n.name, n.description)));
  }));
}

/** @param {FormData} data @returns {Command} */
export const readPicker = (data) => ({ value: kinds.flatMap(({ kind }) => data.getAll(kind)).join("+") });
