import { load, Refusal, type Action, type Answer, type Reply, type State } from "deathsdoor";

const call = await load();
let mira: State = { rules: "srd-2024", creature: { hp: 5, maxHP: 20, con: 2 }, seat: { ownDice: "saves" } };

function play(step: { action: Action } | { answer: Answer }): Reply {
  const reply = call({ ...mira, ...step });
  mira = { ...mira, creature: reply.creature, seat: reply.seat }; // store these two
  for (const event of reply.public.events) {
    if (!event.quiet) console.log(`Mira: ${event.text}`);
  }
  return reply;
}

play({ action: { verb: "damage", hit: { amount: 9 }, at: 0 } });
console.log(call({ ...mira, query: "odds" }).text);

const { prompt } = play({ action: { verb: "start-turn", at: 6 } });
if (prompt) play({ answer: { id: prompt.id, faces: [20] } });
play({ action: { verb: "end-turn", at: 6 } });

try {
  play({ action: { verb: "stabilize", at: 12 } });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.log(`Refused: ${error.message}`);
}
