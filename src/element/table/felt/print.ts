// What is printed on each spot.
import { definitionOf } from '../../../table/bets/index.js';
import type { HouseRules } from '../../../table/house-rules.js';
import { ratioOf } from '../../../table/payout.js';
import { spotName, type BetKind, type Spot } from '../../../table/spot.js';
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

/** No one price tells what these pay. */
const NAME_ONLY: BetKind[] = ['buy', 'lay', 'cAndE', 'horn', 'world'];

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
  const pays = note(oddsText(leastWinOf(spot, rules)));
  const bar = () => span('bar', note('Bar'), facesOf([rules.barred / 2, rules.barred / 2]));
  const bonus = (total: 2 | 12) =>
    span('bonus', lettering('ring', total), note(oddsText(ratioOf(rules.field[total]))));
  const totals = () => span('middle', lettering('totals', '3 · 4 · 9 · 10 · 11'), title());
  const prints: Partial<Record<BetKind, () => HTMLElement[]>> = {
    pass: () => [title('Pass line')],
    dontPass: () => [title(), bar()],
    come: () => [number ? note('Come') : title()],
    dontCome: () => (number ? [note("Don't")] : [title(), bar()]),
    odds: () => [note(spot.on === 'put' ? `Odds on ${number}` : 'Odds')],
    place: () => [numeralOf(number), note('Place'), pays],
    placeToLose: () => [title(`No ${number}`), pays],
    hornHigh: () => [title(`High ${number}`)],
    field: () => [bonus(2), totals(), bonus(12)],
    big6: () => [note('Big'), lettering('numeral', 6)],
    big8: () => [note('Big'), lettering('numeral', 8)],
    hardway: () => [facesOf([number / 2, number / 2]), pays],
  };
  if (NAME_ONLY.includes(kind)) return [title()];
  const faces = spot.faces ?? FACES[kind];
  const marks = (definitionOf(spot).collects?.(rules) ?? []).map((one) => lettering('mark', one));
  return prints[kind]?.() ?? [faces ? facesOf(faces) : title(), pays, span('marks', ...marks)];
}
