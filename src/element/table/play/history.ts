import type { BetAction } from '../../../table/actions.js';
import type { TableEvent, TableEventOf } from '../../../table/events.js';
import { countEvent, TableMetrics } from '../../../table/metrics.js';
import { betOn, sameSpot, spotOf, type Spot } from '../../../table/spot.js';
import { playerAt, type Player } from '../../../table/state.js';
import type { Table } from '../../../table/table.js';

const MOST_ROLLS = 14;
const MOST_SAMPLES = 200;

/** A player's rail and bets together, at one moment. */
interface Sample {
  readonly id: string;
  readonly worth: number;
}

/** What is remembered of a game beside its table. It never grows past a bound. */
export interface History {
  readonly metrics: TableMetrics;
  /** The events of each of the last rolls, the latest first. */
  readonly rolls: readonly (readonly TableEvent[])[];
  /** The players at every `spacing` rolls, from the start. */
  readonly samples: readonly (readonly Sample[])[];
  readonly spacing: number;
  /** The players as they stood for the last roll that had a bet on it. */
  readonly lastBettors: readonly Player[];
  /** The standing bets that a person has made or changed. A strategy leaves them alone. */
  readonly byHand: readonly { readonly player: string; readonly bet: Spot }[];
}

export function rolledIn(events: readonly TableEvent[] = []): TableEventOf<'rolled'> | undefined {
  return events.find((event) => event.type === 'rolled');
}

export function startHistory({ players, events }: Table): History {
  return {
    metrics: TableMetrics.create(),
    rolls: rolledIn(events) ? [events] : [],
    samples: [players.map(sampleOf)],
    spacing: 1,
    lastBettors: [],
    byHand: [],
  };
}

export function extendHistory(history: History, before: Table, after: Table): History {
  const metrics = after.events.reduce(countEvent, history.metrics);
  const byHand = follow(history.byHand, after);
  if (!rolledIn(after.events)) return { ...history, metrics, byHand };
  let { samples, spacing } = history;
  if (metrics.rolls % spacing === 0) samples = [...samples, after.players.map(sampleOf)];
  if (samples.length > MOST_SAMPLES) {
    samples = samples.filter((_, at) => at % 2 === 0);
    spacing *= 2;
  }
  const hadBets = before.players.some(({ bets }) => bets.length > 0);
  return {
    metrics,
    rolls: [after.events, ...history.rolls].slice(0, MOST_ROLLS),
    samples,
    spacing,
    lastBettors: hadBets ? before.players : history.lastBettors,
    byHand,
  };
}

export function markByHand(history: History, { player, bet }: BetAction): History {
  const others = history.byHand.filter((one) => one.player !== player || !sameSpot(one.bet, bet));
  return { ...history, byHand: [...others, { player, bet: spotOf(bet) }] };
}

/** Where some bets are after the table's last action, if they still stand. */
function follow(bets: History['byHand'], table: Table): History['byHand'] {
  const moves = table.events.filter((event) => event.type === 'betMoved');
  return bets.flatMap(({ player, bet }) => {
    const move = moves.find((one) => one.player === player && sameSpot(one.bet, bet));
    const now = move ? ({ ...bet, number: move.number } as Spot) : bet;
    return betOn(playerAt(table, player) ?? { bets: [] }, now) ? { player, bet: now } : [];
  });
}

export function stakesOf({ bets }: Pick<Player, 'bets'>): number {
  return bets.reduce((sum, { amount }) => sum + amount, 0);
}

export function sampleOf(player: Player): Sample {
  return { id: player.id, worth: player.rail + stakesOf(player) };
}

/** What some events won or lost a player, or null if they decided none of that player's bets. */
export function netOf(events: readonly TableEvent[], id: string): number | null {
  const player = events
    .reduce(countEvent, TableMetrics.create())
    .players.find((one) => one.id === id);
  return player?.wagered ? player.net : null;
}
