// The library's values as JSON. A number that is absent is 0, and a flag that is absent is false. Times are seconds of
// game time. docs/keys.md in the repository lists the kinds, causes, purposes, sources and reasons.

export type Status = "unknown" | "up" | "dying" | "stable" | "dead";
export type Moment = "turn-start" | "turn-end" | "next-turn-end";
export type Ability = "strength" | "dexterity" | "constitution" | "intelligence" | "wisdom" | "charisma";
export type TestKind = "attack" | "check" | "save" | "death-save" | "flat";
export type DamageType =
  | "acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic"
  | "radiant" | "slashing" | "thunder";

/** One key, or several with commas between them, such as "fire,acid". */
export type List<Key extends string> = Key | `${Key},${string}`;

/** The engine's verbs. The query "names" gives those that the rules add. */
export type Verb =
  | "damage" | "heal" | "temp-hp" | "drop" | "kill" | "sync" | "start-turn" | "end-turn" | "play-out" | "first-aid"
  | "stabilize" | "called-save" | "wait" | "short-rest" | "long-rest" | "exhaust" | "drain" | "trauma" | "injure" | "cure"
  | "train" | "prosthesis" | "regrow" | "remains" | "revive" | "gain" | "lose" | "modify" | "set" | "record" | "adopt"
  | (string & {});

/** All that the rules know of a creature. Describe it once; from then on, change it with actions. */
export interface Creature {
  format?: number;
  hp: number;
  /** The base maximum. */
  maxHP: number;
  tempHP?: number;
  drain?: number;
  level?: number;
  str?: number;
  dex?: number;
  /** The modifier, not the score, like the other five: a Constitution of 14 is 2. */
  con?: number;
  int?: number;
  wis?: number;
  cha?: number;
  /** What Constitution saves get on top of con. Death saves never get it. */
  conSaveBonus?: number;
  successes?: number;
  failures?: number;
  wounds?: number;
  exhaustion?: number;
  revivalPenalty?: number;
  xp?: number;
  type?: "humanoid" | "construct" | "undead" | "other";
  /** It dies at 0 hit points. */
  monster?: boolean;
  /** It can live without a head. */
  headless?: boolean;
  stable?: boolean;
  knockedOut?: boolean;
  doomed?: boolean;
  dead?: boolean;
  wakeDue?: boolean;
  clockStarted?: boolean;
  clock?: number;
  wakeIn?: number;
  death?: Death;
  /** How it differs from an unhurt humanoid, such as {"arms": {"count": 4}}. */
  body?: Record<string, Record<string, number | number[] | boolean>>;
  features?: string[];
  modifiers?: Modifier[];
  counters?: Record<string, number>;
  timers?: Record<string, Span>;
  injuries?: Record<string, Span>;
}

export interface Death {
  cause?: string;
  remains?: "corpse" | "piece" | "none";
  ago?: number;
  paused?: number;
  repose?: number;
}

/** How a creature is played. It holds secrets: store it whole, and never send it to players. */
export interface Seat {
  format?: number;
  name?: string;
  /** Which dice the player rolls. */
  ownDice?: "none" | "saves" | "all";
  /** Choices are put to a player who does not roll their own dice. */
  chooses?: boolean;
  /** What happens at 0 hit points is kept from the players. */
  secret?: boolean;
  asked?: number;
  pending?: unknown;
  veil?: unknown;
}

/** Each verb reads some of these keys, and is refused if given another. */
export interface Action {
  verb: Verb;
  name?: string;
  option?: string;
  amount?: number;
  max?: number;
  span?: Span;
  hit?: Hit;
  /** With any verb: they apply to the saves that it causes. */
  modifiers?: Modifier[];
  /** For a verb that the rules add, such as {"payment": {"money": "300 gp"}} for "revive". */
  args?: unknown;
  /** With any verb: the game time. */
  at?: number;
}

/** Damage, after resistances. */
export interface Hit {
  amount: number;
  types?: List<DamageType>;
  critical?: boolean;
  /** The victim rolled a 1 to save against it. */
  fumble?: boolean;
  /** An attack from within 5 feet. */
  close?: boolean;
  knockOut?: boolean;
  disintegrate?: boolean;
}

export interface Span {
  time?: number;
  until?: Moment;
}

/** A change to a d20 roll. Bless is {source: "bless", dice: 1, sides: 4}. */
export interface Modifier {
  source?: string;
  only?: List<TestKind>;
  advantage?: boolean;
  disadvantage?: boolean;
  rerollOne?: boolean;
  reroll?: boolean;
  bonus?: number;
  dice?: number;
  sides?: number;
  dc?: number;
  atLeast?: number;
  twentyFrom?: number;
}

export interface Event {
  kind: string;
  cause?: string;
  at: number;
  name?: string;
  amount: number;
  value: number;
  types?: List<DamageType>;
  from?: Status;
  until?: Moment;
  critical?: boolean;
  fell?: boolean;
  /** Bookkeeping, which need not be shown. */
  quiet?: boolean;
  roll?: Roll;
  injury?: Injury;
  text?: string;
}

