import { invalid } from './errors.js';
import { refuseOptions } from './options.js';
import { totalOf, type RollInput, type Total } from './roll.js';

export const POINTS = [4, 5, 6, 8, 9, 10] as const;
export const OUTCOMES = ['natural', 'craps', 'pointMade', 'sevenOut'] as const;

/** A total that, rolled first, must come again before a 7. */
export type Point = (typeof POINTS)[number];
/** How a game ended. A `natural` and `pointMade` win; `craps` and `sevenOut` lose. */
export type Outcome = (typeof OUTCOMES)[number];

/** What the first roll of a game decided. */
export type ComeOutResult =
  | { readonly type: 'natural' | 'craps'; readonly total: Total }
  | { readonly type: 'pointSet'; readonly total: Point; readonly point: Point };

/** What a roll with the point on decided. */
export interface PointRollResult {
  readonly type: 'pointMade' | 'sevenOut' | 'noDecision';
  readonly total: Total;
  readonly point: Point;
}

export type Decision = Outcome | 'pointSet' | 'noDecision';

/** The one rule of craps. Variants differ only in which totals are `points`. */
export function decide(points: readonly Total[], point: Total | null, total: Total): Decision {
  if (point === null) {
    if (points.includes(total)) return 'pointSet';
    return total === 7 || total === 11 ? 'natural' : 'craps';
  }
  if (total === point) return 'pointMade';
  return total === 7 ? 'sevenOut' : 'noDecision';
}

/** Whether a number is one of 4, 5, 6, 8, 9 and 10. */
export function isPoint(value: number): value is Point {
  return (POINTS as readonly number[]).includes(value);
}

export function isWin(outcome: Outcome): boolean {
  return outcome === 'natural' || outcome === 'pointMade';
}

/**
 * The first roll of a game: 7 or 11 wins, 2, 3 or 12 loses, and any other total is the point.
 * @throws {@link CrapsError} `INVALID_ROLL`
 */
export function comeOut(roll: RollInput): ComeOutResult {
  if (arguments.length > 1) refuseOptions('comeOut', arguments, 1);
  const total = totalOf(roll);
  const type = decide(POINTS, null, total);
  return (type === 'pointSet' ? { type, total, point: total } : { type, total }) as ComeOutResult;
}

/**
 * A roll with the point on: the point wins, a 7 loses, and any other total decides nothing.
 * @throws {@link CrapsError} `INVALID_POINT` or `INVALID_ROLL`
 */
export function pointRoll(point: number, roll: RollInput): PointRollResult {
  if (arguments.length > 2) refuseOptions('pointRoll', arguments, 2);
  if (!isPoint(point)) throw invalid('INVALID_POINT', 'point', '4, 5, 6, 8, 9 or 10', point);
  const total = totalOf(roll);
  return { type: decide(POINTS, point, total), total, point } as PointRollResult;
}
