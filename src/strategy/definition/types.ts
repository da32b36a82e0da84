/** Chips, as `15` or `'$15'`, or a count of units, as `'2 units'`. */
export type Amount = number | string;

type Steps = '' | ` ${number}`;

/** Where to go from a stage. `stop` takes the bets down until the next shooter. */
export type StageMove =
  'next' | 'stay' | 'start again' | 'stop' | `${'forward' | 'back'}${Steps}` | `stage ${number}`;

/** Times the flat bet, `'3-4-5'`, or `'full'` for the most that the house allows. */
export type OddsMultiple = number | string;

type ByNumber<Value> = Readonly<Partial<Record<string, Value>>>;
type OnNumbers = 'buy' | 'lay' | 'hardway' | 'put' | 'hop';
export type FlatWord = 'pass' | "don't pass" | 'come' | "don't come" | 'put';

/** Bets under the names that a layout gives them, such as `field: 5` and `place: { 6: 12 }`. */
type Bets<Value> = {
  readonly [
    Name in
      | Exclude<FlatWord, 'put'>
      | ('big 6' | 'big 8' | 'field' | 'any 7' | 'any craps' | 'c and e' | 'horn' | 'world')
      | ('two' | 'three' | 'eleven' | 'twelve' | 'fire' | 'small' | 'tall' | 'all')
  ]?: Value;
} & { readonly [Name in OnNumbers]?: ByNumber<Value> } & {
  /** Amounts by number, or a call such as `'$66 inside'`. */
  readonly place?: ByNumber<Value> | string;
};

/** How bets are made. Each holds for all that stands under it, unless that says otherwise. */
export interface Settings {
  /** What a bare number counts: `dollars` by default. */
  readonly amounts?: 'dollars' | 'units';
  /** When chips are put up: `always` by default. Line and come bets keep their own times. */
  readonly when?: 'always' | 'point on' | 'point off';
  readonly odds?: OddsMultiple | Readonly<Partial<Record<FlatWord, OddsMultiple>>>;
  /** No new come or don't come bet is made while this many have a number. */
  readonly 'max come bets'?: number;
  /** New bets go up on at most this many rolls of a shooter's hand. */
  readonly 'max times a shooter'?: number;
  /** A bet on the number that is the point is left out, or taken down. */
  readonly 'not on the point'?: boolean;
  readonly 'working on the come-out'?: boolean;
  /** `next` by default, unless a loss, a made point or a count of rolls is what moves forward. */
  readonly 'on win'?: StageMove;
  readonly 'on loss'?: StageMove;
  readonly 'on point made'?: StageMove;
  /** `start again` by default, unless `on loss` says what a loss does. */
  readonly 'on seven-out'?: StageMove;
  /** A stage ends after this many rolls, as `3` or `'3 rolls'`. */
  readonly lasts?: number | string;
  /** The move when its rolls are over: `next` by default. */
  readonly 'after that'?: StageMove;
  /** Where a move past the last stage leads: `stay` by default. */
  readonly 'after the last'?: StageMove;
}

export type StageDefinition = Bets<Amount> & Settings;

/** Bets that stay as they are, bets that each step through a list of amounts, and stages. */
export type PartDefinition = Bets<Amount | readonly Amount[]> &
  Settings & { readonly stages?: readonly (StageDefinition | 'nothing')[] };

/** A strategy as plain data: what a strategy file holds. */
export type StrategyDefinition = PartDefinition & {
  readonly $schema?: string;
  readonly name?: string;
  readonly description?: string;
  /** They run side by side, each in a stage of its own. */
  readonly parts?: readonly PartDefinition[];
};
