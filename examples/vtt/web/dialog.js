// The dialog, which puts every command within reach. Live updates leave it alone.

import { send } from "./api.js";
import { $, h, sentence, title } from "./dom.js";
import { fields, readFields } from "./fields.js";
import { lineView } from "./panels.js";
import { picker, readPicker } from "./rules.js";
/** @import {Command, Reply, Table} from "./types.js" */

const dialog = /** @type {HTMLDialogElement} */ ($("dialog"));

/** @param {string} heading @param {Element[]} content */
function open(heading, ...content) {
  const close = h("button.close", { type: "button", "aria-label": "Close" }, "×");
  close.addEventListener("click", () => dialog.close());
  dialog.replaceChildren(h("header", {}, h("h2", { id: "dialog-title" }, heading), close), ...content);
  dialog.showModal();
}

/** @param {Reply} reply */
function replyView({ error, lines }) {
  if (error) return [h("p.error", {}, sentence(error))];
  return lines?.length ? lines.map(lineView) : [h("p", {}, "Nothing happens.")];
}

/** Shows the answer to a question. @param {Reply} reply */
export const tell = (reply) => open("The table says", h("div.reply", {}, replyView(reply)));

/** Opens a command's form. @param {Command} given @param {Table} table */
export function ask(given, table) {
  const verbs = table.verbs.filter((v) => !given.name || v.creature === "required" || v.creature === "optional");
  const groups = [...new Set(verbs.map((v) => v.group))];
  const select = /** @type {HTMLSelectElement} */ (h("select", {}, groups.map((group) => h("optgroup", { label: title(group) },
    verbs.filter((v) => v.group === group).map((v) => h("option", { value: v.name, selected: v.name === given.verb }, title(v.name)))))));
  const form = /** @type {HTMLFormElement} */ (h("form"));
  const output = h("div.reply", { role: "status" });

  /** @param {Command} start */
  const fill = (start) => {
    const verb = verbs.find((v) => v.name === select.value) ?? verbs[0];
    form.replaceChildren(h("p.summary", {}, verb.summary), verb.name === "rules" ? picker(table) : fields(verb, start, table),
      h("footer", {}, output, h("div.actions", {},
        h("button.primary", {}, verb.query ? "Ask" : "Confirm"), !verb.query && h("button", { value: "preview" }, "Preview"))));
    output.replaceChildren();
  };
  select.onchange = () => fill({ name: given.name });
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const read = select.value === "rules" ? readPicker : readFields;
    const preview = event.submitter?.getAttribute("value") === "preview";
    const reply = await send({ ...read(new FormData(form)), verb: select.value, preview });
    form.ariaBusy = null;
    if (reply.changed && form.isConnected) return dialog.close();
    output.replaceChildren(...(preview && !reply.error ? [h("p.empty", {}, "Preview only; nothing has changed.")] : []), ...replyView(reply));
  };
  fill(given);
  open(given.name ?? "Give a command", h("label.field.verb", {}, h("span", {}, "Command"), select), form);
  const browsing = verbs.find((v) => v.name === given.verb)?.query;
  const first = form.querySelector("input:invalid, select:invalid") ?? form.querySelector("input, button");
  (browsing ? select : /** @type {HTMLElement} */ (first)).focus();
}
