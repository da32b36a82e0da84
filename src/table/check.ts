// The one check behind "may I?" and "do it".
import { isSpent, rollDice, type Dice } from '../core/dice.js';
import { quote } from '../core/errors.js';
import { MAX_AMOUNT } from '../core/money.js';
import { isWhole, ROLLS, sumOf, type Total } from '../core/roll.js';
import { decide } from '../core/rules.js';
import type { TableAction } from './actions.js';
import { definitionOf } from './bets/index.js';
import { flatAmount, isBehind, oddsMultiple } from './bets/odds.js';
import { pointsOf } from './points.js';
import { overMoney, type Rejection, type TableRejectionCode } from './rejection.js';
import { isWorking, betOn, isOffered, isOnlyAfterWin, limitsOf, spotName, spotOf } from './spot.js';
import type { Bet, LayoutBet, Spot } from './spot.js';
import { playerAt, type Player, type TableState } from './state.js';
import { upFrontVig } from './vig.js';

const no = (code: TableRejectionCode, message: string): Rejection => ({ code, message });
const about = (spot: Spot, reason: Rejection): Rejection => ({ ...reason, spot: spotOf(spot) });

/** Why a well-formed action is not allowed, if it is not. */
export function whyNot(table: TableState, action: TableAction): Rejection | null {
  const reason = reasonAgainst(table, action);
  return reason && !reason.spot && 'bet' in action ? about(action.bet, reason) : reason;
}

function reasonAgainst(table: TableState, action: TableAction): Rejection | null {
  if (action.type === 'roll') {
    if (action.roll === undefined) return whyNoRoll(table, table.dice);
    return typeof action.roll === 'number' ? ifFacesMatter(table, action.roll as Total) : null;
  }
  const player = playerAt(table, action.player);
  if (action.type === 'join') {
    if (player) return no('ALREADY_SEATED', `${quote(player.id)} is already at the table.`);
    return ifMistyped(action.rail, MAX_AMOUNT, 0);
  }
  if (!player) return no('UNKNOWN_PLAYER', `${quote(action.player)} is not at the table.`);
  switch (action.type) {
    case 'bet':
      if (isOnlyAfterWin(action.bet)) return whyNoChange(player, action.bet);
      return whyNoBet(table, player, action.bet);
    case 'takeDown':
      return whyNoTakeDown(table, player, action.bet, action.bet.amount);
    case 'setWorking':
      if (!betOn(player, action.bet)) return noSuchBet(player, action.bet);
      return ifAlwaysWorks(action.bet, action.working);
    case 'buyIn':
      return ifMistyped(action.amount, MAX_AMOUNT);
    case 'leave': {
      const held = player.bets.find((bet) => isContract(bet, table));
      if (!held || action.forfeit) return null;
      const message = `You cannot leave until your bet is decided: ${spotName(held)}.`;
      return about(held, no('CONTRACT_BET', message));
    }
  }
}

function whyNoBet(table: TableState, player: Player, bet: Bet): Rejection | null {
  const refused =
    ifMistyped(bet.amount, MAX_AMOUNT) ??
    whyClosed(table, player, bet) ??
    ifAlwaysWorks(bet, bet.working) ??
    ifAlwaysComesDown(bet);
  if (refused) return refused;

  const held = betOn(player, bet)?.amount ?? 0;
  const total = held + bet.amount;
  const { min, max } = limitsOf(bet, table.rules, player);
  if (total < min) return overMoney('BELOW_MINIMUM', bet, { min });
  if (total > max) {
    return bet.kind === 'odds'
      ? overMoney('ODDS_LIMIT', bet, { max, held, flat: flatAmount(bet, player) })
      : overMoney('ABOVE_MAXIMUM', bet, { max, held });
  }
  const cost = bet.amount + upFrontVig(bet, held, total, table.rules);
  if (cost <= player.rail) return null;
  return overMoney('NOT_ENOUGH_MONEY', bet, { stake: bet.amount, cost, available: player.rail });
}

/** No chips move, so neither the moment nor the limits matter. */
function whyNoChange(player: Player, bet: Bet): Rejection | null {
  if (!betOn(player, bet)) return noSuchBet(player, bet);
  return ifAlwaysWorks(bet, bet.working) ?? ifAlwaysComesDown(bet);
}

