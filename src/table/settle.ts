import type { Dice } from '../core/dice.js';
import { addMoney } from '../core/money.js';
import { sumOf, type Roll } from '../core/roll.js';
import { decide } from '../core/rules.js';
import { nextSeq } from '../core/state.js';
import { isDecided, type Throw } from './bets/definition.js';
import { definitionOf } from './bets/index.js';
import type { TableEvent, TableEventOf } from './events.js';
import type { HouseRules } from './house-rules.js';
import { scale, type Ratio } from './payout.js';
import { pointsOf, type TablePoint } from './points.js';
import type { LayoutBet } from './spot.js';
import type { Player, TableState } from './state.js';
import { vigOn } from './vig.js';

/** Whether the next roll can decide a bet. */
export function isWorking(bet: LayoutBet, { point, rules }: TableState): boolean {
  if (point !== null) return true;
  return bet.working ?? definitionOf(bet).worksOnComeOut?.(rules, bet) ?? true;
}

/** The table after a roll. `dice` are as they are after it. */
export function applyRoll(
  table: TableState,
  roll: Roll,
  totalOnly: boolean,
  dice: Dice | null,
): TableState {
  const { rules, shooter } = table;
  let { point } = table;
  const total = sumOf(roll);
  const decision = decide(pointsOf(rules), point, total);
  const seq = nextSeq(table);
  const events: TableEvent[] = [
    totalOnly
      ? { type: 'rolled', seq, roll, total, point, totalOnly }
      : { type: 'rolled', seq, roll, total, point },
  ];
  const thrown = { roll, total, decision };
  const players = table.players.map((player) => settlePlayer(table, player, thrown, events, seq));

  if (decision === 'pointSet') {
    point = total as TablePoint;
    events.push({ type: decision, seq: seq + events.length, point });
  } else if (decision === 'pointMade' || decision === 'sevenOut') {
    events.push({ type: decision, seq: seq + events.length, point: point as TablePoint });
    point = null;
  }
  const isOut = decision === 'sevenOut';
  return {
    rules,
    players,
    point,
    shooter: isOut ? shooter + 1 : shooter,
    handRolls: isOut ? 0 : table.handRolls + 1,
    lastTotal: total,
    dice,
    events,
  };
}

/** Settles one player's bets, and adds to `events`, the first of which has `firstSeq`. */
function settlePlayer(
  table: TableState,
  before: Player,
  thrown: Throw,
  events: TableEvent[],
  firstSeq: number,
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
    const seq = firstSeq + events.length;
    if (!isDecided(result)) {
      bets.push(result as LayoutBet);
      const type = result.hits ? 'betMarked' : 'betMoved';
      events.push({ type, seq, player, bet, number: thrown.total });
    } else if (isWorking(bet, table)) {
      const event = pay(seq, player, bet, result, rail, table.rules);
      events.push(event);
      rail = event.rail;
      if (event.type === 'betWon' && event.staysUp) bets.push(bet);
    } else if (definitionOf(bet).returnsWhenOff) {
      rail = addMoney(rail, bet.amount);
      events.push({ type: 'betReturned', seq, player, bet, rail });
    } else {
      bets.push(bet);
    }
  }
  return bets ? { id: player, rail, bets } : before;
}

/** A shortcut: only its number and the 7 can touch a bet on a number. */
function isMissed({ number }: LayoutBet, { total }: Throw): boolean {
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
  const winnings = scale(bet.amount, gain, stake);
  const vig = rules.vigOnWin ? vigOn(bet, bet.amount, rules) : 0;
  const staysUp = definitionOf(bet).staysUpAfterWin ?? false;
  const rail = addMoney(addMoney(railBefore, winnings - vig), staysUp ? 0 : bet.amount);
  return { type: 'betWon', seq, player, bet, winnings, vig, staysUp, rail };
}
