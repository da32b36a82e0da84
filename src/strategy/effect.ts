// One roll and one turn of a part, put through the table's own reducer.
import type { Roll } from '../core/roll.js';
import type { TableEvent } from '../table/events.js';
import type { HouseRules } from '../table/house-rules.js';
import { attempt } from '../table/reducer.js';
import { applyRoll } from '../table/settle.js';
import { betOn, spotName, type LayoutBet, type Spot } from '../table/spot.js';
import { withPlayer, type Player } from '../table/state.js';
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
  /** The money, on the rail and in the part's bets, with which the rail never runs short. */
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
  /** For the name of each spot that a bet travelled to, that of the spot that it left. */
  readonly travelled: Readonly<Record<string, string>>;
  /** Where the tallies are kept beside the position. */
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
  roll: Roll | null,
  railAtTurn?: number,
): { readonly to: Position; readonly effect: Effect } {
  const before = tableAt(from, rules, roll ? 1 : 0);
  const rolled = roll ? applyRoll(before, roll, false, null) : before;
  const isSevenOut = rolled.shooter > before.shooter;
  const { id, rail: railAfterRoll, bets: standing } = playerOf(rolled);
  const player = { id, rail: railAtTurn ?? railAfterRoll, bets: standing };
  let table: Table = withPlayer(rolled, player, rolled.events);
  const [{ actions, progress, tallies }, adjustments] = withAdjustments(() =>
    part.turn(table, player, from.progress, isSevenOut),
  );

  const events: TableEvent[] = [...rolled.events];
  const made: string[] = [];
  let mostSpent = 0;
  for (const action of actions) {
    const isNew = action.type === 'bet' && !betOn(playerOf(table), action.bet);
    if (isNew) made.push(spotName(action.bet));
    table = attempt(table, action);
    events.push(...table.events);
    mostSpent = Math.max(mostSpent, player.rail - playerOf(table).rail);
  }

  const { rail, bets } = playerOf(table);
  const [costBefore, costAfterRoll] = [costOfAll(from.bets, rules), costOfAll(standing, rules)];
  const rails = events.map((event) => ('rail' in event ? event.rail : DEEP_RAIL));
  const effect = {
    net: railAfterRoll - DEEP_RAIL + costAfterRoll - costBefore,
    need: railAtTurn === undefined ? costBefore + (DEEP_RAIL - Math.min(DEEP_RAIL, ...rails)) : 0,
    wagered: wageredIn(rolled),
    isSevenOut,
    standing: costAfterRoll,
    spent: player.rail - rail,
    mostSpent,
    isPressed: rolled.events.some(({ type }) => type === 'betPlaced'),
    rejection: events.find((event) => event.type === 'rejected')?.message ?? null,
    adjustments,
    made,
    travelled: travelsIn(rolled),
    tallies: part.hasTallies ? tallies : undefined,
  };
  return { to: { part: from.part, point: table.point, bets, progress }, effect };
}

function travelsIn({ events }: Table): Effect['travelled'] {
  const travelled: Record<string, string> = {};
  for (const event of events) {
    if (event.type !== 'betMoved') continue;
    travelled[spotName({ kind: event.bet.kind, number: event.number } as Spot)] = spotName(
      event.bet,
    );
  }
  return travelled;
}

/** A roll settles alike whatever came before it, so the rest of the hand is left blank. */
function tableAt({ point, bets }: Position, rules: HouseRules, handRolls: number): Table {
  return {
    rules,
    players: [{ id: 'player', rail: DEEP_RAIL, bets }],
    point,
    shooter: 1,
    shooterId: 'player',
    handRolls,
    lastTotal: null,
    dice: null,
    events: [],
  };
}
