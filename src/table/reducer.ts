import { rollDice, type Dice } from '../core/dice.js';
import { addMoney } from '../core/money.js';
import { facesOf, readRoll, type RollInput } from '../core/roll.js';
import { nextSeq } from '../core/state.js';
import type { TableAction } from './actions.js';
import { definitionOf } from './bets/index.js';
import { isBehind } from './bets/odds.js';
import { isContract, whyNot } from './check.js';
import type { TableEvent } from './events.js';
import type { Rejection } from './rejection.js';
import { applyRoll } from './settle.js';
import { betOn, spotOf, toBet, type Bet, type LayoutBet } from './spot.js';
import { playerAt, shooterFrom, withPlayer, withPlayers } from './state.js';
import type { Player, TableState } from './state.js';
import { upFrontVig } from './vig.js';

type Asked<Type> = Extract<TableAction, { type: Type }>;

/** Does a well-formed action, or rejects it. */
export function attempt(table: TableState, action: TableAction): TableState {
  const rejection = whyNot(table, action);
  return rejection ? reject(table, action, rejection) : perform(table, action);
}

export function reject(table: TableState, action: TableAction, rejection: Rejection): TableState {
  const who = action.type === 'roll' ? {} : { player: action.player };
  const event = { type: 'rejected', seq: nextSeq(table), ...who, ...rejection } as const;
  return withPlayers(table, table.players, [event]);
}

/** Does an action that is known to be allowed. */
function perform(table: TableState, action: TableAction): TableState {
  if (action.type === 'roll') return roll(table, action.roll);
  if (action.type === 'join') return join(table, action.player, action.rail);
  const player = playerAt(table, action.player) as Player;
  switch (action.type) {
    case 'bet':
      return placeBet(table, player, action.bet);
    case 'takeDown':
      return takeDown(table, player, action.bet);
    case 'setWorking':
      return setWorking(table, player, action);
    case 'buyIn':
      return buyIn(table, player, action.amount);
    case 'leave':
      return leave(table, player);
  }
}

function roll(table: TableState, given: RollInput | undefined): TableState {
  if (given !== undefined) {
    return applyRoll(table, facesOf(readRoll(given)), typeof given === 'number', table.dice);
  }
  const thrown = rollDice(table.dice as Dice);
  return applyRoll(table, thrown.roll, thrown.totalOnly ?? false, thrown.dice);
}

function placeBet(table: TableState, player: Player, asked: Bet): TableState {
  const { id } = player;
  // A bet that always works keeps no word of it.
  const kept = definitionOf(asked).worksOnComeOut ? asked : { afterWin: asked.afterWin };
  const bet = toBet(asked, asked.amount, kept);
  const held = betOn(player, bet);
  const before = held?.amount ?? 0;
  const vig = upFrontVig(bet, before, before + bet.amount, table.rules);
  const rail = player.rail - bet.amount - vig;
  const bets = held ? replace(player, held, addTo(held, bet)) : append(player.bets, bet);
  const event = { type: 'betPlaced', seq: nextSeq(table), player: id, bet, vig, rail } as const;
  return withPlayer(table, { id, rail, bets }, [event]);
}

/** New instructions replace the old. */
function addTo(held: LayoutBet, bet: Bet): LayoutBet {
  const { working, always } = bet.working === undefined ? held : bet;
  const afterWin = bet.afterWin ?? held.afterWin;
  const sum = toBet(bet, held.amount + bet.amount, { working, always, afterWin });
  return held.hits ? { ...sum, hits: held.hits } : sum;
}

function takeDown(table: TableState, player: Player, asked: Asked<'takeDown'>['bet']): TableState {
  const held = betOn(player, asked) as LayoutBet;
  const { amount = held.amount } = asked;
  const events: TableEvent[] = [];
  const odds = amount === held.amount && player.bets.find((bet) => isBehind(bet, held));
  player = giveBack(table, player, held, amount, events);
  if (odds) player = giveBack(table, player, odds, odds.amount, events);
  return withPlayer(table, player, events);
}

/** Moves part or all of a bet to the rail, with its share of the vig, and adds to `events`. */
function giveBack(
  table: TableState,
  player: Player,
  held: LayoutBet,
  amount: number,
  events: TableEvent[],
): Player {
  const { id } = player;
  const left = held.amount - amount;
  const vig = upFrontVig(held, left, held.amount, table.rules);
  const rail = addMoney(player.rail, amount + vig);
  const seq = nextSeq(table) + events.length;
  events.push({ type: 'betTakenDown', seq, player: id, bet: toBet(held, amount), vig, rail });
  const bets =
    left === 0
      ? player.bets.filter((bet) => bet !== held)
      : replace(player, held, toBet(held, left, held));
  return { id, rail, bets };
}

function setWorking(table: TableState, player: Player, action: Asked<'setWorking'>): TableState {
  const { working, always } = action;
  const held = betOn(player, action.bet) as LayoutBet;
  const turned = toBet(held, held.amount, { working, always, afterWin: held.afterWin });
  const bets = definitionOf(held).worksOnComeOut ? replace(player, held, turned) : player.bets;
  const [seq, bet] = [nextSeq(table), spotOf(action.bet)];
  const event = { type: 'workingSet', seq, player: player.id, bet, working } as const;
  return withPlayer(table, { ...player, bets }, [always ? { ...event, always } : event]);
}

/** `[...bets, bet]` at a third of the cost. */
function append(bets: readonly LayoutBet[], bet: LayoutBet): LayoutBet[] {
  const all = new Array<LayoutBet>(bets.length + 1);
  bets.forEach((held, index) => (all[index] = held));
  all[bets.length] = bet;
  return all;
}

function replace({ bets }: Player, held: LayoutBet, next: LayoutBet): LayoutBet[] {
  return bets.map((bet) => (bet === held ? next : bet));
}

function join(table: TableState, id: string, rail: number): TableState {
  const event = { type: 'joined', seq: nextSeq(table), player: id, rail } as const;
  return withShooter(withPlayers(table, [...table.players, { id, rail, bets: [] }], [event]));
}

function buyIn(table: TableState, player: Player, amount: number): TableState {
  const rail = addMoney(player.rail, amount);
  const event = { type: 'boughtIn', seq: nextSeq(table), player: player.id, amount, rail } as const;
  return withShooter(withPlayer(table, { ...player, rail }, [event]));
}

/** The first to bring money to an idle table picks up the dice. */
function withShooter(table: TableState): TableState {
  return { ...table, shooterId: table.shooterId ?? shooterFrom(table.players, 0) };
}

function leave(table: TableState, player: Player): TableState {
  const events: TableEvent[] = [];
  const seq = () => nextSeq(table) + events.length;
  const { id, rail } = player.bets.reduce((holder, bet) => {
    if (!isContract(bet, table)) return giveBack(table, holder, bet, bet.amount, events);
    const { id: player, rail } = holder;
    events.push({ type: 'betLost', seq: seq(), player, bet, returned: 0, rail, forfeited: true });
    return holder;
  }, player);
  const others = table.players.filter((seated) => seated !== player);
  const left = { type: 'left', seq: seq(), player: id, amount: rail } as const;
  if (table.shooterId !== id) return withPlayers(table, others, [...events, left]);
  const nextShooter = shooterFrom(others, table.players.indexOf(player));
  return withPlayers(table, others, [...events, { ...left, nextShooter }], nextShooter);
}
