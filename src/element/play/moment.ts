import type { CrapsEvent } from '../../core/events.js';
import type { Roll } from '../../core/roll.js';
import type { Simulation } from '../../core/simulation.js';
import { extendTrail, startTrail, type Trail } from './trail.js';

/** All that is on show between two throws. Back returns to an earlier one. */
export interface Moment {
  readonly simulation: Simulation;
  /** The faces on the felt; null before the first throw. */
  readonly roll: Roll | null;
  readonly trail: Trail;
  /** Null where the dice are scripted, or were made elsewhere. */
  readonly seed: string | null;
}

export function lastRoll(events: readonly CrapsEvent[]): Roll | undefined {
  return events.findLast((event) => event.type === 'rolled')?.roll;
}

export function firstMoment(simulation: Simulation, seed: string | null): Moment {
  const roll = lastRoll(simulation.events) ?? null;
  return { simulation, roll, trail: startTrail(simulation), seed };
}

export function nextMoment({ roll, trail, seed }: Moment, simulation: Simulation): Moment {
  if (simulation.events[0]?.type === 'started') return firstMoment(simulation, seed);
  roll = lastRoll(simulation.events) ?? roll;
  return { simulation, roll, trail: extendTrail(trail, simulation), seed };
}
