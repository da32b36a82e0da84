// A shooter's hand is a chain of positions that ends at the seven-out. That 7 decides every bet that
// would have to be played out, and the rest count at their cost. The next hand starts from the
// stage and the bets that it leaves.
import * as z from 'zod/mini';
import { CrapsError } from '../core/errors.js';
import { ROLLS } from '../core/roll.js';
import { fields, parse } from '../core/schema.js';
import { solveChain, type Chain } from '../stats/chain.js';
import type { HouseRulesInput } from '../table/house-rules.js';
import { readRules } from '../table/rules-schema.js';
import { formatNumber } from '../text/numbers.js';
import { checkHouse } from './house-check.js';
import { partsOf } from './parts.js';
import { destinationOf, OPENING, Positions, UNKNOWN } from './positions.js';
import { checkStrategy, type AnyStrategy } from './strategy.js';

/** What a strategy is worth over one shooter's hand, with a rail that never runs out. */
export interface ShooterChances {
  /** The mean result. */
  readonly netPerShooter: number;
  /** The mean of the stakes and up-front vig of bets won, lost or pushed. */
  readonly wageredPerShooter: number;
  /** The mean loss over the mean wagered, or 0 where nothing is. */
  readonly edge: number;
  /** The standard deviation of the result. */
  readonly sdPerShooter: number;
}

/** The figures of the long run: of a hand that is picked at random from a session without end. */
export interface StrategyChances extends ShooterChances {
  /** Those of a first hand. They differ where a stage or a bet carries over to the next shooter. */
  readonly firstShooter: ShooterChances;
}

const MOST_POSITIONS = 10_000;
/** Of all positions together: the work on a position grows with its bets. */
const MOST_BETS = 25_000;
const MOST_PAIRS = 100_000;
/** In finding where hands start in the long run. */
const MOST_WORK = 50_000_000;

/** The 21 rolls that differ in more than their order. */
const THROWS = ROLLS.flatMap(([first, second], index) =>
  first <= second ? { index, chance: (first === second ? 1 : 2) / ROLLS.length } : [],
);

const optionsSchema = fields({ rules: z.optional(z.unknown()) });

/**
 * Computes, and does not sample, what a strategy is worth a shooter in the long run.
 * @throws `CrapsError` `INVALID_STRATEGY` for a function of your own or a bet that the table
 * rejects, `LIMIT_EXCEEDED` past 10,000 positions or 25,000 bets in them, or `INVALID_CONFIG`.
 */
export function strategyChances(
  strategy: AnyStrategy,
  options: { readonly rules?: HouseRulesInput | undefined } = {},
): StrategyChances {
  checkStrategy(strategy);
  const rules = readRules(parse(optionsSchema, options, 'INVALID_CONFIG', 'options').rules);
  checkHouse(strategy, rules);
  const parts = partsOf(strategy);
  if (!parts) {
    throw new CrapsError(
      'INVALID_STRATEGY',
      'it has no exact answer: it is a function, which may count without end, so its positions do not end',
    );
  }
  const [endless] = parts.flatMap((part) => part.whyEndless?.(rules) ?? []);
  if (endless) throw new CrapsError('LIMIT_EXCEEDED', `it has no exact answer, as ${endless}`);
  const room = { bets: MOST_BETS, pairs: MOST_PAIRS, work: MOST_WORK };
  const positions = new Positions(parts, rules, MOST_POSITIONS);
  const hands = parts.map((_, part) => solveHand(positions, part, room));
  // The mean square of a sum is the sum of the mean products, so no chain needs more than two parts.
  const products = hands.flatMap((one, at) =>
    hands.slice(at).flatMap((other) => {
      const product = meanProduct(positions, one, other, room);
      return other === one ? [product] : [product, product];
    }),
  );
  function figures(when: keyof Mean): ShooterChances {
    const net = sum(hands.map((hand) => hand.net[when]));
    const wagered = sum(hands.map((hand) => hand.wagered[when]));
    const square = sum(products.map((product) => product[when]));
    return {
      netPerShooter: net,
      wageredPerShooter: wagered,
      edge: wagered === 0 ? 0 : -net / wagered,
      sdPerShooter: Math.sqrt(Math.max(square - net ** 2, 0)),
    };
  }
  return { ...figures('longRun'), firstShooter: figures('first') };
}

