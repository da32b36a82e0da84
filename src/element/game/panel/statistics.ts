import { dollars, formatNumber } from '../../../text/numbers.js';
import { html, svg } from '../../dom.js';
import type { Snapshot } from '../playback/snapshot.js';

/** The chart is at least this many games wide, so that the first game is not a cliff. */
const LEAST_GAMES = 10;

export function statisticsOf({ simulation: { metrics } }: Snapshot): HTMLElement[] {
  return Object.entries({
    'Games played': formatNumber(metrics.gamesPlayed),
    'Games won': formatNumber(metrics.gamesWon),
    'Games lost': formatNumber(metrics.gamesLost),
    Naturals: formatNumber(metrics.naturals),
    Craps: formatNumber(metrics.craps),
    'Most rolls in a game': formatNumber(metrics.maxRolls),
    'Longest winning streak': formatNumber(metrics.maxWinStreak),
    'Longest losing streak': formatNumber(metrics.maxLossStreak),
    'Highest balance': dollars(metrics.maxBalance),
    'Highest at game': formatNumber(metrics.maxBalanceGame),
  }).map(([label, value]) => html('div', {}, html('dt', {}, label), html('dd', {}, value)));
}

/** The balance by game, between its captions. */
export function chartOf({ history, simulation }: Snapshot): HTMLElement[] {
  const { balance, metrics, config } = simulation;
  const played = metrics.gamesPlayed - history.from;
  const games = Math.max(played, LEAST_GAMES);
  const balances = [...history.balances, balance];
  const low = Math.max(0, Math.min(config.balance, ...balances) - config.bet);
  const high = Math.max(config.balance, ...balances) + config.bet;
  const y = (amount: number) => ((100 * (high - amount)) / (high - low)).toFixed(1);
  const x = (game: number) => ((100 * Math.min(game, played)) / games).toFixed(1);
  const points = balances.map((amount, at) => `${x(at * history.step)} ${y(amount)}`).join('L');
  const label = `Chart of the balance, from ${dollars(config.balance)} to ${dollars(balance)} at game ${formatNumber(metrics.gamesPlayed)}`;
  const plot = svg(
    'svg',
    { viewBox: '0 0 100 100', preserveAspectRatio: 'none', role: 'img', 'aria-label': label },
    svg('path', { class: 'area', d: `M${points}V100H0Z` }),
    svg('path', { class: 'start', d: `M0 ${y(config.balance)}H100` }),
    svg('path', { class: 'line', d: `M${points}` }),
    svg('path', { class: 'dot', d: `M${x(played)} ${y(balance)}h0` }),
  );
  return [
    caption('Balance by game', `Scale: ${dollars(low)} to ${dollars(high)}`),
    html('div', { class: 'plot' }, plot),
    caption(formatNumber(history.from), formatNumber(history.from + games)),
  ];
}

function caption(left: string, right: string): HTMLElement {
  return html('div', { class: 'caption label' }, html('span', {}, left), html('span', {}, right));
}
