import type { Metrics } from '../../../core/metrics.js';
import { dollars, formatNumber } from '../../../text/numbers.js';
import type { Snapshot } from '../playback/snapshot.js';
import { html, setAttribute, setText, svg } from '../../dom.js';

const STATISTICS: readonly (readonly [keyof Metrics, string])[] = [
  ['gamesPlayed', 'Games played'],
  ['gamesWon', 'Games won'],
  ['gamesLost', 'Games lost'],
  ['naturals', 'Naturals'],
  ['craps', 'Craps'],
  ['maxRolls', 'Most rolls in a game'],
  ['maxWinStreak', 'Longest winning streak'],
  ['maxLossStreak', 'Longest losing streak'],
  ['maxBalance', 'Highest balance'],
  ['maxBalanceGame', 'Highest at game'],
];

/** The chart is at least this many games wide, so that the first game is not a cliff. */
const LEAST_GAMES = 10;

/** The ten statistics and the chart of the balance. */
export class Statistics {
  readonly element: HTMLElement;

  readonly #rows = STATISTICS.map(([key, label]) => ({ key, label, cell: html('dd') }));
  readonly #area = svg('path', { class: 'area' });
  readonly #start = svg('path', { class: 'start' });
  readonly #line = svg('path', { class: 'line' });
  readonly #dot = svg('path', { class: 'dot' });
  readonly #plot = svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none', role: 'img' });
  readonly #range = html('span');
  readonly #firstGame = html('span');
  readonly #lastGame = html('span');
  #metrics: Metrics | undefined;

  constructor() {
    this.#plot.append(this.#area, this.#start, this.#line, this.#dot);
    const rows = this.#rows.map(({ label, cell }) => html('div', {}, html('dt', {}, label), cell));
    const caption = (...texts: HTMLElement[]) => html('div', { class: 'caption label' }, ...texts);
    this.element = html(
      'div',
      { class: 'figures row' },
      html('dl', { part: 'stats', 'data-piece': 'stats' }, ...rows),
      html(
        'div',
        { class: 'chart', part: 'chart', 'data-piece': 'chart' },
        caption(html('span', {}, 'Balance by game'), this.#range),
        html('div', { class: 'plot' }, this.#plot),
        caption(this.#firstGame, this.#lastGame),
      ),
    );
  }

  update(snapshot: Snapshot): void {
    const { metrics } = snapshot.simulation;
    if (metrics === this.#metrics) return;
    this.#metrics = metrics;
    for (const { key, cell } of this.#rows) {
      setText(cell, (key === 'maxBalance' ? dollars : formatNumber)(metrics[key]));
    }
    this.#drawChart(snapshot);
  }

  #drawChart({ history, simulation: { balance, metrics, config } }: Snapshot): void {
    const played = metrics.gamesPlayed - history.from;
    const games = Math.max(played, LEAST_GAMES);
    const balances = [...history.balances, balance];
    const low = Math.max(0, Math.min(config.balance, ...balances) - config.bet);
    const high = Math.max(config.balance, ...balances) + config.bet;
    const y = (amount: number) => ((100 * (high - amount)) / (high - low)).toFixed(1);
    const x = (game: number) => ((100 * Math.min(game, played)) / games).toFixed(1);
    const points = balances.map((amount, at) => `${x(at * history.step)} ${y(amount)}`).join('L');
    setAttribute(this.#line, 'd', `M${points}`);
    setAttribute(this.#area, 'd', `M${points}V100H0Z`);
    setAttribute(this.#start, 'd', `M0 ${y(config.balance)}H100`);
    setAttribute(this.#dot, 'd', `M${x(played)} ${y(balance)}h0`);
    setText(this.#range, `Scale: ${dollars(low)} to ${dollars(high)}`);
    setText(this.#firstGame, formatNumber(history.from));
    setText(this.#lastGame, formatNumber(history.from + games));
    const story = `from ${dollars(config.balance)} to ${dollars(balance)} at game ${formatNumber(metrics.gamesPlayed)}`;
    setAttribute(this.#plot, 'aria-label', `Chart of the balance, ${story}`);
  }
}
