/** Chips, as `15` or `'$15'`, or a count of units, as `'2 units'`. */
export type Amount = number | string;

type Steps = '' | ` ${number}`;

/** Where to go from a stage. `stop` takes the bets down until the next shooter. */
export type StageMove =
  'next' | 'stay' | 'start again' | 'stop' | `${'forward' | 'back'}${Steps}` | `stage ${number}`;

/**
 * What becomes of a bet within its stage. After `on win` or `on loss` each bet changes when it is
 * itself decided, unless the change says `all`. After any other word, all bets of the stage change.
 *
 * `press` and `double` double it, and `press $6` or `press 1 unit` add that much. `parlay` adds its
 * winnings, rounded down to a proper bet, `power press` the same rounded up, and `half press` half
 * of them. `regress` returns to the written amount, `regress 1 unit` goes that far towards it, and
 * `collect` leaves the bet as it is.
 */
export type BetChange =
  | ('double' | 'parlay' | 'power press' | 'half press' | 'collect')
  | `${'press' | 'regress'}${'' | ` ${string}`}`;

export type Move = StageMove | BetChange;

/** What a bet's first, second and later wins or losses do. The last holds on, unless it is `repeat`. */
export type Moves = Move | readonly (Move | 'repeat')[];

/** A move for when a part's own bets have won or lost so much. */
export interface MoneyMove {
  readonly by: Amount;
  readonly then: Move;
}

/** A total, or a name for several. */
export type TotalsWord =
  | `${2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12}`
  | ('4 or 10' | '5 or 9' | '6 or 8' | 'craps')
  | `${'box' | 'inside' | 'outside' | 'field' | 'non-field' | 'horn'} number`;

/** Times the flat bet, as `'2.5x'` or `'3-4-5'`; `'full'`; or an amount, as `'$25'` or `'2 units'`. */
export type OddsMultiple = number | string;

type ByNumber<Value> = Readonly<Partial<Record<string, Value>>>;
type OnNumbers = 'buy' | 'lay' | 'place to lose' | 'horn high' | 'hardway' | 'put' | 'hop';
type OddsByNumber = OddsMultiple | ByNumber<OddsMultiple>;
export type FlatWord = 'pass' | "don't pass" | 'come' | "don't come" | 'put';

/**
 * Bets under the names that a layout gives them, such as `field: 5` and `place: { 6: 12 }`. In place
 * of a number, `point` follows the point, and `sister` the number that pays the same.
 */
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

/** `on 4` and the like: the move after any roll of that total, on the come-out too. */
type TotalMoves = { readonly [Totals in TotalsWord as `on ${Totals}`]?: Move };

/** How bets are made. Each holds for all that stands under it, unless that says otherwise. */
export interface Settings extends TotalMoves {
  /** What a bare number counts: `dollars` by default. */
  readonly amounts?: 'dollars' | 'units';
  /** When chips are put up: `always` by default. Line and come bets keep their own times. */
  readonly when?: 'always' | 'point on' | 'point off';
  /** For all flat bets, by bet, by number, or by bet and then by number. */
  readonly odds?: OddsByNumber | Readonly<Partial<Record<FlatWord, OddsByNumber>>>;
  /** No new come or don't come bet is made while this many have a number. */
  readonly 'max come bets'?: number;
  /** New bets go up on at most this many rolls of a shooter's hand. */
  readonly 'max times a shooter'?: number;
  /** A bet on the number that is the point is left out, or taken down. */
  readonly 'not on the point'?: boolean;
  /** So is a bet on a number that a come bet of the same part stands on. */
  readonly 'not on come numbers'?: boolean;
  /** Bets that come down though they have a number: `"don't bets"`, `"don't come on 6 and 8"`. */
  readonly 'take down'?: string;
  /** The cap: no change takes a bet above it. */
  readonly 'max bet'?: Amount;
  /** The move when a bet at its cap, or at the top of a list in a stage, is to rise: `stay` by default. */
  readonly 'at the cap'?: Move;
  /** A raised bet is cut to what would bring the series to its goal. */
  readonly 'no more than needed'?: boolean;
  readonly 'working on the come-out'?: boolean;
  /** `next` by default, unless a loss, a made point or a count of rolls is what moves forward. */
  readonly 'on win'?: Moves;
  readonly 'on loss'?: Moves;
  readonly 'on point made'?: Move;
  /** The hand is counted from the shooter's first roll. */
  readonly 'on hand ahead'?: MoneyMove;
  readonly 'on hand behind'?: MoneyMove;
  /** A series runs, from shooter to shooter, until one of these two moves is made. */
  readonly 'on series ahead'?: MoneyMove;
  readonly 'on series behind'?: MoneyMove;
  /** `start again` by default, unless `on loss`, `on 7`, a series or a count of losses or 7s goes on. */
  readonly 'on seven-out'?: Move;
  /**
   * A stage ends after this many `rolls`, `wins`, `losses`, `points` made, `seven-outs` or totals,
   * which may have to come `in a row`: `3`, `'2 wins'`, `'4 4s'`, `'3 non-field numbers in a row'`.
   */
  readonly lasts?: number | string;
  /** The move when its count is full: `next` by default. */
  readonly 'after that'?: Move;
  /** Where a move past the last stage leads: `stay` by default. */
  readonly 'after the last'?: StageMove;
}

/** A list of amounts is a ladder within the stage: `next`, `back` and `forward` after a win or a loss climb it. */
export type StageDefinition = Bets<Amount | readonly Amount[]> & Settings;

/** Bets that stay as they are, bets that each step through a list of amounts, and stages. */
export type PartDefinition = StageDefinition & {
  readonly stages?: readonly (StageDefinition | 'nothing')[];
};

/** A strategy as plain data: what a strategy file holds. */
export type StrategyDefinition = PartDefinition & {
  readonly $schema?: string;
  readonly name?: string;
  readonly description?: string;
  /** They run side by side, each in a stage of its own. */
  readonly parts?: readonly PartDefinition[];
};
