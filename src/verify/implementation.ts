import * as z from 'zod/mini';
import { booleanSchema, fields, parse } from '../core/schema.js';
import { OUR_READING, READINGS, type Reading } from '../cases/readings.js';
import type { PlayedSession, RuinSession } from '../cases/session.js';
import { Examiner, type OwnSimulation } from './examiner.js';
import { checkFunction, optionFields, type VerifyOptions } from './options.js';
import { casesToTry, randomSession } from '../cases/random.js';
import { reportFault, reportWavering } from './report.js';
import { SHORT, smallSessions } from '../cases/small.js';
import type { Verdict } from './verdict.js';

/** How {@link verifyImplementation} searches and judges. */
export interface ImplementationOptions extends VerifyOptions {
  /**
   * Demand that the starting balance counts as a maximum, and that a tie names the first game.
   * By default either may be read the other way, if it is in every run.
   */
  readonly strict?: boolean | undefined;
}

const optionsSchema = fields({ ...optionFields, strict: z._default(booleanSchema, false) });

/**
 * Tries somebody's simulation on many sessions, and compares all that it returns with the engine.
 * Where it is wrong, the verdict holds the shortest session found that shows it.
 * @throws `CrapsError` `INVALID_ARGUMENT`, as a rejection: for bad options, or a result with
 * an unknown key or none.
 */
export async function verifyImplementation(
  play: OwnSimulation,
  options: ImplementationOptions = {},
): Promise<Verdict<RuinSession>> {
  checkFunction('play', play);
  const settings = parse(optionsSchema, options, 'INVALID_ARGUMENT', 'options');
  const { seed, runs, timeoutMs, strict } = settings;
  const examiner = new Examiner(play, timeoutMs);
  const readings = strict ? [OUR_READING] : READINGS;
  const refutedBy = new Map<Reading, PlayedSession>();
  let firstPassed: PlayedSession | undefined;

  for (const input of casesToTry(smallSessions(), randomSession, settings)) {
    // A session that is wrong by itself teaches more than two that disagree, if it is short.
    if (refutedBy.size === readings.length && input.rolls.length > SHORT) break;
    const { fault, fits } = await examiner.mark(input, readings);
    if (fault) return reportFault(examiner, { input, fault }, readings, firstPassed);
    firstPassed ??= input;
    for (const reading of readings) {
      if (!fits.includes(reading) && !refutedBy.has(reading)) refutedBy.set(reading, input);
    }
  }
  if (refutedBy.size === readings.length) return reportWavering(examiner, refutedBy);
  return { ok: true, checked: examiner.checked, runs, seed };
}