/** Why no amount at all can be bet on a spot now. */
export function whyClosed(table: TableState, player: Player, spot: Spot): Rejection | null {
  if (isOffered(spot, table.rules))
    return definitionOf(spot).whyClosed?.(spot, table, player) ?? null;
  return no('NOT_OFFERED', `${spotName(spot)} is not a bet at this table.`);
}

export function whyNoTakeDown(
  table: TableState,
  player: Player,
  spot: Spot,
  amount: number | undefined,
): Rejection | null {
  const held = betOn(player, spot);
  if (!held) return noSuchBet(player, spot);
  if (isContract(held, table)) {
    return no('CONTRACT_BET', `${spotName(held)} has to stay until it is decided.`);
  }
  if (amount === undefined || amount === held.amount) return null;
  return ifMistyped(amount, held.amount) ?? ifTooLittleLeft(table, player, held, amount);
}

function ifTooLittleLeft({ rules }: TableState, player: Player, held: LayoutBet, taken: number) {
  const left = held.amount - taken;
  const { min } = limitsOf(held, rules, player);
  if (left < min) return overMoney('BELOW_MINIMUM', held, { min, held: held.amount });
  const odds = player.bets.find((bet) => isBehind(bet, held));
  if (odds?.kind !== 'odds') return null;
  const needed = Math.ceil((10 * odds.amount) / (10 * oddsMultiple(odds, rules)));
  if (left >= needed) return null;
  return overMoney('ODDS_LIMIT', odds, { min: needed, held: odds.amount });
}

export function isContract(bet: LayoutBet, table: TableState): boolean {
  return definitionOf(bet).isContract?.(bet, table) ?? false;
}

function noSuchBet({ bets }: Player, spot: Spot): Rejection {
  const moved = spot.number === undefined && bets.find((b) => b.kind === spot.kind && b.number);
  const hint = moved ? ` Yours is now named with its number: ${spotName(moved)}.` : '';
  return no('NO_SUCH_BET', `You have no such bet: ${spotName(spot)}.${hint}`);
}

function ifMistyped(amount: number, max: number, min = 1): Rejection | null {
  if (isWhole(amount, min, max)) return null;
  const message = `The amount must be a whole number from ${min} to ${max}, not ${String(amount)}.`;
  return { code: 'INVALID_AMOUNT', message, min, max };
}

function ifAlwaysWorks(spot: Spot, working: boolean | undefined): Rejection | null {
  if (working !== false || definitionOf(spot).worksOnComeOut) return null;
  return no('ALWAYS_WORKS', `${spotName(spot)} always works: it cannot be turned off.`);
}

function ifAlwaysComesDown(bet: Bet): Rejection | null {
  if (bet.afterWin === undefined || !definitionOf(bet).alwaysComesDown) return null;
  const message = `${spotName(bet)} always comes down when it wins: make it again yourself.`;
  return no('NOT_OFFERED', message);
}

export function whyNoRoll(table: TableState, dice: Dice | null): Rejection | null {
  if (!dice) {
    return no('NO_DICE', 'This table has no dice: create it with some, or pass each roll in.');
  }
  if (dice.kind === 'seeded') return null;
  if (isSpent(dice)) return no('OUT_OF_DICE', 'The scripted dice have no more rolls.');
  const { roll, totalOnly } = rollDice(dice);
  return totalOnly ? ifFacesMatter(table, sumOf(roll)) : null;
}

/** A bare total will do unless two ways to roll it would settle some bet differently. */
function ifFacesMatter(table: TableState, total: Total): Rejection | null {
  const { rules, point } = table;
  const decision = decide(pointsOf(rules), point, total);
  for (const bet of table.players.flatMap(({ bets }) => bets)) {
    const definition = definitionOf(bet);
    if (!definition.readsFaces || !isWorking(table, bet)) continue;
    const results = ROLLS.filter((roll) => sumOf(roll) === total).map((roll) =>
      JSON.stringify(definition.settle(bet, { roll, total, decision }, rules)),
    );
    if (new Set(results).size === 1) continue;
    const message = `${spotName(bet)} depends on how the ${total} fell: give both faces.`;
    return about(bet, no('FACES_NEEDED', message));
  }
  return null;
}
