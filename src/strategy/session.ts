import { parse } from '../core/schema.js';
import type { BetAction } from '../table/actions.js';
import { isFlat } from '../table/bets/line.js';
import { isContract } from '../table/check.js';
import type { TableRejectionCode } from '../table/rejection.js';
import { betOn, spotOf, type LayoutBet } from '../table/spot.js';
import type { Table } from '../table/table.js';
import { positionsOf, skipAhead, skipFromStart } from './fast-path.js';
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
  checkSession(strategy, options);
  return playSeat(new Seat(strategy, options), options);
}

export function playSeat(seat: Seat, options: StrategyOptions): StrategyResult {
  const session = playSession(seat, options);
  for (;;) {
    const step = session.next();
    if (step.done) return step.value;
  }
}

export function checkSession(strategy: AnyStrategy, options: StrategyOptions): void {
  checkStrategy(strategy);
  parse(strategyOptionsSchema, options, 'INVALID_CONFIG', 'options');
}

/** Where there is a listener, it pauses after each roll with the actions that came before it. */
type Rolls<Result> = Generator<readonly BetAction[], Result, undefined>;

export function* playSession(seat: Seat, options: StrategyOptions): Rolls<StrategyResult> {
  const reason = yield* playToStop(seat, options);
  const { rolls, table } = seat;
  const hasDice = !Object.values(ROLL_REASONS).includes(reason);
  const openBets = yield* clearLayout(seat, hasDice && options.atStop !== 'refund');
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
    adjustments: [...seat.adjustments.values()],
    dice: seat.dice,
  };
}

function* playToStop(seat: Seat, options: StrategyOptions): Rolls<StrategyStopReason> {
  const { rules } = seat.table;
  const { limits, propLimits } = rules;
  const { maxShooters, maxRolls = maxShooters ? Infinity : DEFAULT_MAX_ROLLS } = options.stop ?? {};
  const { winGoal = Infinity, lossLimit = Infinity } = options.stop ?? {};
  // Under the table minimum a player may be broke, which is for the table to find out.
  const least = Math.max(options.rail - lossLimit, limits.min - 1);
  const most = options.rail + winGoal;
  const bounds = { maxRolls, maxShooters: maxShooters ?? Infinity, least, most };
  // A listener must be told of every roll.
  const positions = options.onEvent || !seat.dice ? null : positionsOf(seat.strategy, rules);
  for (;;) {
    const isSkipped = positions && seat.rolls === 0 && skipFromStart(seat, positions, bounds);
    const actions = isSkipped ? [] : seat.takeTurn();
    if (!actions) return 'broke';
    if (positions && !isSkipped) skipAhead(seat, positions, bounds);
    const rejection = seat.roll();
    if (rejection) return ROLL_REASONS[rejection.code] as StrategyStopReason;
    if (options.onEvent) yield actions;
    if (seat.isDownTo(Math.min(limits.min, propLimits.min))) return 'broke';
    const reached = moneyReason(seat, options);
    if (reached) return reached;
    if (seat.table.shooter > bounds.maxShooters) return 'maxShooters';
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
function* clearLayout(seat: Seat, playsOut: boolean): Rolls<OpenBet[]> {
  const { id, bets } = seat.player;
  const fates = new Map<LayoutBet, OpenBet['fate']>();
  const actions: BetAction[] = [];
  for (const bet of bets) {
    if (isUnderWay(bet, seat.table)) continue;
    const action = { type: 'takeDown', player: id, bet: spotOf(bet) } as const;
    seat.act(action);
    actions.push(action);
    fates.set(bet, 'takenDown');
  }
  while (playsOut && seat.player.bets.length > 0 && seat.roll() === null) {
    for (const event of seat.table.events) {
      if (event.type !== 'betWon' && event.type !== 'betLost') continue;
      const bet = betOn({ bets }, event.bet) as LayoutBet;
      fates.set(bet, event.type === 'betWon' ? 'won' : 'lost');
    }
    // The dealer may have put a winner up again, but no new bet is played out.
    for (const event of seat.table.events) {
      if (event.type === 'betPlaced')
        seat.act({ type: 'takeDown', player: id, bet: spotOf(event.bet) });
    }
    yield actions.splice(0);
  }
  // Positions share their bets with other sessions, so the result gets copies.
  return bets.map((bet) => ({ bet: { ...bet }, fate: fates.get(bet) ?? 'refunded' }));
}
