// The share of games won so far, against the number of games on a log scale.
import { html, svg } from 'lit-html';
import type { Exact } from 'simcraps/analysis';
import { percent } from '../../shared/numbers.ts';
import type { Totals } from '../batch.ts';

const HEIGHT = 250;
const [LEFT, TOP, BOTTOM, RIGHT_MARGIN] = [40, 10, HEIGHT - 40, 22];
const [LOW, HIGH] = [0.44, 0.56];
const [FIRST_POWER, LAST_POWER] = [2, 8];

const between = (from: number, to: number, share: number) => from + (to - from) * share;

const label = (text: string, x: number, y: number, anchor = 'middle', kind = '') =>
  svg`<text x=${x} y=${y} text-anchor=${anchor} class=${kind}>${text}</text>`;

/** It is drawn at the `width` on screen, so that the text keeps its size. */
export function chartOf(trail: readonly Totals[], win: Exact, width: number) {
  const right = width - RIGHT_MARGIN;
  const x = (power: number) =>
    between(LEFT, right, (power - FIRST_POWER) / (LAST_POWER - FIRST_POWER));
  const y = (share: number) => between(BOTTOM, TOP, (share - LOW) / (HIGH - LOW));
  const level = (share: number, kind: string) =>
    svg`<line class=${kind} x1=${LEFT} x2=${right} y1=${y(share)} y2=${y(share)} />`;
  const clipped = (shapes: unknown) =>
    svg`<svg y=${TOP} height=${BOTTOM - TOP}><g transform="translate(0 ${-TOP})">${shapes}</g></svg>`;

  // Two standard errors either side.
  const powers = Array.from({ length: 61 }, (_, step) =>
    between(FIRST_POWER, LAST_POWER, step / 60),
  );
  const edge = (side: number) =>
    powers.map((power) => [x(power), y(win.value + side / Math.sqrt(10 ** power))]);
  const points = trail
    .filter(({ games }) => games >= 10 ** FIRST_POWER)
    .map(({ games, wins }) => [x(Math.log10(games)), y(wins / games)]);

  const parts = [
    clipped(svg`<polygon class="luck" points=${[...edge(1), ...edge(-1).reverse()].join(' ')} />`),
    [0.44, 0.47, 0.5, 0.53, 0.56].map((share) => [
      level(share, share === 0.5 ? 'even' : 'grid'),
      label(percent(share, 0), LEFT - 6, y(share) + 4, 'end'),
    ]),
    label('100', x(2), BOTTOM + 16),
    label('10,000', x(4), BOTTOM + 16),
    label('1 million', x(6), BOTTOM + 16),
    label('100 million', width, BOTTOM + 16, 'end'),
    label('games played', (LEFT + right) / 2, HEIGHT - 4),
    level(win.value, 'exact'),
    label('a fair game', right, y(0.5) - 6, 'end'),
    label(win.fraction, right, y(win.value) + 18, 'end', 'strong'),
    clipped([
      svg`<polyline class="trail" points=${points.join(' ')} />`,
      points.slice(-1).map(([cx, cy]) => svg`<circle cx=${cx} cy=${cy} r="3.5" />`),
    ]),
  ];
  return html`<svg height=${HEIGHT} aria-hidden="true">${parts}</svg>`;
}
