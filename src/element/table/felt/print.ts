// What is printed on each spot.
import { definitionOf } from '../../../table/bets/index.js';
import type { HouseRules } from '../../../table/house-rules.js';
import { ratioOf } from '../../../table/payout.js';
import { spotName, type Spot } from '../../../table/spot.js';
import { leastWinOf } from '../../../table/winnings.js';
import { svg } from '../../dom.js';
import { PIPS } from '../../drawing/die.js';
import { lettering, span } from '../nodes.js';
import { oddsText } from '../play/explain.js';

const FACES: Partial<Record<string, number[]>> = {
  two: [1, 1],
  three: [1, 2],
  eleven: [5, 6],
  twelve: [6, 6],
};

function facesOf(faces: readonly number[]): HTMLElement {
  const dice = faces.map((face) => {
    const pips = PIPS[face - 1]?.map(([x, y]) => `M${5 * x} ${5 * y}h.01`).join('') ?? '';
    return svg('svg', { viewBox: '-10 -10 20 20' }, svg('path', { d: pips }));
  });
  return span('faces', ...dice);
}

/** Six and nine are spelled out, so that they read the same from either side of the table. */
export function numeralOf(number: number): HTMLElement {
  const word = { 6: 'Six', 9: 'Nine' }[number];
  return lettering(word ? 'numeral word' : 'numeral', word ?? number);
}

export function printOf(spot: Spot, rules: HouseRules): HTMLElement[] {
  const { kind, number = 0 } = spot;
  const title = (text = spotName(spot)) => lettering('title', text);
  const note = (text: string) => lettering('note', text);
  const pays = () => note(oddsText(leastWinOf(spot, rules)));
  const bar = () => span('bar', note('Bar'), facesOf([rules.barred / 2, rules.barred / 2]));
  const bonus = (total: 2 | 12) =>
    span('bonus', lettering('ring', total), note(oddsText(ratioOf(rules.field[total]))));
  switch (kind) {
    case 'pass':
      return [title('Pass line')];
    case 'dontPass':
      return [title(), bar()];
    case 'come':
      return [number ? note('Come') : title()];
    case 'dontCome':
      return number ? [note("Don't")] : [title(), bar()];
    case 'odds':
      return [note(spot.on === 'put' ? `Odds on ${number}` : 'Odds')];
    case 'place':
      return [numeralOf(number), note('Place'), pays()];
    case 'buy':
    case 'lay':
      return [title()];
    case 'placeToLose':
      return [title(`No ${number}`), pays()];
    case 'hornHigh':
      return [title(`High ${number}`)];
    case 'field':
      return [
        bonus(2),
        span('middle', lettering('totals', '3 · 4 · 9 · 10 · 11'), title()),
        bonus(12),
      ];
    case 'big6':
    case 'big8':
      return [note('Big'), lettering('numeral', kind.slice(3))];
    case 'hardway':
      return [facesOf([number / 2, number / 2]), pays()];
    case 'cAndE':
    case 'horn':
    case 'world':
      return [title()];
    default: {
      const faces = spot.faces ?? FACES[kind];
      const totals = definitionOf(spot).collects?.(rules) ?? [];
      const marks = totals.map((total) => lettering('mark', total));
      return [faces ? facesOf(faces) : title(), pays(), span('marks', ...marks)];
    }
  }
}
