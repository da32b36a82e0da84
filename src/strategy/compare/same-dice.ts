import { scriptedDice, seededDice, type Dice } from '../../core/dice.js';
import { CrapsError } from '../../core/errors.js';
import type { RollInput } from '../../core/roll.js';
import type { OpenBet, StrategyResult } from '../session-types.js';
import { playStrategy } from '../session.js';
import type { AnyStrategy } from '../strategy.js';
import { sessionOptions, type Terms } from './terms.js';

/** Session i has stream i of a seed, or the i-th of some equal parts of a list of rolls. */
export type DiceSource =
  { readonly seed: string } | { readonly rolls: readonly RollInput[]; readonly parts: number };

export interface Entrant {
  readonly name: string;
  readonly strategy: AnyStrategy;
  /** An error that says which strategy is at fault. */
  readonly blame: (fault: string, cause: unknown) => CrapsError;
}

/** As much of a result as is scored, which is cheap to send to another thread. */
export interface Outcome extends Pick<
  StrategyResult,
  'reason' | 'rail' | 'wagered' | 'rolls' | 'shooters' | 'rejections' | 'adjustments'
> {
  readonly fates: readonly OpenBet['fate'][];
  /** The stakes of the bets that were on the layout at the stop. */
  readonly openAmount: number;
}

/** A function that plays the session of a number: every strategy alone, on the same dice. */
export function onSameDice(entrants: readonly Entrant[], terms: Terms, source: DiceSource) {
  const { rail, stop, atStop, rules } = sessionOptions(terms);
  return (session: number): Outcome[] => {
    const dice = diceOf(session, source);
    return entrants.map(({ strategy, blame }) => {
      try {
        return toOutcome(playStrategy(strategy, { rail, dice, rules, stop, atStop }));
      } catch (error) {
        if (!(error instanceof CrapsError)) throw error;
        throw blame(`in session ${session}, ${error.message}`, error.cause);
      }
    });
  };
}

export function diceOf(session: number, source: DiceSource): Dice {
  if ('seed' in source) return seededDice(source.seed, session);
  const startOf = (part: number) => Math.floor((part * source.rolls.length) / source.parts);
  return scriptedDice(source.rolls.slice(startOf(session), startOf(session + 1)));
}

function toOutcome(result: StrategyResult): Outcome {
  const { reason, rail, wagered, rolls, shooters, rejections, adjustments, openBets } = result;
  const fates = openBets.map(({ fate }) => fate);
  const openAmount = openBets.reduce((sum, { bet }) => sum + bet.amount, 0);
  return { reason, rail, wagered, rolls, shooters, rejections, adjustments, fates, openAmount };
}
