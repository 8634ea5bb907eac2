import type {
  Action, Adjustment, Count, Creature, Effect, End, Event, Fault, Info, Modifier, Name, Odds, Option, Prompt, Question, Seat,
  Status, Test,
} from "./types.js";

export type * from "./types.js";

/**
 * Starts the rules. By default it reads deathsdoor.wasm from beside the package's code. If a bundler puts that file
 * elsewhere, give its URL, its bytes or the compiled module.
 */
export function load(source?: Source): Promise<Call>;

export type Source = string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module;

/** The one function. It keeps nothing between calls, never changes its request, and throws a {@link Refusal}. */
export interface Call {
  (request: Request): Reply;
  (request: { query: "names"; rules?: Rules }): NamesReply;
  (request: State & { query: "due"; modifiers?: Modifier[] }): DueReply;
  (request: (State | { rules?: Rules; starts: End[] }) & { query: "odds"; question?: Question }): Worded<Odds>;
  (request: State & { query: "revival" }): RevivalReply;
  (request: State & { query: "test"; test: Test }): Adjustment;
  (request: State & { query: "speed"; feet: number }): SpeedReply;
}

/** A request that was refused. It has changed nothing. */
export class Refusal extends Error {
  constructor(faults: Fault[]);
  faults: Fault[];
}

/** Names such as "wounds+exhaustion", or a house-rules document. */
export type Rules = string | { name: string; base?: string; [setting: string]: unknown };

/** What the host stores. Replace creature, seat and dice with those of each reply. */
export interface State {
  rules?: Rules | undefined;
  creature: Creature;
  seat?: Seat | undefined;
  /** A seed, or the dice of the last reply. Leave it out for dice that no one can predict. */
  dice?: number | string | undefined;
}

/** A request has at most one of these keys. With none, the reply only describes the creature. */
export interface Request extends State {
  action?: Action;
  answer?: Answer;
  /** The waiting action of a seat that the first release stored without it. */
  supply?: Action;
  /** Tell the players what was secret. */
  reveal?: boolean;
  /** Discard the waiting action. */
  cancel?: boolean;
  query?: never;
}

/** With only an id, the game rolls the dice, or the choice takes its default. */
export interface Answer {
  id: number;
  faces?: number[];
  yes?: boolean;
}

/** A value with its line of English. */
export type Worded<T> = T & { text: string };

/** What happened, and how the creature is now, with what a waiting action has done so far. */
export interface Report {
  events: Worded<Event>[];
  status: Status;
  hp: number;
  /** The maximum in force. */
  maxHP: number;
  /** Those to show, such as failures. */
  tallies: Count[];
  effects: Worded<Effect>[];
  conditions: string[];
  canAct: boolean;
}

/** Players may see prompt and public. The rest is for the host and the game master. */
export interface Reply extends Report {
  /** To store. It changes only when an action ends. */
  creature: Creature;
  seat: Seat;
  dice?: string;
  /** The roll or choice that the action is waiting for. */
  prompt?: Worded<Prompt> & { id: number };
  public: PublicReport;
  /** Why the action did nothing to a creature whose fate is secret. */
  refused?: { faults: Fault[] };
  discarded?: Discarded;
}

export interface PublicReport extends Report {
  /** Something is being kept from the players. Show them no odds. */
  hidden: boolean;
  /** The creature to use in the queries that players ask. */
  creature: Creature;
}

/** A cancelled action, and what it had done. */
export interface Discarded {
  action?: Action;
  events: Worded<Event>[];
}

export interface NamesReply {
  /** All that rules can be made of. */
  names: Name[];
  features: Info[];
  /** The verbs that the request's rules add. */
  actions: Info[];
  /** The seconds by which to move your clock for a rest. */
  shortRest: number;
  longRest: number;
}

/** The next thing that will happen to a creature that is left alone. */
export interface DueReply {
  /** Absent if nothing is due. */
  when?: "turn-start" | "turn-end" | "after-time";
  /** Seconds, for "after-time". */
  in?: number;
  roll?: Prompt;
  events?: Worded<Event>[];
  /** It must take a turn before more than a round can pass. */
  turnDue: boolean;
  text: string;
}

export interface RevivalReply {
  options: Worded<Option>[];
}

/** What is left of a speed, in feet. Lost legs do not slow other speeds, such as flying. */
export interface SpeedReply {
  walking: number;
  other: number;
}
