import Fraction from 'fraction.js';
import { refuseOptions } from '../core/options.js';
import { checkCount, ROLLS, type Roll } from '../core/roll.js';
import { comeOut, pointRoll, POINTS } from '../core/rules.js';
import type { Outcome, Point, PointRollResult } from '../core/rules.js';
import { mapValues } from '../stats/map-values.js';
import { toExact, type Exact } from './exact.js';

/** The chances of one game of the pass line. */
export interface PassLineChances {
  readonly win: Exact;
  readonly lose: Exact;
  /** The share of each bet that is lost on average. */
  readonly houseEdge: Exact;
  /** The mean rolls of a game. */
  readonly meanRolls: Exact;
  /** The mean rolls of a shooter's hand, up to and with the seven-out. */
  readonly meanHandRolls: Exact;
  /** The chance that a game ends in each way. */
  readonly outcomes: Readonly<Record<Outcome, Exact>>;
  /** For each point, the chance that the come-out roll sets it, and that it is then made. */
  readonly points: Readonly<Record<Point, { readonly set: Exact; readonly made: Exact }>>;
}

/** Chances below this count as 0. Doubles lose digits, and much speed, soon after it. */
export const NEGLIGIBLE = 1e-300;

function chanceOf(happens: (roll: Roll) => boolean): Fraction {
  return new Fraction(ROLLS.filter(happens).length, ROLLS.length);
}

/** What one roll does to each point, found by asking the rules about all 36 rolls. */
function pointChances() {
  return POINTS.map((point) => {
    const chance = (type: PointRollResult['type']) =>
      chanceOf((roll) => pointRoll(point, roll).type === type);
    const set = chanceOf((roll) => {
      const result = comeOut(roll);
      return result.type === 'pointSet' && result.point === point;
    });
    const [hit, miss, stay] = [chance('pointMade'), chance('sevenOut'), chance('noDecision')];
    return { point, set, hit, miss, stay };
  });
}

/** The chances of the pass line, as exact fractions: it wins 244 games in 495. */
export function passLineChances(): PassLineChances {
  refuseOptions('passLineChances', arguments, 0);
  const natural = chanceOf((roll) => comeOut(roll).type === 'natural');
  const craps = chanceOf((roll) => comeOut(roll).type === 'craps');
  let pointMade = new Fraction(0);
  let sevenOut = new Fraction(0);
  let meanRolls = new Fraction(1);
  const points = {} as Record<Point, { set: Exact; made: Exact }>;
  for (const { point, set, hit, miss } of pointChances()) {
    const wait = hit.add(miss).inverse();
    pointMade = pointMade.add(set.mul(hit).mul(wait));
    sevenOut = sevenOut.add(set.mul(miss).mul(wait));
    meanRolls = meanRolls.add(set.mul(wait));
    points[point] = { set: toExact(set), made: toExact(hit.mul(wait)) };
  }
  const win = natural.add(pointMade);
  const lose = craps.add(sevenOut);
  return {
    win: toExact(win),
    lose: toExact(lose),
    houseEdge: toExact(lose.sub(win)),
    meanRolls: toExact(meanRolls),
    meanHandRolls: toExact(meanRolls.div(sevenOut)),
    outcomes: mapValues({ natural, craps, pointMade, sevenOut }, toExact),
    points,
  };
}

/**
 * The chance that a game takes this many rolls or more.
 * @throws `CrapsError` `INVALID_ARGUMENT`
 */
export function gameLengthAtLeast(rolls: number): number {
  refuseOptions('gameLengthAtLeast', arguments, 1);
  checkCount('INVALID_ARGUMENT', 'rolls', rolls);
  if (rolls <= 1) return 1;
  return pointChances().reduce(
    (sum, { set, stay }) => sum + set.valueOf() * stay.valueOf() ** (rolls - 2),
    0,
  );
}

/**
 * The chance that a shooter's hand, up to and with the seven-out, takes this many rolls or more.
 * @throws `CrapsError` `INVALID_ARGUMENT`
 */
export function handLengthAtLeast(rolls: number): number {
  refuseOptions('handLengthAtLeast', arguments, 1);
  checkCount('INVALID_ARGUMENT', 'rolls', rolls);
  const decidedAtOnce = chanceOf((roll) => comeOut(roll).type !== 'pointSet').valueOf();
  const points = pointChances().map(({ set, hit, stay }) => ({
    set: set.valueOf(),
    hit: hit.valueOf(),
    stay: stay.valueOf(),
    on: 0,
  }));
  // The chances that the hand is still going, with the point off and with each point on.
  let off = 1;
  let going = 1;
  for (let roll = 1; roll < rolls; roll++) {
    const wasOff = off;
    off = points.reduce((sum, { on, hit }) => sum + on * hit, wasOff * decidedAtOnce);
    for (const point of points) point.on = point.on * point.stay + wasOff * point.set;
    // No first roll is a seven-out, and a sum of rounded chances would miss that 1.
    if (roll > 1) going = points.reduce((sum, { on }) => sum + on, off);
    if (going < NEGLIGIBLE) return 0;
  }
  return going;
}
