// The form that puts every command within reach.

import { revivalLoss } from "./card.js";
import { openForm } from "./dialog.js";
import { h, patch, title } from "./dom.js";
import { fields, label, readFields } from "./fields.js";
import { openRules } from "./rules.js";
/** @import {Command, Table} from "./types.js" */

/** What a command would do that its giver may not expect. @param {Command} command @param {Table} table */
export function warnings(command, { verbs, cards }) {
  const reveals = command.verb === "secret" ? command.value === "off"
    : command.verb !== "reveal" && verbs.find((v) => v.name === command.verb)?.reveals;
  return cards.filter(({ name }) => name === command.name || command.with?.includes(name)).flatMap((card) => [
    reveals && card.hidden ? `This reveals the secret saves of ${card.name} to the players.` : "",
    command.verb === "revive" ? revivalLoss(card) : "",
  ]).filter(Boolean);
}

/** Opens a command's form. @param {Command} given @param {Table} table */
export function openCommand(given, table) {
  const verbs = table.verbs.filter((v) => !given.name || v.creature === "required" || v.creature === "optional" || v.name === given.verb);
  const groups = [...new Set(verbs.map((v) => v.group))];
  const chosen = () => verbs.find((v) => v.name === select.value) ?? verbs[0];
  const browsing = verbs.find((v) => v.name === given.verb)?.query;
  const select = /** @type {HTMLSelectElement} */ (h("select", { autofocus: browsing }, groups.map((group) => h("optgroup", { label: title(group) },
    verbs.filter((v) => v.group === group).map((v) => h("option", { value: v.name, selected: v.name === given.verb }, label(v.name)))))));
  const inputs = h("div"), cautions = h("div.warnings", { role: "alert" }), buttons = h("div.actions");
  const read = () => readFields(chosen(), /** @type {HTMLFormElement} */ (select.form));
  const warn = () => patch(cautions, warnings(read(), table).map((text) => h("p", {}, text)));

  /** @param {Command} start */
  const fill = (start) => {
    const verb = chosen();
    patch(buttons, [h("button.primary", {}, verb.query ? "Ask" : "Confirm"), !verb.query && h("button", { value: "preview" }, "Preview")]);
    inputs.replaceChildren(h("p.summary", {}, verb.summary), fields(verb, start, table));
  };
  select.addEventListener("change", () => {
    if (select.value === "rules") return openRules(table);
    fill({ name: given.name });
    warn();
  });
  inputs.addEventListener("change", ({ target }) => {
    // Another creature has another will, or epitaph, to start from.
    if (target instanceof HTMLSelectElement && target.name === "name" && table.cards.some((card) => card.prefill?.[select.value])) {
      fill({ name: target.value });
      /** @type {HTMLElement} */ (inputs.querySelector("[name=name]")).focus();
    }
    warn();
  });
  inputs.addEventListener("input", ({ target }) => {
    // Unless someone else is named, a character is played under its own name, and so has a link to itself.
    if (target instanceof HTMLInputElement && target.name === "name" && select.value === "add" && given.options?.dice) {
      inputs.querySelector("[name='option:owner']")?.setAttribute("value", target.value);
    }
  });
  fill(given);
  openForm({
    heading: given.name ?? "Give a command",
    body: [h("label.field", {}, h("span", {}, "Command"), select), cautions, inputs],
    buttons,
    read: () => [read()],
    follow: (latest) => {
      table = latest;
      warn();
    },
  }, table);
}
