// A roll of real dice, or a choice, that a creature is waiting for.

import { button, h, sentence, title } from "./dom.js";
/** @import {Card, Table} from "./types.js" */

/** Whether this tab acts for a creature. @param {Card} card @param {Table} table */
export const plays = ({ owner }, { master, player }) => master || !!owner && (!player || player === owner);

/** A secret save is the game master's to roll, or its player would know the result. @param {Card} card @param {Table} table */
export const mayAnswer = (card, table) => !!card.prompt && (card.secret && !card.prompt.choice ? table.master : plays(card, table));

/** @param {Card} card @param {Table} table */
export function promptView(card, table) {
  const { name, owner, prompt, secret } = card;
  if (!prompt) return null;
  const options = { id: String(prompt.id) }, heading = h("h3", {}, title(prompt.purpose));
  if (!mayAnswer(card, table)) {
    return h("div.pending", {}, heading, h("p", {}, `Waiting for ${owner && (!secret || prompt.choice) ? owner : "the game master"}.`));
  }
  const cancel = table.master && button("do", "Cancel", { verb: "cancel", name, options }, { title: "Take back what called for it" });
  if (prompt.choice) {
    /** @param {"yes" | "no"} value */
    const answer = (value) => button("do", title(value), { verb: "choose", name, value, options },
      { "data-key": value, class: !!prompt.yes === (value === "yes") && "primary" });
    const about = card.features?.find((feature) => feature.name === prompt.purpose)?.description;
    return h("div.prompt", { "data-key": `prompt ${prompt.id}`, role: "group", "aria-label": `Choice for ${name}` },
      h("h3", {}, sentence(card.text.prompt ?? "")), about && h("p", {}, about), h("div.actions", {}, answer("yes"), answer("no"), cancel));
  }
  const what = `${prompt.reroll ? "Reroll" : "Roll"} ${prompt.notation}${prompt.dc ? ` against DC ${prompt.dc}` : ""}`;
  return h("form.prompt", { "data-key": `prompt ${prompt.id}`, "data-name": name, "data-id": prompt.id, "aria-label": `Roll for ${name}` },
    heading, h("p", {}, `${what}${secret ? " where the players cannot see" : ""}, and enter what each die shows.`),
    h("div.actions", {},
      prompt.dice.map(({ sides, label }) => h("input", { name: "face", inputmode: "numeric", autocomplete: "off",
        required: true, placeholder: `d${sides}`, "aria-label": `d${sides} ${label ?? ""}` })),
      h("button.primary", {}, "Enter roll")),
    h("div.actions", {},
      button("do", "Roll for me", { verb: "roll", name, options }),
      cancel));
}
