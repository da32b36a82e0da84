// The answers that `simcraps chances STRATEGY` gives.
import { html } from 'lit-html';
import { dollars, whole } from '../../shared/numbers.ts';
import type { Options } from '../model/fields.ts';
import { chance, counted, meanResult } from '../model/figures.ts';
import type { Outlook } from '../model/report.ts';
import { note } from './parts.ts';

const row = (label: string, { value, interval }: Outlook['mean'], format = chance) => html`
  <tr>
    <th scope="row">${label}</th>
    <td>${format(value)}</td>
    <td>${interval?.map(format).join(' to ') ?? 'too few sessions'}</td>
  </tr>
`;

const heading = (title: string) => html`
  <tr class="titles">
    <th scope="col" colspan="2">${title}</th>
    <th scope="col">95% interval</th>
  </tr>
`;

export function chancesView(outlook: Outlook, { winGoal, lossLimit, maxRolls }: Options['stop']) {
  const { played, mean, chances, lasted, bankroll } = outlook;
  return html`
    <table class="figures">
      <tbody>
        ${heading('A session')}
        ${winGoal && row(`Reaches ${dollars(winGoal)} ahead`, chances.winGoal)}
        ${lossLimit && row(`Stops ${dollars(lossLimit)} behind`, chances.lossLimit)}
        ${row('Goes broke', chances.broke)} ${row('Leaves ahead', chances.ahead)}
        ${row('Mean result', mean, meanResult)}
      </tbody>
      <tbody>
        ${heading('Bankroll that is enough')}
        ${bankroll.map((rail) => row(`${rail.timesIn100} times in 100`, rail, dollars))}
      </tbody>
    </table>
    ${note(`${whole(lasted)} of ${counted(played, 'session')} ran to roll ${whole(maxRolls)}.`)}
  `;
}
