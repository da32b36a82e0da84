import type { TableEvent } from './events.js';
import type { BetKind } from './spot.js';

/** What some bets came to. */
export interface BetTotals {
  /** The stakes of those that were won, lost or pushed, and the part of `vig` that was paid up front. */
  readonly wagered: number;
  /** Their winnings, before vig. */
  readonly won: number;
  readonly lost: number;
  /** Paid and not given back, on bets that are still up too. */
  readonly vig: number;
}

/** How one player has done, in all and by kind of bet. */
export interface PlayerMetrics extends BetTotals {
  readonly id: string;
  /** `won` less `lost` and `vig`. */
  readonly net: number;
  /** The highest that `net` has been once a roll was settled, from 0. */
  readonly peak: number;
  /** @internal The peak before this roll, whose wins may yet be followed by losses. */
  readonly peakBefore: number;
  readonly byKind: Readonly<Partial<Record<BetKind, BetTotals>>>;
}

const NOTHING: BetTotals = { wagered: 0, won: 0, lost: 0, vig: 0 };

export function newPlayer(id: string): PlayerMetrics {
  return { id, net: 0, peak: 0, peakBefore: 0, ...NOTHING, byKind: {} };
}

export function afterBetEvent(player: PlayerMetrics, event: TableEvent): PlayerMetrics {
  const change = changeBy(event);
  if (!change || !('bet' in event)) return player;
  const totals = add(player, change);
  const net = totals.won - totals.lost - totals.vig;
  const isByPlayer =
    event.type === 'betPlaced'
      ? !event.byDealer
      : event.type === 'betTakenDown' || 'forfeited' in event;
  const peakBefore = isByPlayer ? player.peak : player.peakBefore;
  const { kind } = event.bet;
  const byKind = { ...player.byKind, [kind]: add(player.byKind[kind] ?? NOTHING, change) };
  return { id: player.id, net, peak: Math.max(peakBefore, net), peakBefore, ...totals, byKind };
}

function changeBy(event: TableEvent): Partial<BetTotals> | null {
  switch (event.type) {
    case 'betPlaced':
      return { wagered: event.vig, vig: event.vig };
    case 'betTakenDown':
      return { wagered: -event.vig, vig: -event.vig };
    case 'betWon':
      return { wagered: event.bet.amount, won: event.winnings, vig: event.vig };
    case 'betLost':
      return { wagered: event.bet.amount, lost: event.bet.amount - event.returned };
    case 'betPushed':
      return { wagered: event.bet.amount };
    default:
      return null;
  }
}

function add(
  totals: BetTotals,
  { wagered = 0, won = 0, lost = 0, vig = 0 }: Partial<BetTotals>,
): BetTotals {
  return {
    wagered: totals.wagered + wagered,
    won: totals.won + won,
    lost: totals.lost + lost,
    vig: totals.vig + vig,
  };
}