export interface Roll {
  purpose: string;
  /** Absent for plain dice, which have only dice and a total. */
  test?: TestKind;
  ability?: Ability;
  success: boolean;
  autoFail?: boolean;
  overruled?: boolean;
  /** It takes the place of the test reported before it. */
  amended?: boolean;
  skill?: string;
  dc: number;
  natural: number;
  total: number;
  dice?: Die[];
  modifiers?: Modifier[];
}

export interface Die {
  sides: number;
  face?: number;
  label?: string;
  negative?: boolean;
  dropped?: boolean;
  byHand?: boolean;
}

export interface Injury {
  name: string;
  part?: string;
  lost?: number[];
  left: number;
  of: number;
  bane?: string;
  sides: number;
  days: number;
  stays?: boolean;
  lasts?: number;
}

/** A roll or a choice that is needed. */
export interface Prompt {
  /** Quote it in the answer. A prompt that is only foreseen has none. */
  id?: number;
  who?: string;
  purpose: string;
  cause?: string;
  /** A question in place of a roll. The key "yes" has its default. */
  choice?: boolean;
  yes?: boolean;
  reroll?: boolean;
  ability?: Ability;
  skill?: string;
  dc?: number;
  notation?: string;
  /** In the order in which to give their faces. */
  dice?: Die[];
  modifiers?: Modifier[];
}

export interface Count {
  name: string;
  label?: string;
  value: number;
  limit?: number;
}

export interface Effect {
  kind: string;
  source?: string;
  level?: number;
  condition?: string;
  amount?: number;
  walking?: boolean;
  on?: Scope;
}

/** The tests that an effect applies to. */
export interface Scope {
  tests?: List<TestKind>;
  abilities?: List<Ability>;
  against?: boolean;
  footing?: boolean;
  side?: "left" | "right";
  sense?: string;
  skill?: string;
  minFeet?: number;
  maxFeet?: number;
}

/** A d20 test of the host's own. */
export interface Test {
  kind: TestKind;
  ability?: Ability;
  /** Another makes it against the creature. */
  against?: boolean;
  /** It is against being shoved or tripped. */
  footing?: boolean;
  side?: "left" | "right";
  sense?: string;
  skill?: string;
  /** The distance; 0 is next to the creature. */
  feet?: number;
}

/** What the effects do to a test. Advantage and disadvantage are not cancelled against each other. */
export interface Adjustment {
  advantage: boolean;
  disadvantage: boolean;
  noAdvantage: boolean;
  noDisadvantage: boolean;
  autoFail: boolean;
  critical: boolean;
  /** To subtract. */
  penalty: number;
  /** The sides of each die to roll and subtract. */
  baneDice?: number[];
  effects?: Effect[];
  /** Effects that depend on what the test left unsaid. They are not counted above. */
  maybe?: Effect[];
}

export interface Fault {
  reason: string;
  key?: string;
  field?: string;
  name?: string;
  value?: number;
  min?: number;
  max?: number;
  text: string;
}

export interface Name {
  name: string;
  kind: "edition" | "way" | "add-on" | "reading";
  description: string;
  includes?: string[];
  needs?: string[];
  excludes?: string[];
}

export interface Info {
  name: string;
  description?: string;
  span?: Span;
}

/** What one spell can do for a creature now. */
export interface Option {
  spell: string;
  level: number;
  works: boolean;
  cost?: Payment;
  title?: string;
  buyable?: boolean;
  /** The longest wait after which the spell is still in time. */
  left: number;
  xpLost?: number;
  toll?: boolean;
  faults?: Fault[];
}

export interface Payment {
  /** Such as "1,000 gp". */
  money?: string;
  component?: string;
  count?: number;
}

/** What befalls the creature: first, then the hit, then rounds until dying ends. */
export interface Question {
  first?: Action[];
  hit?: Hit;
  modifiers?: Modifier[];
  script?: Move[];
  helper?: Helper;
  /** Ask for the end states, to give as the starts of another question. */
  ends?: boolean;
}

export interface Move {
  /** Counts from 1. Without it, the move is made in every round. */
  round?: number;
  /** After the creature's turn, not before. */
  after?: boolean;
  action: Action;
}

/** Someone who tries first aid in every round. */
export interface Helper {
  bonus?: number;
  modifiers?: Modifier[];
  after?: boolean;
}

/** Exact chances, from 0 to 1. */
export interface Odds {
  dead: number;
  stable: number;
  up: number;
  dying?: number;
  /** Of being alive after waking as well: the figure to show to players. */
  survival: number;
  saves: number;
  deadByRound: number[];
  injured?: number;
  injuries?: Record<string, number>;
  ends?: End[];
}

export interface End {
  creature: Creature;
  chance: number;
}
