import { stopReason } from '../../core/config.js';
import { invalid, isObject, quote } from '../../core/errors.js';
import { METRIC_PARTS } from '../../core/metrics.js';
import { isWhole } from '../../core/roll.js';
import { isPoint } from '../../core/rules.js';
import type { Simulation } from '../../core/simulation.js';
import { firstOf, invariants, type Breach } from './invariant.js';

export function readState(state: Simulation): Simulation {
  const parts: unknown[] = isObject(state) ? [state.config, state.metrics] : [null];
  if (parts.every(isObject) && isObject(state.config.stop)) return state;
  throw invalid('INVALID_ARGUMENT', 'state', 'a simulation, with its config and metrics', state);
}

function finishesWhenARuleSaysSo({ config, balance, metrics, finishReason }: Simulation): Breach {
  const due = stopReason(config.stop, balance, metrics.gamesPlayed);
  const byNoRule = finishReason === 'stopped' || finishReason === 'outOfDice';
  if (due === (byNoRule ? null : finishReason)) return null;
  return `finishReason is ${quote(finishReason)}, but with a balance of ${balance} after game ${metrics.gamesPlayed} the rules give ${quote(due)}`;
}

/** The laws that hold in every state of a simulation, by name. */
export const stateInvariants = invariants(readState, {
  balanceIsNeverNegative: ({ balance }) =>
    isWhole(balance, 0, Number.MAX_SAFE_INTEGER)
      ? null
      : `the balance is ${quote(balance)}, not a whole number from 0`,

  betNeverExceedsBalance: ({ bet, balance }) =>
    bet <= balance ? null : `the bet is ${quote(bet)}, and the balance only ${quote(balance)}`,

  betIsAsFullAsTheBalanceAllows: ({ bet, baseBet, balance }) =>
    bet === Math.min(baseBet, balance)
      ? null
      : `the bet is ${quote(bet)}, with a base bet of ${baseBet} and a balance of ${balance}`,

  wonPlusLostIsPlayed: ({ metrics: { gamesWon, gamesLost, gamesPlayed } }) =>
    gamesWon + gamesLost === gamesPlayed
      ? null
      : `${gamesWon} won and ${gamesLost} lost, but ${gamesPlayed} played`,

  partsFitTheirWholes: ({ metrics }) =>
    firstOf(METRIC_PARTS, ([part, whole]) =>
      isWhole(metrics[part], 0, metrics[whole])
        ? null
        : `${part} is ${quote(metrics[part])}, and ${whole} is ${quote(metrics[whole])}`,
    ),

  maxBalanceIsTheHighest: ({ config, balance, metrics: { maxBalance } }) =>
    maxBalance >= Math.max(config.balance, balance)
      ? null
      : `maxBalance is ${quote(maxBalance)}, but the balance began at ${config.balance} and is ${balance}`,

  pointIsOnOnlyDuringAGame: ({ point, rollCount, finishReason }) =>
    (point === null ? rollCount === 0 : isPoint(point) && rollCount > 0 && finishReason === null)
      ? null
      : `point is ${quote(point)}, rollCount is ${quote(rollCount)} and finishReason is ${quote(finishReason)}`,

  finishesWhenARuleSaysSo,
});

/**
 * Checks a state against all the {@link stateInvariants}.
 * @throws `CrapsError` `INVARIANT_BROKEN`, with the first law that is broken, and how.
 */
export function assertState(state: Simulation): void {
  for (const invariant of Object.values(stateInvariants)) invariant(state);
}
