import * as z from 'zod/mini';
import { readConfig, type ConfigInput } from '../core/config.js';
import { readSeed } from '../core/dice.js';
import { invalid, isObject } from '../core/errors.js';
import { refuseOptions } from '../core/options.js';
import { fields, parse, requirements, wholeNumber } from '../core/schema.js';
import { sessionPlayer, type SessionResult, type Setup } from './kernel/play.js';

/** A config, and which sessions to play with it. */
export interface BatchOptions extends ConfigInput {
  readonly seed: number | string;
  /** How many to play. */
  readonly sessions: number;
  /** The number of the first; 0 by default. It lets several machines share one batch. */
  readonly firstSession?: number | undefined;
}

/** Which sessions of a seed are meant. */
export interface SessionRange {
  readonly sessions: number;
  readonly firstSession: number;
}

const rangeSchema = fields({
  sessions: wholeNumber(0),
  firstSession: z._default(wholeNumber(0), 0),
}).check(
  requirements<SessionRange>(({ sessions, firstSession }) => {
    const room = Number.MAX_SAFE_INTEGER - firstSession + 1;
    return [['sessions', sessions <= room, `at most ${room}, for their numbers to stay exact`]];
  }),
);

export function readBatch(options: BatchOptions): Setup & SessionRange {
  if (!isObject(options)) throw invalid('INVALID_ARGUMENT', 'options', 'an object', options);
  const { seed, sessions, firstSession, ...config } = options;
  const { balance, bet, stop } = readConfig(config);
  const range = parse(rangeSchema, { sessions, firstSession }, 'INVALID_ARGUMENT', 'options');
  return { balance, bet, stop, seed: readSeed(seed), ...range };
}

/**
 * Plays sessions to their end, each when it is asked for. Session i is exactly `Simulation.run`
 * with `seededDice(seed, i)`, many times faster.
 * @throws `CrapsError` `INVALID_CONFIG`, `INVALID_SEED` or `INVALID_ARGUMENT`, at the call.
 */
export function playSessions(options: BatchOptions): Iterable<SessionResult> {
  refuseOptions('playSessions', arguments, 1);
  const batch = readBatch(options);
  return { [Symbol.iterator]: () => playEach(batch) };
}

function* playEach(batch: Setup & SessionRange): Generator<SessionResult, void> {
  const play = sessionPlayer(batch);
  for (let index = 0; index < batch.sessions; index++) yield play(batch.firstSession + index);
}
