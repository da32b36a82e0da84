import { stopReason } from './config.js';
import { isSpent, rollCheckedDice, type Dice, type DiceRoll } from './dice.js';
import type { CrapsEvent, EventOf } from './events.js';
import { countGame } from './metrics.js';
import { addMoney } from './money.js';
import { sumOf } from './roll.js';
import { decide, isWin, POINTS, type Outcome, type Point } from './rules.js';
import { finish, nextSeq, type SimulationState } from './state.js';

/** A roll, with the dice as they are after it. */
type Throw = Omit<DiceRoll, 'dice'> & { readonly dice: Dice | null };

/** One roll of the simulation's own dice, which were checked as it came in. */
export function rollOwnDice(state: SimulationState, dice: Dice): SimulationState {
  return isSpent(dice) ? finish(state, 'outOfDice') : applyRoll(state, rollCheckedDice(dice));
}

// States and lists of events are written out in full: spreading and pushing are much slower.
export function applyRoll(state: SimulationState, thrown: Throw): SimulationState {
  const { balance, bet, point, metrics } = state;
  const { roll, dice } = thrown;
  const total = sumOf(roll);
  const gameNumber = metrics.gamesPlayed + 1;
  const first = nextSeq(state);
  const seq = point === null ? first + 1 : first;
  const rolled: CrapsEvent = thrown.totalOnly
    ? { type: 'rolled', seq, gameNumber, roll, total, point, totalOnly: true }
    : { type: 'rolled', seq, gameNumber, roll, total, point };
  const placed: CrapsEvent | null =
    point === null ? { type: 'betPlaced', seq: first, gameNumber, bet, balance } : null;

  const decision = decide(POINTS, point, total);
  if (decision !== 'pointSet' && decision !== 'noDecision') {
    return endGame(state, decision, dice, placed, rolled);
  }
  return {
    config: state.config,
    balance,
    baseBet: state.baseBet,
    bet,
    point: point ?? (total as Point),
    rollCount: state.rollCount + 1,
    dice,
    metrics,
    finishReason: null,
    events: placed
      ? [placed, rolled, { type: 'pointSet', seq: seq + 1, gameNumber, point: total as Point }]
      : [rolled],
  };
}

function endGame(
  state: SimulationState,
  outcome: Outcome,
  dice: Dice | null,
  placed: CrapsEvent | null,
  rolled: CrapsEvent,
): SimulationState {
  const { config, baseBet, bet } = state;
  const won = isWin(outcome);
  const balance = addMoney(state.balance, won ? bet : -bet);
  const ended: EventOf<'gameEnded'> = {
    type: 'gameEnded',
    seq: rolled.seq + 1,
    gameNumber: state.metrics.gamesPlayed + 1,
    outcome,
    won,
    point: state.point,
    rollCount: state.rollCount + 1,
    bet,
    balance,
  };
  const events = placed ? [placed, rolled, ended] : [rolled, ended];
  const reason = stopReason(config.stop, balance, ended.gameNumber);
  if (reason) events.push({ type: 'finished', seq: ended.seq + 1, reason, balance });
  return {
    config,
    balance,
    baseBet,
    bet: Math.min(baseBet, balance),
    point: null,
    rollCount: 0,
    dice,
    metrics: countGame(state.metrics, ended),
    finishReason: reason,
    events,
  };
}
