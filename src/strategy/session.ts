import { parse } from '../core/schema.js';
import { isFlat } from '../table/bets/line.js';
import { isContract } from '../table/check.js';
import type { TableRejectionCode } from '../table/rejection.js';
import { betOn, toSpot, type LayoutBet } from '../table/spot.js';
import type { Table } from '../table/table.js';
import { Seat } from './seat.js';
import { strategyOptionsSchema, type OpenBet, type StrategyOptions } from './session-types.js';
import type { StrategyResult, StrategyStopReason } from './session-types.js';
import { checkStrategy, type AnyStrategy } from './strategy.js';

/** A goal or a limit that a strategy never reaches must not keep it playing for ever. */
export const DEFAULT_MAX_ROLLS = 100_000;

const ROLL_REASONS: Partial<Record<TableRejectionCode, StrategyStopReason>> = {
  NO_DICE: 'noDice',
  OUT_OF_DICE: 'outOfDice',
  FACES_NEEDED: 'facesNeeded',
};

/**
 * Plays one strategy alone at a table until a stop rule holds, the player is broke or a roll is
 * rejected, and then clears the layout.
 * @throws `CrapsError` `INVALID_STRATEGY` if it throws or returns nonsense, `INVALID_CONFIG`
 * or `INVALID_DICE`.
 */
export function playStrategy(strategy: AnyStrategy, options: StrategyOptions): StrategyResult {
  checkStrategy(strategy);
  parse(strategyOptionsSchema, options, 'INVALID_CONFIG', 'options');
  const seat = new Seat(strategy, options);
  const reason = play(seat, options);
  seat.leaveCache();
  const { rolls, table } = seat;
  const hasDice = !Object.values(ROLL_REASONS).includes(reason);
  const openBets = clearLayout(seat, hasDice && options.atStop !== 'refund');
  const rail = seat.worthWith(seat.player.bets);
  const rejections = [...seat.rejections.values()];
  return {
    reason,
    rail,
    net: rail - options.rail,
    wagered: seat.wagered,
    rolls,
    extraRolls: seat.rolls - rolls,
    shooters: table.shooter - 1,
    openBets,
    rejected: rejections.reduce((sum, { count }) => sum + count, 0),
    rejections,
    dice: seat.dice,
  };
}

function play(seat: Seat, options: StrategyOptions): StrategyStopReason {
  const { limits, propLimits } = seat.table.rules;
  const { maxShooters, maxRolls = maxShooters ? Infinity : DEFAULT_MAX_ROLLS } = options.stop ?? {};
  const isDownTo = (least: number) => seat.player.bets.length === 0 && seat.player.rail < least;
  for (;;) {
    seat.takeTurn();
    // Below the table minimum, only a strategy that bets on cheaper propositions can go on.
    if (isDownTo(limits.min)) return 'broke';
    const rejection = seat.roll();
    if (rejection) return ROLL_REASONS[rejection.code] as StrategyStopReason;
    if (isDownTo(Math.min(limits.min, propLimits.min))) return 'broke';
    const reached = moneyReason(seat, options);
    if (reached) return reached;
    if (seat.table.shooter > (maxShooters ?? Infinity)) return 'maxShooters';
    if (seat.rolls >= maxRolls) return 'maxRolls';
  }
}

function moneyReason(seat: Seat, { rail, stop, atStop }: StrategyOptions) {
  if (stop?.winGoal === undefined && stop?.lossLimit === undefined) return null;
  const { winGoal = Infinity, lossLimit = Infinity } = stop;
  const { bets } = seat.player;
  const net = seat.worthWith(bets) - rail;
  if (net < winGoal) return -net >= lossLimit ? 'lossLimit' : null;
  const safe = bets.filter((bet) => atStop === 'refund' || !isUnderWay(bet, seat.table));
  return seat.worthWith(safe) - rail >= winGoal ? 'winGoal' : null;
}

/** Whether past rolls have made a bet worth more or less than its stake. */
function isUnderWay(bet: LayoutBet, table: Table): boolean {
  return isContract(bet, table) || (isFlat(bet.kind) && bet.number !== undefined);
}

/** Leaves on the layout only what is to be refunded. */
function clearLayout(seat: Seat, playsOut: boolean): OpenBet[] {
  const { id, bets } = seat.player;
  const fates = new Map<LayoutBet, OpenBet['fate']>();
  for (const bet of bets) {
    if (isUnderWay(bet, seat.table)) continue;
    seat.act({ type: 'takeDown', player: id, bet: toSpot(bet) });
    fates.set(bet, 'takenDown');
  }
  while (playsOut && seat.player.bets.length > 0 && seat.roll() === null) {
    for (const event of seat.table.events) {
      if (event.type !== 'betWon' && event.type !== 'betLost') continue;
      const bet = betOn({ bets }, event.bet) as LayoutBet;
      fates.set(bet, event.type === 'betWon' ? 'won' : 'lost');
    }
  }
  // The cache shares its bets with other sessions, so the result gets copies.
  return bets.map((bet) => ({ bet: { ...bet }, fate: fates.get(bet) ?? 'refunded' }));
}
