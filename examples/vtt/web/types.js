// The shapes of what the server sends and takes.

/**
 * @typedef {{verb?: string, name?: string, value?: string, flags?: string[], options?: Record<string, string>,
 *   with?: string[], preview?: boolean, line?: string, house?: File}} Command
 * @typedef {{text: string, kind: string, secret?: boolean}} Line
 * @typedef {{changed?: boolean, lines?: Line[], error?: string, unanswered?: boolean}} Reply
 * @typedef {{shared: string, own: Record<string, string>}} Links
 *
 * @typedef {{name: string, kind: string, description?: string, example?: string, required?: boolean, advanced?: boolean,
 *   hostOnly?: boolean, choices?: string[], descriptions?: Record<string, string>}} Param
 * @typedef {{name: string, group: string, summary: string, example: string, query?: boolean,
 *   creature?: "required" | "optional" | "new", value?: Param, flags?: string[], options?: Param[],
 *   oneOf?: string[], exclusive?: string[][], several?: boolean, reveals?: boolean}} Verb
 * @typedef {{name: string, kind: string, description: string, includes?: string[], needs?: string[],
 *   excludes?: string[]}} RuleName
 * @typedef {{master: boolean, player: string, rulesID: string, verbs: Verb[], ruleNames: RuleName[], chosen: string[]}} Menu
 *
 * @typedef {{name: string, label: string, count: number, limit?: number}} Tally
 * @typedef {{id: number, purpose: string, dc?: number, notation: string, reroll?: boolean, choice?: boolean, yes?: boolean,
 *   dice: {sides: number, label?: string}[]}} Prompt
 * @typedef {{spell: string, xpLost?: number, faults?: {text: string}[]}} Spell
 * @typedef {{hp: number, tempHP?: number, monster?: boolean}} Creature
 * @typedef {{name: string, owner?: string, level?: number, initiative: number, ownDice: string, secret?: boolean,
 *   hidden?: boolean, status: string, creature: Creature, maxHP: number, speed: number, survival: number?,
 *   tallies: Tally[], effects?: {condition?: string}[], prompt?: Prompt, revival?: Spell[], notes?: string[],
 *   features?: {name: string, description?: string}[], affairs?: {rites?: {willRead?: boolean}},
 *   heirs?: string[], next?: {label: string, command: Command}[], prefill?: Record<string, Record<string, string>>,
 *   text: {effects?: string[], injuries?: string[], features?: string[], modifiers?: string[], due?: string,
 *     prompt?: string, revival?: {cost: string, left: string}[]}}} Card
 * @typedef {{rules: string, rulesID: string, house?: boolean, clock: string, round: number, turn: string, undo?: string, redo?: string}} Scene
 * @typedef {{plot: number, name: string, level: number, cause: string, day: number, epitaph: string,
 *   revived: boolean}} Grave
 * @typedef {{id: number, lines: Line[]}} Passage
 * @typedef {Menu & {scene: Scene, cards: Card[], graves: Grave[], log: Passage[]}} Table
 */
export {};
