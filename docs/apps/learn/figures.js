// Every figure in the lessons is the engine's.
import { houseEdge, payout, spotName } from 'simcraps/table';
import { html } from '../shared/dom.js';
import { dollars, percent } from '../shared/numbers.ts';

/** A stake that every bet pays in full. */
const STAKE = 60;

const divisor = (a, b) => (b === 0 ? a : divisor(b, a % b));

export const edge = (spot) => percent(houseEdge(spot).value);
export const wins = (spot, amount) => dollars(payout({ ...spot, amount }));

/** As "7 to 6". */
export function pays(spot) {
  const won = payout({ ...spot, amount: STAKE });
  const common = divisor(won, STAKE);
  return `${won / common} to ${STAKE / common}`;
}

export function priceList(spots) {
  const heads = ['Bet', 'Pays', 'House edge'].map((name) => html('th', { scope: 'col' }, name));
  const row = (spot) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, spotName(spot)),
      html('td', {}, pays(spot)),
      html('td', {}, edge(spot)),
    );
  return html(
    'table',
    { class: 'figures' },
    html('thead', {}, html('tr', {}, ...heads)),
    html('tbody', {}, ...spots.map(row)),
  );
}
