// One seeded story, for any way of reaching the bridge.

/** @import { Action, Reply, Request, Rules, Seat, State } from "deathsdoor" */
/** @typedef {(request: object) => Promise<any>} Ask  It gives a refusal as {refusal: {faults}}. */

/** @type {Rules[]} */
const ruleSets = [
  "standard", "srd-2024+exhaustion", "wounds+exhaustion", "darker+injuries", "pf2e", "negative-hp+system-shock",
  "death-timer+revival-ritual", "fight-on", { name: "Zoé’s rules 🎲", base: "wounds", aidDC: 12 },
];

/** @type {Seat[]} */
const seats = [{}, { name: "Zoé 🎲", ownDice: "all" }, { secret: true }];

/** @type {Action[]} */
const round = [{ verb: "start-turn" }, { verb: "end-turn" }];

/** @type {Action[]} */
const actions = [
  { verb: "gain", name: "heroic-inspiration" },
  { verb: "modify", name: "bless", modifiers: [{ source: "bless", dice: 1, sides: 4 }], span: { time: 60 } },
  { verb: "damage", hit: { amount: 17, types: "fire,slashing" } }, ...round,
  { verb: "damage", hit: { amount: 2 } }, ...round,
  { verb: "first-aid", amount: 1 }, { verb: "play-out" }, { verb: "heal", amount: 4 }, { verb: "injure" },
  { verb: "kill", name: "a fall" }, { verb: "revive", name: "raise dead" }, { verb: "no-such-verb" },
];

const queries = [
  { query: "due" }, { query: "revival" }, { query: "test", test: { kind: "attack" } }, { query: "speed", feet: 30 },
  { query: "odds", question: { script: [{ round: 2, action: { verb: "heal", amount: 1 } }] } },
];

/**
 * Returns every reply, in order.
 * @param {Ask} ask
 */
export async function story(ask) {
  const replies = [await ask({ query: "names" })];
  let seed = 0;
  for (const rules of ruleSets) {
    for (const seat of seats) {
      replies.push(...(await life(ask, { rules, seat, dice: ++seed, creature: { hp: 12, maxHP: 30, con: 1, level: 3 } })));
    }
  }
  return replies;
}

/**
 * @param {Ask} ask
 * @param {State} state
 */
async function life(ask, state) {
  /** @type {object[]} */
  const replies = [];
  /** @param {Partial<Request>} step */
  async function play(step) {
    /** @type {Reply} */
    const reply = await ask({ ...state, ...step });
    replies.push(reply);
    if ("refusal" in reply) return;
    state = { ...state, creature: reply.creature, seat: reply.seat, dice: reply.dice };
    const { prompt } = reply;
    if (!prompt) return;
    const faces = prompt.dice?.map((die) => 1 + ((prompt.id * 7) % die.sides));
    await play({ answer: faces ? { id: prompt.id, faces } : { id: prompt.id, yes: true } });
  }
  for (const [i, action] of actions.entries()) {
    await play({ action: { ...action, at: 3 * i } });
    if (action.verb !== "damage" && action.verb !== "kill") continue;
    for (const query of queries) replies.push(await ask({ ...state, ...query }));
  }
  await play({ reveal: true });
  return replies;
}

/**
 * Loads the package, and answers as the program does.
 * @param {typeof import("deathsdoor")} deathsdoor
 * @returns {Promise<Ask>}
 */
export async function viaPackage({ load, Refusal }) {
  const call = await load();
  return async (request) => {
    try {
      return call(/** @type {Request} */ (request));
    } catch (error) {
      if (error instanceof Refusal) return { refusal: { faults: error.faults } };
      throw error;
    }
  };
}
