// The links that the game master hands out.

import { fetchLinks } from "./api.js";
import { open } from "./dialog.js";
import { complain } from "./dock.js";
import { h } from "./dom.js";

/** @param {string} who @param {string} key */
function linkView(who, key) {
  const input = /** @type {HTMLInputElement} */ (h("input", { readonly: true, value: new URL(`#${key}`, location.href).href }));
  input.addEventListener("focus", () => input.select());
  return h("label.field.wide", {}, h("span", {}, who), input);
}

export async function openLinks() {
  const links = await fetchLinks();
  if (links.error) return complain(links);
  open("Players’ links", h("div.body", {},
    h("p.summary", {}, "A player’s own link acts only for their creatures, and shows only their purses and wills. Each name under “Played by” has one."),
    h("div.fields", {}, Object.entries(links.own).map(([player, key]) => linkView(player, key))),
    h("p.summary", {}, "The shared link does the same for every player at once."),
    linkView("Shared", links.shared)));
}
