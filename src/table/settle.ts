import type { Dice } from '../core/dice.js';
import { addMoney } from '../core/money.js';
import { sumOf, type Roll } from '../core/roll.js';
import { decide } from '../core/rules.js';
import { nextSeq } from '../core/state.js';
import { isDecided, type Hand, type Throw } from './bets/definition.js';
import { awaitedNumber, definitionOf } from './bets/index.js';
import type { TableEvent, TableEventOf } from './events.js';
import type { HouseRules } from './house-rules.js';
import { scale, type Ratio } from './payout.js';
import { pointAfter, pointsOf, type TablePoint } from './points.js';
import { isWorking, limitsOf, toBet, type LayoutBet } from './spot.js';
import { shooterFrom, type Player, type TableState } from './state.js';
import { mostWithVig, upFrontVig, vigOn } from './vig.js';
import { isCapped, stepOf, winningsOf } from './winnings.js';

/** The table after a roll. `dice` are as they are after it. */
export function applyRoll(
  table: TableState,
  roll: Roll,
  totalOnly: boolean,
  dice: Dice | null,
): TableState {
  const { rules, point: before } = table;
  const total = sumOf(roll);
  const decision = decide(pointsOf(rules), before, total);
  const isOut = decision === 'sevenOut';
  const point = pointAfter(decision, before, total);
  const hand = { point, handRolls: isOut ? 0 : table.handRolls + 1, lastTotal: total };

  const first = nextSeq(table);
  const rolled = { type: 'rolled', seq: first, roll, total, point: before } as const;
  const events: TableEvent[] = [totalOnly ? { ...rolled, totalOnly } : rolled];
  const thrown = { roll, total, decision };
  const players = table.players.map((player) => settlePlayer(table, player, thrown, hand, events));

  const seq = first + events.length;
  let { shooterId } = table;
  if (isOut) {
    shooterId = shooterFrom(players, players.findIndex(({ id }) => id === table.shooterId) + 1);
    events.push({ type: decision, seq, point: before as TablePoint, nextShooter: shooterId });
  } else if (decision === 'pointSet' || decision === 'pointMade') {
    events.push({ type: decision, seq, point: total as TablePoint });
  }
  return {
    rules,
    players,
    point,
    shooter: isOut ? table.shooter + 1 : table.shooter,
    shooterId,
    handRolls: hand.handRolls,
    lastTotal: total,
    dice,
    events,
  };
}

/** Settles one player's bets, and adds to `events`. `hand` is as the roll leaves it. */
function settlePlayer(
  table: TableState,
  before: Player,
  thrown: Throw,
  hand: Hand,
  events: TableEvent[],
): Player {
  const { id: player } = before;
  // Most rolls leave most bets alone, so the list is copied only once one is touched.
  let bets: LayoutBet[] | undefined;
  let { rail } = before;
  for (const bet of before.bets) {
    const result = isMissed(bet, thrown)
      ? null
      : definitionOf(bet).settle(bet, thrown, table.rules);
    if (result === null) {
      bets?.push(bet);
      continue;
    }
    bets ??= before.bets.slice(0, before.bets.indexOf(bet));
    const seq = nextSeq({ events });
    if (!isDecided(result)) {
      bets.push(result as LayoutBet);
      const type = result.hits ? 'betMarked' : 'betMoved';
      events.push({ type, seq, player, bet, number: thrown.total });
    } else if (isWorking(table, bet)) {
      const event = pay(seq, player, bet, result, rail, table.rules);
      events.push(event);
      rail = event.rail;
      if (event.type !== 'betWon') continue;
      const placed = bet.afterWin && betAgain(event, hand, table.rules);
      const amount = (event.staysUp ? bet.amount : 0) + (placed?.bet.amount ?? 0);
      if (amount > 0) bets.push(placed ? toBet(bet, amount, bet) : bet);
      if (!placed) continue;
      events.push(placed);
      rail = placed.rail;
    } else if (definitionOf(bet).returnsWhenOff) {
      rail = addMoney(rail, bet.amount);
      events.push({ type: 'betReturned', seq, player, bet, rail });
    } else {
      bets.push(bet);
    }
  }
  return bets ? { id: player, rail, bets } : before;
}

/** A shortcut: only its number and the 7 can touch a bet that waits on a number. */
function isMissed(bet: LayoutBet, { total }: Throw): boolean {
  const number = awaitedNumber(bet);
  return number !== undefined && total !== number && total !== 7;
}

function pay(
  seq: number,
  player: string,
  bet: LayoutBet,
  result: Ratio,
  railBefore: number,
  rules: HouseRules,
): TableEventOf<'betWon' | 'betLost' | 'betPushed'> {
  const gain = result[0];
  const stake = result[1];
  if (gain === 0) {
    return { type: 'betPushed', seq, player, bet, rail: addMoney(railBefore, bet.amount) };
  }
  if (gain < 0) {
    const returned = scale(bet.amount, stake + gain, stake);
    return { type: 'betLost', seq, player, bet, returned, rail: addMoney(railBefore, returned) };
  }
  const winnings = winningsOf(bet.amount, result, rules);
  const vig = rules.vigOnWin
    ? Math.min(vigOn(bet, bet.amount, rules), rules.maxPayout ?? Infinity)
    : 0;
  const staysUp = definitionOf(bet).staysUpAfterWin === true && bet.afterWin !== 'down';
  const rail = addMoney(addMoney(railBefore, winnings - vig), staysUp ? 0 : bet.amount);
  const won = { type: 'betWon', seq, player, bet, winnings, vig, staysUp, rail } as const;
  return isCapped(bet.amount, result, rules) ? { ...won, capped: true } : won;
}

/** What the dealer puts up after a win, as far as the bet's `afterWin`, the limits and the rail allow. */
function betAgain(
  won: TableEventOf<'betWon'>,
  hand: Hand,
  rules: HouseRules,
): TableEventOf<'betPlaced'> | undefined {
  const { player, bet, staysUp } = won;
  // Only odds look at the player's other bets, and they always come down.
  const isClosed = definitionOf(bet).whyClosed?.(bet, hand, { bets: [] });
  if (bet.afterWin === 'down' || isClosed) return undefined;

  const gain = Math.max(won.winnings - won.vig, 0);
  const raise = { same: 0, press: Math.min(bet.amount, gain), parlay: gain };
  const held = staysUp ? bet.amount : 0;
  const wanted = Math.min(bet.amount + raise[bet.afterWin ?? 'same'], limitsOf(bet, rules).max);
  const most = held + mostWithVig(bet, held, wanted - held, won.rail, rules);
  if (most < bet.amount) return undefined;

  const step = bet.afterWin === 'press' ? stepOf(bet, rules) : 1;
  const total = Math.max(most - (most % step), bet.amount);
  if (total === held) return undefined;
  const added = toBet(bet, total - held, bet);
  const vig = upFrontVig(bet, held, total, rules);
  const rail = won.rail - added.amount - vig;
  return { type: 'betPlaced', seq: won.seq + 1, player, bet: added, vig, rail, byDealer: true };
}