type Room = Record<'bets' | 'pairs' | 'work', number>;
type Hand = ReturnType<typeof solveHand>;
type Mean = Readonly<Record<'first' | 'longRun', number>>;

const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);

function meanOf<State>(
  { sums }: Chain<State>,
  first: State,
  starts: Iterable<readonly [State, number]>,
): Mean {
  const from = (start: State) => sums.get(start) ?? 0;
  return {
    first: from(first),
    longRun: sum([...starts].map(([start, share]) => share * from(start))),
  };
}

function startsOf<State>(chain: Chain<State>, room: Room): (readonly [State, number])[] {
  const starts = chain.starts(room);
  if (!starts) throw tooMany('work on the stages that carry over from shooter to shooter');
  return [...starts];
}

function solveHand(positions: Positions, part: number, room: Room) {
  const met = new Set<number>();
  function meet(position: number): number {
    if (!met.has(position)) room.bets -= positions.at(position).bets.length;
    if (room.bets < 0) throw tooMany(`${formatNumber(MOST_BETS)} bets in its positions`);
    met.add(position);
    return position;
  }
  const empty = positions.numberOf({ part, point: null, bets: [], progress: null });
  const first = meet(stepFrom(positions, empty, OPENING).to);
  const chainOf = (figure: 'net' | 'wagered') =>
    solveChain(first, (from) =>
      THROWS.map(({ index, chance }) => {
        const { to, effect } = stepFrom(positions, from, index);
        return { chance, gain: effect[figure], to: meet(to), isLast: effect.isSevenOut };
      }),
    );
  const nets = chainOf('net');
  const starts = startsOf(nets, room);
  const [net, wagered] = [meanOf(nets, first, starts), meanOf(chainOf('wagered'), first, starts)];
  return { first, starts, netFrom: nets.sums, net, wagered };
}

function stepFrom(positions: Positions, from: number, roll: number) {
  const move = from && positions.move(from, roll);
  if (move === UNKNOWN) throw tooMany(`${formatNumber(MOST_POSITIONS)} positions`);
  const effect = positions.effectOf(move);
  if (effect.rejection === null) return { to: destinationOf(move), effect };
  const why = `a bet is rejected: ${effect.rejection}`;
  throw new CrapsError('INVALID_STRATEGY', `it has no exact answer, as ${why}`);
}

function tooMany(what: string): CrapsError {
  const why = `it is over the limit of ${what}`;
  return new CrapsError('LIMIT_EXCEEDED', `it has no exact answer: ${why}`);
}

/** The mean of one part's result times another's, on the same dice. */
function meanProduct(positions: Positions, one: Hand, other: Hand, room: Room): Mean {
  const pairs = new Map<number, readonly [number, number]>();
  const pairOf = (a: number, b: number) => {
    const key = a * MOST_POSITIONS + b;
    if (!pairs.has(key)) {
      if (--room.pairs < 0)
        throw tooMany(`${formatNumber(MOST_PAIRS)} pairs of its parts' positions`);
      pairs.set(key, [a, b]);
    }
    return pairs.get(key) as readonly [number, number];
  };
  const first = pairOf(one.first, other.first);
  const chain = solveChain(first, ([here, there]) =>
    THROWS.map(({ index, chance }) => {
      const a = stepFrom(positions, here, index);
      const b = stepFrom(positions, there, index);
      const [netOfA, netOfB] = [a.effect.net, b.effect.net];
      const [to, isLast] = [pairOf(a.to, b.to), a.effect.isSevenOut];
      const [restOfA = 0, restOfB = 0] = isLast
        ? []
        : [one.netFrom.get(a.to), other.netFrom.get(b.to)];
      return { chance, gain: netOfA * (netOfB + restOfB) + netOfB * restOfA, to, isLast };
    }),
  );
  // Two parts that both carry over do so on the same dice, so their starts are not independent.
  const starts =
    one === other
      ? one.starts.map(([a, share]) => [pairOf(a, a), share] as const)
      : one.starts.length > 1 && other.starts.length > 1
        ? startsOf(chain, room)
        : one.starts.flatMap(([a, ofA]) =>
            other.starts.map(([b, ofB]) => [pairOf(a, b), ofA * ofB] as const),
          );
  return meanOf(chain, first, starts);
}
