// The share of games won so far, against the number of games on a log scale.
import { svg } from '../../shared/dom.js';
import { percent } from '../../shared/numbers.ts';

const HEIGHT = 250;
const MARGIN = { left: 40, right: 22, top: 10, bottom: 40 };
const [LOW, HIGH] = [0.44, 0.56];
const [FIRST_POWER, LAST_POWER] = [2, 8];
const POWERS = { 2: '100', 4: '10,000', 6: '1 million', 8: '100 million' };

/** Draws at the element's own width, so that the text keeps its size on any screen. */
export function drawChart(element, trail, win) {
  const width = element.clientWidth;
  const [left, right] = [MARGIN.left, width - MARGIN.right];
  const [top, bottom] = [MARGIN.top, HEIGHT - MARGIN.bottom];
  const between = (from, to, share) => from + (to - from) * share;
  const x = (power) => between(left, right, (power - FIRST_POWER) / (LAST_POWER - FIRST_POWER));
  const y = (share) => between(bottom, top, (share - LOW) / (HIGH - LOW));
  const level = (share, kind) =>
    svg('line', { class: kind, x1: left, x2: right, y1: y(share), y2: y(share) });
  const label = (text, x, y, anchor, kind = '') =>
    svg('text', { x, y, 'text-anchor': anchor, class: kind }, text);

  const clipped = (...shapes) =>
    svg(
      'svg',
      { y: top, width, height: bottom - top, viewBox: `0 ${top} ${width} ${bottom - top}` },
      ...shapes,
    );

  // Two standard errors either side.
  const powers = Array.from({ length: 61 }, (_, step) =>
    between(FIRST_POWER, LAST_POWER, step / 60),
  );
  const edge = (side) =>
    powers.map((power) => [x(power), y(win.value + side / Math.sqrt(10 ** power))]);
  const points = trail
    .filter(({ games }) => games >= 10 ** FIRST_POWER)
    .map(({ games, wins }) => [x(Math.log10(games)), y(wins / games)]);
  const [cx, cy] = points.at(-1) ?? [];

  element.replaceChildren(
    svg(
      'svg',
      { height: HEIGHT, 'aria-hidden': 'true' },
      clipped(
        svg('polygon', { class: 'luck', points: [...edge(1), ...edge(-1).reverse()].join(' ') }),
      ),
      ...[0.44, 0.47, 0.5, 0.53, 0.56].flatMap((share) => [
        level(share, share === 0.5 ? 'even' : 'grid'),
        label(percent(share, 0), left - 6, y(share) + 4, 'end'),
      ]),
      ...Object.entries(POWERS).map(([power, text]) =>
        Number(power) === LAST_POWER
          ? label(text, width, bottom + 16, 'end')
          : label(text, x(power), bottom + 16, 'middle'),
      ),
      label('games played', (left + right) / 2, HEIGHT - 4, 'middle'),
      level(win.value, 'exact'),
      label('a fair game', right, y(0.5) - 6, 'end'),
      label(win.fraction, right, y(win.value) + 18, 'end', 'strong'),
      clipped(
        svg('polyline', { class: 'trail', points: points.join(' ') }),
        cx && svg('circle', { cx, cy, r: 3.5 }),
      ),
    ),
  );
}
