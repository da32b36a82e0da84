// Every figure in the lessons is the engine's.
import { html } from 'lit-html';
import { houseEdge, payout, spotName, type Spot } from 'simcraps/table';
import { dollars, percent } from '../shared/numbers.ts';

/** A stake that every bet pays in full. */
const STAKE = 60;

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

export const edge = (spot: Spot) => percent(houseEdge(spot).value);
export const wins = (spot: Spot, amount: number) => dollars(payout({ ...spot, amount }));

/** As "7 to 6". */
export function pays(spot: Spot): string {
  const won = payout({ ...spot, amount: STAKE });
  const common = divisor(won, STAKE);
  return `${won / common} to ${STAKE / common}`;
}

export function priceList(spots: readonly Spot[]) {
  const heads = ['Bet', 'Pays', 'House edge'].map((name) => html`<th scope="col">${name}</th>`);
  const row = (spot: Spot) =>
    html`<tr>
      <th scope="row">${spotName(spot)}</th>
      <td>${pays(spot)}</td>
      <td>${edge(spot)}</td>
    </tr>`;
  return html`<table class="figures">
    <thead>
      <tr>
        ${heads}
      </tr>
    </thead>
    <tbody>
      ${spots.map(row)}
    </tbody>
  </table>`;
}
