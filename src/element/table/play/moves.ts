// The actions that a player's gestures stand for. The engine says whether they are allowed.
import type { BetAction } from '../../../table/actions.js';
import { turned } from '../../../table/call/actions.js';
import { pressOf } from '../../../table/call/amounts.js';
import { whyNot } from '../../../table/check.js';
import { legalBets } from '../../../table/legal-bets.js';
import { isWorking, sameSpot, toBet, spotOf } from '../../../table/spot.js';
import type { LayoutBet, Spot } from '../../../table/spot.js';
import type { Player } from '../../../table/state.js';
import type { Table } from '../../../table/table.js';

export const TOOLS = { takeDown: 'Take down', press: 'Press', turn: 'On/off', ask: 'Explain' };

/** What a player touches a spot with: a chip, or a word to the dealer. */
export type Hand = number | keyof typeof TOOLS;

type Betting = Extract<BetAction, { type: 'bet' }>;

/** A line bet stays on its line when it gets a number. Every other bet lies on its own spot. */
export function spotUnder(bet: Spot): Spot {
  return bet.kind === 'pass' || bet.kind === 'dontPass' ? { kind: bet.kind } : bet;
}

export function heldAt({ bets }: Player, spot: Spot): LayoutBet | undefined {
  return bets.find((bet) => sameSpot(spotUnder(bet), spot));
}

export const bet = ({ id }: Player, spot: Spot, amount: number, like?: LayoutBet): Betting => ({
  type: 'bet',
  player: id,
  bet: toBet(spot, amount, like),
});

export const takeDown = ({ id }: Player, spot: Spot, amount?: number): BetAction => ({
  type: 'takeDown',
  player: id,
  bet: amount ? toBet(spot, amount) : spotOf(spot),
});

export function turn({ id }: Player, spot: Spot, working: boolean, always = false): BetAction {
  const action = { type: 'setWorking', player: id, bet: spotOf(spot), working } as const;
  return always ? { ...action, always } : action;
}

/** Chips for a spot, made up to its minimum or cut to its maximum. A short rail cuts nothing. */
export function betFor(table: Table, player: Player, spot: Spot, chips: number): Betting {
  const asked = bet(player, spot, chips);
  const { code, min = 0, max = 0, held = 0 } = whyNot(table, asked) ?? {};
  if (code === 'BELOW_MINIMUM') return bet(player, spot, min);
  return max > held && code !== 'INVALID_AMOUNT' ? bet(player, spot, max - held) : asked;
}

/** What it means to touch a spot with a chip or a tool. */
export function actionFor(table: Table, player: Player, spot: Spot, hand: Exclude<Hand, 'ask'>) {
  if (typeof hand === 'number') return betFor(table, player, spot, hand);
  const held = heldAt(player, spot);
  // With nothing there, the engine's answer to a take-down says so.
  if (!held || hand === 'takeDown') return takeDown(player, held ?? spot);
  if (hand === 'press') return betFor(table, player, spot, pressOf(held, table.rules));
  const { working, always } = turned(table, held, !isWorking(table, held));
  return turn(player, held, working, always);
}

/** Whether a player has nothing on the table, and too little for any bet. */
export function isBroke(table: Table, { id, rail, bets }: Player): boolean {
  return bets.length === 0 && rail < table.rules.limits.min && legalBets(table, id).length === 0;
}
