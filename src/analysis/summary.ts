import { STOP_REASONS } from '../core/config.js';
import { invalid, isObject, quote } from '../core/errors.js';
import { refuseOptions } from '../core/options.js';
import { isWhole } from '../core/roll.js';
import { listOf, parse } from '../core/schema.js';
import type { SessionResult } from './kernel/play.js';
import { summarySchema, type Summary } from './summary-schema.js';
import { Tally } from './tally.js';

export type { Summary };

/**
 * Sums up results, such as those of {@link playSessions}, and keeps none of them.
 * @throws `CrapsError` `INVALID_ARGUMENT`, naming the first that is not a result.
 */
export function summarize(results: Iterable<SessionResult>): Summary {
  refuseOptions('summarize', arguments, 1);
  if (!(Symbol.iterator in Object(results))) {
    throw invalid('INVALID_ARGUMENT', 'results', 'an array or another iterable', results);
  }
  const tally = new Tally();
  let index = 0;
  for (const result of results) {
    checkResult(result, index++);
    tally.add(result);
  }
  return tally.toSummary();
}

/**
 * The summary of the sessions of both, exactly as if they had been summarized together.
 * @throws `CrapsError` `INVALID_ARGUMENT` if either is not a summary.
 */
export function mergeSummaries(a: Summary, b: Summary): Summary {
  const tally = new Tally();
  tally.merge(parse(summarySchema, a, 'INVALID_ARGUMENT', 'a'));
  tally.merge(parse(summarySchema, b, 'INVALID_ARGUMENT', 'b'));
  return tally.toSummary();
}

// This runs for every session, so it is plain code and not a schema.
function checkResult(result: SessionResult, index: number): void {
  if (!isObject(result)) throw badResult(index, '', 'the result of a session', result);
  const { session, reason, balance, metrics } = result;
  if (!STOP_REASONS.includes(reason)) {
    throw badResult(index, '.reason', listOf(STOP_REASONS.map(quote)), reason);
  }
  if (!isObject(metrics)) throw badResult(index, '.metrics', 'an object', metrics);
  checkCount(index, '.session', session);
  checkCount(index, '.balance', balance);
  checkCount(index, '.metrics.gamesPlayed', metrics.gamesPlayed);
  checkCount(index, '.metrics.gamesWon', metrics.gamesWon);
  checkCount(index, '.metrics.totalRolls', metrics.totalRolls);
  checkCount(index, '.metrics.maxBalance', metrics.maxBalance);
}

function checkCount(index: number, path: string, value: unknown): void {
  if (isWhole(value, 0, Number.MAX_SAFE_INTEGER)) return;
  throw badResult(index, path, 'a whole number from 0', value);
}

function badResult(index: number, path: string, allowed: string, value: unknown): Error {
  return invalid('INVALID_ARGUMENT', `results[${index}]${path}`, allowed, value);
}
