import { TOTALS } from '../../../core/roll.js';
import type { TableMetrics } from '../../../table/metrics.js';
import { formatNumber } from '../../../text/numbers.js';
import { html, svg } from '../../dom.js';
import { changeDetector, styled } from '../nodes.js';
import { rolledIn, sampleOf, stakesOf } from '../play/history.js';
import type { Scene } from '../scene.js';
import { narrate } from './story.js';

const LINES_A_STEP = 60;

const heading = (text: string) => html('p', { class: 'label' }, text);

/** The last rolls, the rail over time, and the table's metrics. */
export class Figures {
  readonly #rolls = html('div', { part: 'rolls' });
  readonly #chart = html('div', { class: 'chart', part: 'chart' });
  readonly #metrics = html('div', { part: 'stats' });
  readonly node = html(
    'div',
    { class: 'figures', part: 'panel' },
    this.#rolls,
    this.#chart,
    this.#metrics,
  );
  readonly #areRollsNew = changeDetector();
  readonly #areMetricsNew = changeDetector();

  /** Draws in steps, at each of which the caller may wait for a frame. */
  *draw(scene: Scene): Generator<void> {
    const { history, settings, you, seed } = scene;
    if (this.#areRollsNew(history.rolls, settings.money, you.id)) {
      yield;
      const told = html('div', {
        class: 'told',
        role: 'group',
        'aria-label': 'Last roll',
        tabindex: '0',
      });
      this.#rolls.replaceChildren(...rollsOf(scene), told);
      const lines = history.rolls[0]
        ? narrate(history.rolls[0], scene)
        : ['Nobody has rolled yet.'];
      for (let at = 0; at < lines.length; at += LINES_A_STEP) {
        told.append(html('div', {}, `${lines.slice(at, at + LINES_A_STEP).join('\n')}\n`));
        yield;
      }
      this.#chart.replaceChildren(...chartOf(scene), ...totalsOf(history.metrics));
    }
    if (this.#areMetricsNew(history.metrics, settings.money, you, seed)) {
      yield;
      this.#metrics.replaceChildren(...metricsOf(scene));
    }
  }
}

function rollsOf(scene: Scene): HTMLElement[] {
  const { rolls } = scene.history;
  const totals = rolls.map((events) => {
    const ending = events.find(({ type }) => /^(point|seven)/.test(type))?.type ?? '';
    return html('li', { class: ending }, String(rolledIn(events)?.total));
  });
  return [heading('Last rolls, the latest first'), html('ol', { class: 'rolls' }, ...totals)];
}

function chartOf({ history, you, settings: { money } }: Scene): Element[] {
  const seen = history.samples.flat().filter(({ id }) => id === you.id);
  const worths = [...seen, sampleOf(you)].map(({ worth }) => worth);
  if (history.spacing === 1 && worths.length > 2) worths.pop();
  const [low, high] = [Math.min(...worths), Math.max(...worths)];
  const heightOf = (worth = 0) => (high > low ? 5 + (90 * (high - worth)) / (high - low) : 50);
  const line = `M${worths.map((worth, at) => `${(100 * at) / (worths.length - 1)} ${heightOf(worth)}`).join('L')}`;
  const range = high > low ? `${money.exact(low)} to ${money.exact(high)}` : money.exact(low);
  return [
    heading(`Rail and bets: ${range}`),
    svg(
      'svg',
      { viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' },
      svg('path', { class: 'area', d: `${line}V100H0Z` }),
      svg('path', { class: 'start', d: `M0 ${heightOf(worths[0])}H100` }),
      svg('path', { d: line }),
    ),
  ];
}

function totalsOf({ rollsByTotal }: TableMetrics): HTMLElement[] {
  const most = Math.max(1, ...Object.values(rollsByTotal));
  const bars = TOTALS.map((total) =>
    styled(html('span', {}, String(total)), 'share', rollsByTotal[total] / most),
  );
  const counts = TOTALS.map((total) => `Total ${total}: ${rollsByTotal[total]}`).join(', ');
  return [
    heading('Rolls by total'),
    html('div', { class: 'bars', role: 'img', 'aria-label': counts }, ...bars),
  ];
}

function metricsOf({ table, history: { metrics }, you, settings, seed }: Scene): HTMLElement[] {
  const { exact, signed } = settings.money;
  const yours = metrics.players.find(({ id }) => id === you.id);
  const { net = 0, peak = 0, wagered = 0, won = 0, lost = 0, vig = 0 } = yours ?? {};
  const rows = {
    Net: signed(net),
    Peak: signed(peak),
    'On the table': exact(stakesOf(you)),
    Wagered: exact(wagered),
    Won: exact(won),
    Lost: exact(lost),
    Vig: vig < 0 ? signed(vig) : exact(vig),
    Minimum: exact(table.rules.limits.min),
    Rolls: formatNumber(metrics.rolls),
    'Points made': formatNumber(metrics.pointsMade),
    'Seven-outs': formatNumber(metrics.hands),
    'Longest hand': formatNumber(metrics.longestHand),
    ...(seed === null ? {} : { Seed: seed }),
  };
  const items = Object.entries(rows).map(([name, value]) =>
    html('div', {}, html('dt', {}, name), html('dd', {}, value)),
  );
  return [heading('This session'), html('dl', {}, ...items)];
}
