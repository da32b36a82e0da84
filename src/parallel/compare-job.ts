import { CrapsError } from '../core/errors.js';
import { onSameDice } from '../strategy/compare/same-dice.js';
import type { DiceSource, Entrant, Outcome } from '../strategy/compare/same-dice.js';
import type { Terms } from '../strategy/compare/terms.js';
import type { Job } from './job.js';
import { blame, loadStrategy, type StrategySource } from './load-strategy.js';

export interface CompareInput {
  readonly sources: readonly StrategySource[];
  readonly terms: Terms;
  readonly dice: DiceSource;
  readonly findsBankroll: boolean;
}

export interface CompareOutput {
  /** For each session, the outcome of each strategy. */
  readonly sessions: readonly (readonly Outcome[])[];
  /** What ended the chunk early. It is not thrown, so that the earliest is the one reported. */
  readonly fault: string | null;
  readonly weight: number;
}

/** Chunks are sized by their time, since a user's strategy may take any time over a roll. */
const CHUNK_MILLISECONDS = 50;
const OUTCOMES_PER_CHUNK = 4096;

/** Plays sessions of a comparison. */
export const compareJob: Job<CompareInput, CompareOutput> = async (input) => {
  const { sources, terms, dice, findsBankroll } = input;
  const entrants: Entrant[] = [];
  for (const source of sources) {
    const strategy = await loadStrategy(source, terms);
    entrants.push({ ...source, strategy, blame: (fault, cause) => blame(source, fault, cause) });
  }
  const play = onSameDice(entrants, terms, dice, findsBankroll);
  return ({ first, count }) => {
    const start = performance.now();
    const sessions: Outcome[][] = [];
    let fault = null;
    try {
      while (sessions.length < count) sessions.push(play(first + sessions.length));
    } catch (error) {
      if (!(error instanceof CrapsError)) throw error;
      fault = error.message;
    }
    const time = (performance.now() - start) / CHUNK_MILLISECONDS;
    const weight = Math.max(time, (count * sources.length) / OUTCOMES_PER_CHUNK);
    return { sessions, fault, weight };
  };
};
