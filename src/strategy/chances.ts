// A shooter's hand is a chain of positions that ends at the seven-out. That 7 decides every bet that
// would have to be played out, and the rest come down at their cost.
import * as z from 'zod/mini';
import { CrapsError } from '../core/errors.js';
import { ROLLS } from '../core/roll.js';
import { fields, parse } from '../core/schema.js';
import { expectedSums } from '../stats/chain.js';
import type { HouseRulesInput } from '../table/house-rules.js';
import { readRules } from '../table/rules-schema.js';
import type { Effect } from './effect.js';
import { partsOf } from './parts.js';
import { destinationOf, Positions, UNKNOWN, type Move } from './positions.js';
import { checkStrategy, type AnyStrategy } from './strategy.js';

/** What a strategy is worth over one shooter's hand, from an empty layout, with a rail that never runs out. */
export interface StrategyChances {
  /** The mean result. */
  readonly netPerShooter: number;
  /** The mean of the stakes and up-front vig of bets won, lost or pushed. */
  readonly wageredPerShooter: number;
  /** The mean loss over the mean wagered, or 0 where nothing is. */
  readonly edge: number;
  /** The standard deviation of the result. */
  readonly sdPerShooter: number;
}

const MOST_POSITIONS = 10_000;
/** Of all positions together: the work on a position grows with its bets. */
const MOST_BETS = 25_000;
const MOST_PAIRS = 100_000;

/** The 21 rolls that differ in more than their order. */
const THROWS = ROLLS.flatMap(([first, second], index) =>
  first <= second ? { index, chance: (first === second ? 1 : 2) / ROLLS.length } : [],
);

const optionsSchema = fields({ rules: z.optional(z.unknown()) });

/**
 * Computes, and does not sample, what a strategy is worth a shooter.
 * @throws `CrapsError` `INVALID_STRATEGY` for a function of your own or a bet that the table
 * rejects, `LIMIT_EXCEEDED` past 10,000 positions or 25,000 bets in them, or `INVALID_CONFIG`.
 */
export function strategyChances(
  strategy: AnyStrategy,
  options: { readonly rules?: HouseRulesInput | undefined } = {},
): StrategyChances {
  checkStrategy(strategy);
  const rules = readRules(parse(optionsSchema, options, 'INVALID_CONFIG', 'options').rules);
  const parts = partsOf(strategy);
  if (!parts) {
    throw new CrapsError(
      'INVALID_STRATEGY',
      'it has no exact answer: it is a function, which may count without end, so its positions do not end',
    );
  }
  const room = { bets: MOST_BETS, pairs: MOST_PAIRS };
  const positions = new Positions(parts, rules, MOST_POSITIONS);
  const hands = parts.map((_, part) => solveHand(positions, part, room));
  const net = sum(hands.map(({ start, netFrom }) => netFrom.get(start) ?? 0));
  const wagered = sum(hands.map((hand) => hand.wagered));
  // The mean square of a sum is the sum of the mean products, so no chain needs more than two parts.
  const products = hands.flatMap((one, at) =>
    hands
      .slice(at)
      .map((other) => meanProduct(positions, one, other, room) * (other === one ? 1 : 2)),
  );
  return {
    netPerShooter: net,
    wageredPerShooter: wagered,
    edge: wagered === 0 ? 0 : -net / wagered,
    sdPerShooter: Math.sqrt(Math.max(sum(products) - net ** 2, 0)),
  };
}

type Room = Record<'bets' | 'pairs', number>;
type Hand = ReturnType<typeof solveHand>;

const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);

function solveHand(positions: Positions, part: number, room: Room) {
  const met = new Set<number>();
  function meet(position: number): number {
    if (!met.has(position)) room.bets -= positions.at(position).bets.length;
    if (room.bets < 0) throw tooMany(`${MOST_BETS.toLocaleString('en-US')} bets in its positions`);
    met.add(position);
    return position;
  }
  const start = meet(arrival(read(positions, positions.opening(part))));
  const mean = (figure: 'net' | 'wagered') =>
    expectedSums(start, (from) =>
      THROWS.map(({ index, chance }) => {
        const step = read(positions, positions.move(from, index));
        const { effect } = step;
        return { chance, gain: effect[figure], to: effect.isSevenOut ? null : meet(arrival(step)) };
      }),
    );
  return { start, netFrom: mean('net'), wagered: mean('wagered').get(start) ?? 0 };
}

interface Step {
  readonly to: number;
  readonly effect: Effect;
}

function read(positions: Positions, move: Move): Step {
  if (move === UNKNOWN) throw tooMany(`${MOST_POSITIONS.toLocaleString('en-US')} positions`);
  return { to: destinationOf(move), effect: positions.effectOf(move) };
}

function arrival({ to, effect: { rejection } }: Step): number {
  if (rejection === null) return to;
  throw new CrapsError(
    'INVALID_STRATEGY',
    `it has no exact answer, as a bet is rejected: ${rejection}`,
  );
}

function tooMany(what: string): CrapsError {
  return new CrapsError(
    'LIMIT_EXCEEDED',
    `it has no exact answer: it is over the limit of ${what}`,
  );
}

/** The mean of one part's result times another's, on the same dice. */
function meanProduct(positions: Positions, one: Hand, other: Hand, room: Room): number {
  const pairs = new Map<number, readonly [number, number]>();
  const pairOf = (a: number, b: number) => {
    const key = a * MOST_POSITIONS + b;
    if (!pairs.has(key) && --room.pairs < 0) {
      throw tooMany(`${MOST_PAIRS.toLocaleString('en-US')} pairs of its parts' positions`);
    }
    if (!pairs.has(key)) pairs.set(key, [a, b]);
    return pairs.get(key) as readonly [number, number];
  };
  const start = pairOf(one.start, other.start);
  const means = expectedSums(start, ([here, there]) =>
    THROWS.map(({ index, chance }) => {
      const a = read(positions, positions.move(here, index));
      const b = read(positions, positions.move(there, index));
      const [netOfA, netOfB] = [a.effect.net, b.effect.net];
      if (a.effect.isSevenOut) return { chance, gain: netOfA * netOfB, to: null };
      const to = pairOf(arrival(a), arrival(b));
      const [restOfA = 0, restOfB = 0] = [one.netFrom.get(to[0]), other.netFrom.get(to[1])];
      return { chance, gain: netOfA * (netOfB + restOfB) + netOfB * restOfA, to };
    }),
  );
  return means.get(start) ?? 0;
}
