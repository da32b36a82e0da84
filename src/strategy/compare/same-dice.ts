import { scriptedDice, seededDice, type Dice } from '../../core/dice.js';
import { CrapsError } from '../../core/errors.js';
import { MAX_AMOUNT } from '../../core/money.js';
import type { RollInput } from '../../core/roll.js';
import { partsOf } from '../parts.js';
import { Seat, tableFor } from '../seat.js';
import type { OpenBet, StrategyResult } from '../session-types.js';
import { playSeat } from '../session.js';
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
  /** Only where `findsBankroll` asks for it, since it may take a second play of the session. */
  readonly railNeeded?: number;
}

/** A function that plays the session of a number: every strategy alone, on the same dice. */
export function onSameDice(
  entrants: readonly Entrant[],
  terms: Terms,
  source: DiceSource,
  findsBankroll = false,
) {
  const play = (findsBankroll ? withRailNeeded : onRail)(terms);
  return (session: number): Outcome[] => {
    const dice = diceOf(session, source);
    return entrants.map(({ strategy, blame }) => {
      try {
        return play(strategy, dice);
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

/** Plays as `playStrategy` does, on terms that have been checked. */
function onRail(terms: Terms) {
  const given = sessionOptions(terms);
  const table = tableFor(given);
  return (strategy: AnyStrategy, dice: Dice, findsRailNeeded = false): Outcome => {
    const options = { ...given, dice };
    const seat = new Seat(strategy, options, table);
    if (findsRailNeeded) seat.lowestRail = terms.rail;
    const outcome = toOutcome(playSeat(seat, options));
    return findsRailNeeded ? { ...outcome, railNeeded: terms.rail - seat.lowestRail } : outcome;
  };
}

/** Also finds the least rail that makes every bet in full: how far the largest rail sinks. */
function withRailNeeded(terms: Terms) {
  const [play, playDeep] = [onRail(terms), onRail({ ...terms, rail: MAX_AMOUNT })];
  const playHalf = onRail({ ...terms, rail: MAX_AMOUNT / 2 });
  return (strategy: AnyStrategy, dice: Dice): Outcome => {
    const deep = playDeep(strategy, dice, true);
    const { railNeeded = 0 } = deep;
    // Parts play alike on every rail that stays clear of ruin. A function may look at its rail.
    const isAlike = partsOf(strategy) && railNeeded + terms.rules.limits.min <= terms.rail;
    if (isAlike) return { ...deep, rail: terms.rail + deep.rail - MAX_AMOUNT };
    // No rail is enough for a function whose bets grow with the rail.
    const isAsked = !partsOf(strategy) && railNeeded > terms.rail;
    const grows = isAsked && playHalf(strategy, dice, true).railNeeded !== railNeeded;
    return { ...play(strategy, dice), railNeeded: grows ? Infinity : railNeeded };
  };
}

function toOutcome(result: StrategyResult): Outcome {
  const { reason, rail, wagered, rolls, shooters, rejections, adjustments, openBets } = result;
  const fates = openBets.map(({ fate }) => fate);
  const openAmount = openBets.reduce((sum, { bet }) => sum + bet.amount, 0);
  return { reason, rail, wagered, rolls, shooters, rejections, adjustments, fates, openAmount };
}
