// The dialog: its frame, the sending of its form, and where the focus goes afterwards.

import { send } from "./api.js";
import { complain } from "./dock.js";
import { $, h, lineView, refusalText } from "./dom.js";
/** @import {Command, Reply, Table} from "./types.js" */

/**
 * @typedef {object} Form
 * @property {string} heading
 * @property {Element[]} body
 * @property {Element} buttons those with the value "stay" or "preview" leave the dialog open
 * @property {(form: HTMLFormElement, button: string) => Command[]} read the commands to give, in order
 * @property {(table: Table) => void} follow called now, and whenever the table changes
 */

const dialog = /** @type {HTMLDialogElement} */ ($("dialog"));

/** @type {((table: Table) => void) | undefined} */
let follower;
/** The refusal that the dialog shows. @type {Reply | undefined} */
let refusal;
/** What had the focus, then what to fall back on if that has left the page. @type {(Element | null | undefined)[]} */
let openers = [];

dialog.addEventListener("close", () => {
  if (dialog.open) return; // it has been opened again since
  if (refusal) complain(refusal);
  follower = refusal = undefined;
  if (document.activeElement !== document.body && !dialog.contains(document.activeElement)) return;
  /** @type {HTMLElement} */ (openers.find((opener) => opener?.isConnected)).focus({ preventScroll: true });
});

/** @param {string} heading @param {Element} content */
export function open(heading, content) {
  const focused = document.activeElement;
  if (!dialog.open) openers = [focused?.closest("button, input"), focused?.closest("[tabindex]"), $("main")];
  follower = refusal = undefined;
  const close = h("button.close", { type: "button", "aria-label": "Close" }, "×");
  close.addEventListener("click", () => dialog.close());
  dialog.replaceChildren(h("header", {}, h("h2", { id: "dialog-title" }, heading), close), content);
  dialog.showModal();
}

/** Lets an open form know that the table has changed. @param {Table} table */
export const updateDialog = (table) => follower?.(table);

/** @param {Reply} reply */
function replyView({ error, lines }) {
  if (error) return [h("p.error", {}, refusalText(error))];
  return lines?.length ? lines.map(lineView) : [h("p", {}, "Nothing happens.")];
}

/** Shows the answer to a question, unless that would replace a form that has been opened since. @param {Reply} reply */
export function tell(reply) {
  if (!dialog.open) open("The table says", h("div.body.reply", { tabindex: 0 }, replyView(reply)));
}

/** @param {Form} parts @param {Table} table */
export function openForm({ heading, body, buttons, read, follow }, table) {
  const output = h("div.reply", { role: "status" });
  const form = /** @type {HTMLFormElement} */ (h("form", {}, h("div.body", {}, body), output,
    h("footer", {}, buttons, h("p.wait", {}, "Waiting for the table…"))));
  let edits = 0;
  const forget = () => {
    output.replaceChildren();
    refusal = undefined;
  };
  form.addEventListener("input", () => {
    edits++;
    forget();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    const button = event.submitter?.getAttribute("value") ?? "", editsThen = edits;
    const commands = read(form, button);
    form.ariaBusy = "true";
    forget();
    /** @type {Reply} */
    let reply = {};
    for (const command of commands) if (!reply.error) reply = await send({ ...command, preview: button === "preview" });
    form.ariaBusy = null;
    if (!form.isConnected || !dialog.open) return complain(reply);
    if (reply.changed) return button === "stay" || dialog.close();
    if (reply.error) refusal = reply;
    if (reply.error || edits === editsThen) output.replaceChildren(...replyView(reply));
  });
  open(heading, form);
  follower = (latest) => {
    if (!refusal || refusal.unanswered) forget(); // a preview was of the table as it stood
    follow(latest);
  };
  follow(table);
  /** @type {HTMLElement} */ (form.querySelector("[autofocus]") ?? form.querySelector("input:invalid, select:invalid") ??
    form.querySelector(".fields :is(input, select)") ?? form.querySelector("button")).focus();
}
