import { scriptedDice, seededDice, type Dice } from '../../core/dice.js';
import { CrapsError } from '../../core/errors.js';
import type { RollInput } from '../../core/roll.js';
import type { OpenBet, StrategyResult } from '../session-types.js';
import type { AnyStrategy } from '../strategy.js';
import { onRail, withRailNeeded, type Play } from './rail-needed.js';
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
  /** Only where `findsBankroll` asks for it, since it may take a second play of the session. */
  readonly railNeeded: number | undefined;
}

/** A function that plays the session of a number: every strategy alone, on the same dice. */
export function onSameDice(
  entrants: readonly Entrant[],
  terms: Terms,
  source: DiceSource,
  findsBankroll = false,
) {
  const play = (findsBankroll ? withRailNeeded : onRail)(sessionOptions(terms));
  return (session: number): Outcome[] => {
    const dice = diceOf(session, source);
    return entrants.map(({ strategy, blame }) => {
      try {
        return toOutcome(play(strategy, dice));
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

function toOutcome(result: ReturnType<Play>): Outcome {
  const { reason, rail, wagered, rolls, shooters, rejections, adjustments, openBets } = result;
  const fates = openBets.map(({ fate }) => fate);
  const openAmount = openBets.reduce((sum, { bet }) => sum + bet.amount, 0);
  return {
    reason,
    rail,
    wagered,
    rolls,
    shooters,
    rejections,
    adjustments,
    fates,
    openAmount,
    railNeeded: result.railNeeded,
  };
}
