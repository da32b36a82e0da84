import { html } from '../../dom.js';
import type { Settings } from '../attributes.js';
import { lettering, styled } from '../nodes.js';

/** A casino's chips, in dollars, each with its colour. */
const CHIPS = [
  [5000, '#8a5630'],
  [1000, '#e2a412'],
  [500, '#7d42b8'],
  [100, '#1d1f24'],
  [25, '#1c9a52'],
  [5, '#d22f34'],
  [1, '#dfe3e6'],
  [0, '#3d86d6'],
] as const;

const TALLEST_STACK = 5;
const SEAT_COLORS = '#ffd65a #7fd8ff #ff9ecb #b8f27c #ffad70 #cdb4ff #7ff0d8 #f2f2f2'.split(' ');

export function inSeatColor(node: HTMLElement, seat: number): HTMLElement {
  return styled(node, 'seat', SEAT_COLORS[seat % SEAT_COLORS.length] as string);
}

/** The colours of the chips that make an amount, the largest first. */
function colorsOf(dollars: number): string[] {
  const colors = [];
  while (dollars > 0 && colors.length < TALLEST_STACK) {
    const [value, color] = CHIPS.find(([least]) => least <= dollars) ?? CHIPS[7];
    colors.push(color);
    dollars -= value || dollars;
  }
  return colors;
}

/** An amount as a dealer stacks it, with its figure on top. One that is in the rack is one chip. */
export function stackOf(amount: number, { money, chips: rack }: Settings): HTMLElement {
  const colors = colorsOf(amount / money.perDollar).slice(0, rack.includes(amount) ? 1 : undefined);
  const chips = colors.map((color, at) => styled(styled(html('i'), 'chip', color), 'level', at));
  const figure = styled(lettering('figure', money.short(amount)), 'level', chips.length - 1);
  return html('span', { class: 'stack', 'aria-hidden': 'true' }, ...chips, figure);
}
