import type { Metrics } from '../../core/metrics.js';

/** A session in progress. Unlike a `Simulation`, it is changed in place, and keeps no events. */
export interface LiveSession {
  /** The base bet. */
  readonly bet: number;
  /** The stop rules. One that is not set has a value that is never reached. */
  readonly target: number;
  readonly floor: number;
  readonly maxGames: number;
  balance: number;
  /** The state of the generator. Play pauses only between draws, so no rolls are left over. */
  dice: readonly number[];
  /** 0 while the point is off. */
  phase: number;
  /** The rolls of the game in progress. */
  rollCount: number;
  /** `totalRolls` and `maxRolls` may already count the game in progress, which always ends. */
  readonly metrics: { -readonly [Name in keyof Metrics]: number };
}
