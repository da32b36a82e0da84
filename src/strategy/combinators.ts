import { invalid } from '../core/errors.js';
import { refuseOptions } from '../core/options.js';
import { amountSchema, oneOf, parse, wholeNumber, withoutBlanks } from '../core/schema.js';
import type { BetAction } from '../table/actions.js';
import { anyNumber, namedBet } from '../table/bet-schema.js';
import { definitionOf } from '../table/bets/index.js';
import { isFlat } from '../table/bets/line.js';
import { timesOf } from '../table/bets/odds.js';
import { betOn, isOffered, toBet, type Bet } from '../table/spot.js';
import type { Player } from '../table/state.js';
import type { Table } from '../table/table.js';
import { checkOnce } from './check-once.js';
import { asOnePart, isMemoryless } from './parts.js';
import { ask, checkStrategy, tableAfter, type AnyStrategy, type Strategy } from './strategy.js';
import { decisionOn, actionsToReach, hasRoomFor, wantedOdds } from './wanted-bets.js';

const CODE = 'INVALID_STRATEGY';

const betSchema = namedBet(anyNumber);
const checkBet = checkOnce((input, field: string) => parse(betSchema, input, CODE, field));

function readBet(input: unknown, field: string): Bet {
  checkBet(input, field);
  const bet = input as Bet;
  return toBet(bet, bet.amount, bet);
}

function readBets(bets: unknown): Bet[] {
  if (!Array.isArray(bets)) throw invalid(CODE, 'bets', 'an array', bets);
  return [...(bets as unknown[])].map((bet, index) => readBet(bet, `bets[${index}]`));
}

/**
 * Keeps each spot at the amount given, by betting, adding or taking down; 0 clears it. Amounts are
 * fitted to the limits and the rail, which a session counts, and a bet that cannot be made now waits for its moment. One that
 * can never be made is sent as it is, so that the table rejects it.
 * @throws `CrapsError` `INVALID_STRATEGY` for a malformed bet.
 */
export function keepBets(
  bets: readonly Bet[] | ((table: Table, player: Player) => readonly Bet[]),
): Strategy {
  refuseOptions('keepBets', arguments, 1);
  if (typeof bets === 'function') {
    return (table, player) => actionsToReach(table, player, readBets(bets(table, player)));
  }
  const wantedBets = readBets(bets);
  return asOnePart((table, player) => actionsToReach(table, player, wantedBets));
}

/**
 * Takes or lays odds behind every flat bet: `multiple` times it, or the most that the house allows.
 * @throws `CrapsError` `INVALID_STRATEGY`
 */
export function takeOdds(multiple = Infinity): Strategy {
  refuseOptions('takeOdds', arguments, 1);
  if (typeof multiple !== 'number' || !(multiple >= 0)) {
    throw invalid(CODE, 'multiple', 'a number from 0', multiple);
  }
  return asOnePart((table, player) => {
    const wanted: Bet[] = [];
    for (const flat of player.bets) {
      const { kind: on, number } = flat;
      if (number === undefined || !isFlat(on)) continue;
      const spot = { kind: 'odds', on, number } as const;
      if (!isOffered(spot, table.rules)) continue;
      // A multiple is asked for whole, so that what the house cuts from it is counted.
      const amount =
        multiple === Infinity
          ? wantedOdds(spot, flat, multiple, table.rules)
          : timesOf(flat.amount, multiple);
      if (amount > (betOn(player, spot)?.amount ?? 0)) wanted.push(toBet(spot, amount));
    }
    return actionsToReach(table, player, wanted);
  });
}

const comeKindSchema = oneOf(['come', 'dontCome']);
const countSchema = wholeNumber(0);

/**
 * Makes a come bet, or a don't come bet, whenever fewer than `most` of them have a number.
 * @throws `CrapsError` `INVALID_STRATEGY`
 */
export function comeBets(
  amount: number,
  most: number,
  kind: 'come' | 'dontCome' = 'come',
): Strategy {
  refuseOptions('comeBets', arguments, 3);
  parse(amountSchema, amount, CODE, 'amount');
  parse(countSchema, most, CODE, 'most');
  const wantedBets = [{ kind: parse(comeKindSchema, kind, CODE, 'kind'), amount }];
  return asOnePart((table, player) =>
    hasRoomFor(kind, most, player) ? actionsToReach(table, player, wantedBets) : [],
  );
}

/** A bet that was won or lost. `streak` counts the wins, or the losses, in a row up to this one. */
export interface LastBet {
  readonly amount: number;
  readonly won: boolean;
  readonly streak: number;
}

/**
 * Keeps one bet up. It starts as `first`, and after each win or loss `next` gives its amount.
 * @throws `CrapsError` `INVALID_STRATEGY`
 */
export function progression(first: Bet, next: (last: LastBet) => number): Strategy {
  refuseOptions('progression', arguments, 2);
  const start = readBet(first, 'first');
  checkStrategy(next, 'next');
  const { travels } = definitionOf(start).fields;
  return (table, player, memory) => {
    let last = memory as LastBet | undefined;
    const decided = decisionOn(table, player, start);
    if (decided) {
      const won = decided.type === 'betWon';
      last = { amount: decided.bet.amount, won, streak: last?.won === won ? last.streak + 1 : 1 };
    }
    // A come bet that has gone to its number is still the one bet.
    if (travels && !hasRoomFor(start.kind, 1, player)) return { actions: [], memory: last };
    const wanted = last ? toBet(start, next(last), start) : start;
    return { actions: actionsToReach(table, player, [wanted]), memory: last };
  };
}

/**
 * Asks a strategy only on the turns when a condition holds.
 * @throws `CrapsError` `INVALID_STRATEGY`
 */
export function when<Memory>(
  condition: (table: Table, player: Player) => boolean,
  strategy: Strategy<Memory>,
): Strategy<Memory> {
  refuseOptions('when', arguments, 2);
  checkStrategy(condition, 'condition');
  checkStrategy(strategy);
  return (table, player, memory) =>
    condition(table, player) ? strategy(table, player, memory) : [];
}

/**
 * Plays several strategies as one. Each has its own memory, and sees the rail and the bets as those
 * before it left them, so the first has the first call on the money.
 * @throws `CrapsError` `INVALID_STRATEGY`
 */
export function combine(...strategies: readonly AnyStrategy[]): Strategy {
  strategies.forEach((strategy, index) => {
    checkStrategy(strategy, `strategies[${index}]`);
  });
  const all = (table: Table, player: Player, memory?: unknown) => {
    let memories = memory as Readonly<Record<number, unknown>> | undefined;
    const actions: BetAction[] = [];
    strategies.forEach((strategy, index) => {
      const turn = ask(strategy, table, player, memories?.[index]);
      if (turn.memory !== memories?.[index]) {
        memories = withoutBlanks({ ...memories, [index]: turn.memory });
      }
      actions.push(...turn.actions);
      if (index < strategies.length - 1) [table, player] = tableAfter(table, player, turn.actions);
    });
    return { actions, memory: memories };
  };
  return strategies.every(isMemoryless)
    ? asOnePart((table, player) => all(table, player).actions)
    : all;
}
