// One roll and one turn of a part, put through the table's own reducer.
import type { Roll } from '../core/roll.js';
import type { HouseRules } from '../table/house-rules.js';
import { attempt } from '../table/reducer.js';
import { applyRoll } from '../table/settle.js';
import { betOn, spotName, type LayoutBet, type Spot } from '../table/spot.js';
import { newTable, withPlayer, type Player } from '../table/state.js';
import type { Table } from '../table/table.js';
import { costOfAll, wageredIn } from '../table/vig.js';
import { withAdjustments, type Adjustment } from './adjustments.js';
import type { Part, Progress } from './parts.js';
import type { Tallies, TallyChange } from './tally.js';

/** Where a part stands when its bets are up, and the dice are about to be rolled. */
export interface Position {
  /** Its index among the parts. */
  readonly part: number;
  readonly point: Table['point'];
  readonly bets: readonly LayoutBet[];
  readonly progress: Progress | null;
}

/** What a roll, and the part's turn after it, do to the player. Bets count at their cost. */
export interface Effect {
  /** What the roll wins or loses. */
  readonly net: number;
  /** Money, on the rail and in the part's bets, with which the rail cannot run short. */
  readonly need: number;
  readonly wagered: number;
  readonly isSevenOut: boolean;
  /** The bets that the roll leaves up. */
  readonly standing: number;
  /** What the turn adds to them. */
  readonly spent: number;
  /** The most that it has added at any moment, since it may bet before it takes down. */
  readonly mostSpent: number;
  /** Whether the dealer put up chips, which is done as far as the rail allows. */
  readonly isPressed: boolean;
  /** Why the table refused one of the part's actions, if it did. */
  readonly rejection: string | null;
  readonly adjustments: readonly Adjustment[];
  /** The names of the spots that got a new bet, in order. */
  readonly made: readonly string[];
  /** The names of the spots between which a bet travelled. */
  readonly travelled: readonly (readonly [from: string, to: string])[];
  /** Where the turn uses tallies that are kept beside the position. */
  readonly tallies: Tallies<TallyChange> | undefined;
}

/** A rail that never runs out, with room to win. */
export const DEEP_RAIL = 2 ** 52;

const playerOf = ({ players }: Table) => players[0] as Player;

/** With no roll, it is the part's first turn. With no `railAtTurn`, there is money enough. */
export function tryRoll(
  part: Part,
  rules: HouseRules,
  from: Position,
  roll: Roll | undefined,
  railAtTurn?: number,
): { readonly to: Position; readonly effect: Effect } {
  // A roll settles alike whatever came before it, so the rest of the hand is left blank.
  const blank = newTable([], rules, null);
  const players = [{ id: 'player', rail: DEEP_RAIL, bets: from.bets }];
  const before = { ...blank, players, point: from.point, handRolls: roll ? 1 : 0 };
  const rolled = roll ? applyRoll(before, roll, false, null) : before;
  const isSevenOut = rolled.shooter > before.shooter;
  const { id, rail: railAfterRoll, bets: standing } = playerOf(rolled);
  const player = { id, rail: railAtTurn ?? railAfterRoll, bets: standing };
  let table: Table = withPlayer(rolled, player, rolled.events);
  const [{ actions, progress, tallies }, adjustments] = withAdjustments(() =>
    part.turn(table, player, from.progress, isSevenOut),
  );

  const made: string[] = [];
  let rejection: string | null = null;
  let mostSpent = 0;
  for (const action of actions) {
    const isNew = action.type === 'bet' && !betOn(playerOf(table), action.bet);
    if (isNew) made.push(spotName(action.bet));
    table = attempt(table, action);
    if (table.events[0]?.type === 'rejected') rejection ??= table.events[0].message;
    mostSpent = Math.max(mostSpent, player.rail - playerOf(table).rail);
  }

  const { rail, bets } = playerOf(table);
  const [costBefore, costAfterRoll] = [costOfAll(from.bets, rules), costOfAll(standing, rules)];
  const net = railAfterRoll - DEEP_RAIL + costAfterRoll - costBefore;
  const isPressed = rolled.events.some(({ type }) => type === 'betPlaced');
  const effect = {
    net,
    // The dealer bets before all wins are paid.
    need: costAfterRoll + mostSpent + (isPressed ? costBefore : -net),
    wagered: wageredIn(rolled),
    isSevenOut,
    standing: costAfterRoll,
    spent: player.rail - rail,
    mostSpent,
    isPressed,
    rejection,
    adjustments,
    made,
    travelled: travelsIn(rolled),
    tallies,
  };
  return { to: { part: from.part, point: table.point, bets, progress }, effect };
}

function travelsIn({ events }: Table): Effect['travelled'] {
  const moves = events.filter((event) => event.type === 'betMoved');
  return moves.map(({ bet, number }) => [
    spotName(bet),
    spotName({ kind: bet.kind, number } as Spot),
  ]);
}
