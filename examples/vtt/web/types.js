// The shapes of what the server sends and takes.

/**
 * @typedef {{verb?: string, name?: string, value?: string, flags?: string[], options?: Record<string, string>,
 *   with?: string[], preview?: boolean, line?: string}} Command
 * @typedef {{text: string, kind: string, secret?: boolean}} Line
 * @typedef {{changed?: boolean, lines?: Line[], error?: string}} Reply
 *
 * @typedef {{name: string, kind: string, required?: boolean, choices?: string[]}} Param
 * @typedef {{name: string, group: string, summary: string, example: string, query?: boolean,
 *   creature?: "required" | "optional" | "new", value?: Param, flags?: string[], options?: Param[]}} Verb
 * @typedef {{name: string, kind: string, description: string}} RuleName
 * @typedef {{master: boolean, rules: string, verbs: Verb[], ruleNames: RuleName[]}} Menu
 *
 * @typedef {{name: string, count: number, limit?: number}} Tally
 * @typedef {{id: number, purpose: string, dc?: number, notation: string, reroll?: boolean,
 *   dice: {sides: number, label?: string}[]}} Prompt
 * @typedef {{name: string, cost: string, left: string, why?: string[]}} Spell
 * @typedef {{name: string, owner?: string, level?: number, initiative: number, ownDice: string, secret?: boolean,
 *   hidden?: boolean, monster?: boolean, status: string, hp: number, maxHP: number, tempHP?: number, speed: number,
 *   survival?: number, tallies: Tally[], conditions?: string[], boons?: string[], injuries?: string[],
 *   effects?: string[], due?: string, prompt?: Prompt, spells?: Spell[], funeralPrice?: string,
 *   rites: {funeralHeld?: boolean, willRead?: boolean}}} Card
 * @typedef {{rules: string, clock: string, round: number, turn: string, undo?: string, redo?: string}} Scene
 * @typedef {{plot: number, name: string, level: number, cause: string, ago: string, epitaph: string,
 *   revived: boolean}} Grave
 * @typedef {{id: number, lines: Line[]}} Passage
 * @typedef {Menu & {scene: Scene, cards: Card[], graves: Grave[], log: Passage[]}} Table
 */
export {};
