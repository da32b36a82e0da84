import { scriptedDice, seededDice, type Dice } from '../core/dice.js';
import { CrapsError } from '../core/errors.js';
import type { RollInput } from '../core/roll.js';
import type { HouseRules } from '../table/house-rules.js';
import { readRules } from '../table/rules-schema.js';
import type { OpenBet, StrategyResult } from '../strategy/session-types.js';
import type { StrategyStopRules } from '../strategy/session-types.js';
import { playStrategy } from '../strategy/session.js';
import type { Job } from './jobs.js';
import { blame, loadStrategy, type StrategySource } from './load-strategy.js';

/** What every strategy plays with. */
export interface Terms {
  readonly rail: number;
  readonly unit: number;
  readonly stop: StrategyStopRules;
  readonly atStop: 'playOut' | 'refund';
  readonly rules: HouseRules;
}

/** Session i has stream i of a seed, or the i-th of some equal parts of a list of rolls. */
export type DiceSource =
  { readonly seed: string } | { readonly rolls: readonly RollInput[]; readonly parts: number };

export interface CompareInput {
  readonly sources: readonly StrategySource[];
  readonly terms: Terms;
  readonly dice: DiceSource;
}

/** As much of a result as is worth sending to another thread. */
export interface Outcome extends Pick<
  StrategyResult,
  'reason' | 'rail' | 'wagered' | 'rolls' | 'rejections'
> {
  readonly fates: readonly OpenBet['fate'][];
  /** The stakes of the bets that were on the layout at the stop. */
  readonly openAmount: number;
}

export interface CompareOutput {
  /** For each session, the outcome of each strategy. */
  readonly sessions: readonly (readonly Outcome[])[];
  /** What ended the chunk early. It is not thrown, so that the earliest is the one reported. */
  readonly fault?: string;
  readonly milliseconds: number;
}

/** Plays every strategy on the dice of each session. */
export const compareJob: Job<CompareInput, CompareOutput> = async ({ sources, terms, dice }) => {
  const { rail, unit, atStop } = terms;
  // Without a rule, `playStrategy` would cut a long roll file short at its default.
  const stop = { ...terms.stop, maxRolls: terms.stop.maxRolls ?? Number.MAX_SAFE_INTEGER };
  // Rules that have been read are not checked again for each session.
  const rules = readRules(terms.rules);
  const players: ((session: number, dice: Dice) => Outcome)[] = [];
  for (const source of sources) {
    const strategy = await loadStrategy(source, unit);
    players.push((session, dice) => {
      try {
        return toOutcome(playStrategy(strategy, { rail, dice, rules, stop, atStop }));
      } catch (error) {
        if (!(error instanceof CrapsError)) throw error;
        throw blame(source, `in session ${session}, ${error.message}`, error.cause);
      }
    });
  }

  return ({ first, count }) => {
    const start = performance.now();
    const sessions: Outcome[][] = [];
    try {
      for (let index = 0; index < count; index++) {
        const same = diceOf(first + index, dice);
        sessions.push(players.map((play) => play(first + index, same)));
      }
    } catch (error) {
      if (!(error instanceof CrapsError)) throw error;
      return { sessions, fault: error.message, milliseconds: performance.now() - start };
    }
    return { sessions, milliseconds: performance.now() - start };
  };
};

function diceOf(session: number, source: DiceSource): Dice {
  if ('seed' in source) return seededDice(source.seed, session);
  const startOf = (part: number) => Math.floor((part * source.rolls.length) / source.parts);
  return scriptedDice(source.rolls.slice(startOf(session), startOf(session + 1)));
}

function toOutcome(result: StrategyResult): Outcome {
  const { reason, rail, wagered, rolls, rejections, openBets } = result;
  const fates = openBets.map(({ fate }) => fate);
  const openAmount = openBets.reduce((sum, { bet }) => sum + bet.amount, 0);
  return { reason, rail, wagered, rolls, rejections, fates, openAmount };
}
