// The words for bets, in calls and in strategy files. A new bet gets its own from its definition.
import { FACES } from '../../core/roll.js';
import { awaitedNumber, definitionOf, KINDS } from '../bets/index.js';
import { spotName, type BetKind, type Spot } from '../spot.js';
import { CRAPLESS_POINTS } from '../points.js';

export const GROUPS: Readonly<Record<string, readonly number[]>> = {
  across: [4, 5, 6, 8, 9, 10],
  inside: [5, 6, 8, 9],
  outside: [4, 5, 9, 10],
  '4 and 10': [4, 10],
  '5 and 9': [5, 9],
  '6 and 8': [6, 8],
};

/** The keys of a bet on numbers, the widest first. */
export const NUMBER_KEYS = [
  ...Object.entries(GROUPS),
  ...CRAPLESS_POINTS.map((one) => [String(one), [one] as readonly number[]] as const),
];

/** In place of a number: the one that each stands for, by the point. */
export const FOLLOWERS = {
  point: (point: number) => point,
  sister: (point: number) => 14 - point,
};

export type Follower = keyof typeof FOLLOWERS;

export interface BetWord {
  readonly kind: BetKind;
  /** For a bet on numbers or faces: the spots that each of its keys means, the widest key first. */
  readonly spotsByKey?: readonly (readonly [key: string, spots: readonly Spot[]])[];
}

/** "place to lose" for `placeToLose` */
export const wordOf = (kind: string) =>
  kind.replace(/[A-Z]/g, (first) => ` ${first.toLowerCase()}`);

function toWord(kind: BetKind): [string, BetWord] {
  const { number: numbers, travels, faces } = definitionOf({ kind }).fields;
  if (faces) {
    const pairs = FACES.flatMap((first) => FACES.map((second) => [first, second]));
    const spotsByKey = pairs.map(
      (pair) => [pair.join('-'), [{ kind, faces: pair } as Spot]] as const,
    );
    return [kind, { kind, spotsByKey }];
  }
  if (!numbers || travels) return [spotName({ kind } as Spot).toLowerCase(), { kind }];
  const followers = awaitedNumber({ kind, number: numbers[0] }) ? Object.keys(FOLLOWERS) : [];
  const keys = [...NUMBER_KEYS, ...followers.map((key) => [key, numbers] as const)];
  const spotsByKey = keys.flatMap(([key, members]) => {
    const spots = members
      .filter((one) => numbers.includes(one))
      .map((number) => ({ kind, number }));
    return spots.length > 0 ? [[key, spots as Spot[]] as const] : [];
  });
  return [wordOf(kind), { kind, spotsByKey }];
}

/** Odds have a setting of their own, as their amount follows from another bet's. */
export const BET_WORDS: ReadonlyMap<string, BetWord> = new Map(
  KINDS.filter((kind) => kind !== 'odds').map(toWord),
);

/** What else players say for these words. */
export const NICKNAMES: Readonly<Record<string, readonly string[]>> = {
  pass: ['pass line'],
  "don't pass": ["don't pass line"],
  hardway: ['hardways', 'hard'],
  'any 7': ['any seven', 'big red'],
  two: ['aces', 'snake eyes'],
  three: ['ace deuce'],
  eleven: ['yo'],
  twelve: ['midnight', 'boxcars'],
  world: ['whirl'],
  sister: ['sister number', 'sister of the point'],
};
