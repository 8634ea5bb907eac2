// The form that starts a fight, with everyone's initiative.

import { openForm } from "./dialog.js";
import { h } from "./dom.js";
/** @import {Table} from "./types.js" */

/** @param {Table} table */
export function openFight(table) {
  const inputs = new Map(table.cards.filter((card) => card.status !== "dead").map(({ name }) =>
    [name, /** @type {HTMLInputElement} */ (h("input", { name, required: true, autocomplete: "off" }))]));
  openForm({
    heading: "Start a fight",
    body: [
      h("p.summary", {}, "Enter each initiative as a number, or as dice such as 1d20+2. Or roll for everyone, and then correct any."),
      h("div.fields", {}, [...inputs].map(([name, input]) => h("label.field", {}, h("span", {}, name), input))),
    ],
    buttons: h("div.actions", {}, h("button.primary", {}, "Start"), h("button", { value: "stay", formnovalidate: true }, "Roll for everyone")),
    read: (form, button) => {
      if (button === "stay") {
        form.reset(); // a field that has not been typed in follows its default
        return [{ verb: "initiative" }];
      }
      const changed = [...inputs].filter(([, input]) => input.value !== input.defaultValue);
      return [...changed.map(([name, { value }]) => ({ verb: "initiative", name, value })), { verb: "next" }];
    },
    follow: ({ cards }) => {
      for (const { name, initiative } of cards) inputs.get(name)?.setAttribute("value", String(initiative));
    },
  }, table);
}
