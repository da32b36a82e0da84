// Why the house wins: the exact chances, and a batch beside them.
import { html, render } from 'lit-html';
import { passLineChances, sessionChances } from 'simcraps/analysis';
import * as z from 'zod/mini';
import { find } from '../../shared/find.ts';
import { percent, whole } from '../../shared/numbers.ts';
import { SESSION, type Totals } from '../batch.ts';
import { chartOf } from './chart.ts';
import { markDone, memory, recallAs } from './progress.ts';
import { Runner } from './runner.ts';

const { outcomes, points, win } = passLineChances();
const session = sessionChances(SESSION);
const WIN = `${win.fraction} = ${percent(win.value)}`;

const count = z.number();
const batchSchema = z.object({
  seed: z.number(),
  trail: z.array(z.object({ sessions: count, games: count, wins: count, doubled: count })),
});

export function setUpChances(section: Element): void {
  const status = find('[role=status]', HTMLElement, section);
  const chart = find('.chart', HTMLElement, section);
  let runner: Runner | undefined;
  let trail: Totals[] = [];

  function refresh() {
    render(figuresOf(trail.at(-1)), find('.batches', HTMLElement, section));
    render(chartOf(trail, win, chart.clientWidth), chart);
  }

  function showBatch() {
    const batch = recallAs(batchSchema, 'batch');
    const totals = batch?.trail.at(-1);
    if (!batch || !totals) return;
    runner?.stop();
    trail = batch.trail;
    status.textContent = `${whole(totals.sessions)} sessions from seed ${batch.seed}: ${whole(totals.wins)} of ${whole(totals.games)} games were won.`;
    refresh();
  }

  async function play(sessions: number) {
    runner?.stop();
    runner = new Runner(({ title, advice = '' }) => (status.textContent = `${title}. ${advice}`));
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    trail = [];
    status.textContent = `Playing ${whole(sessions)} sessions…`;
    const isFinished = await runner.run('playBatch', { seed, sessions }, (totals) => {
      trail.push(totals);
      refresh();
    });
    if (!isFinished) return;
    memory.rememberJson('batch', { seed, trail });
    markDone(section.id);
    showBatch();
  }

  render(waysToWin(), find('.ways', HTMLElement, section));
  refresh();
  new ResizeObserver(refresh).observe(chart);
  memory.follow('batch', showBatch);
  for (const button of section.querySelectorAll('button')) {
    button.addEventListener('click', () => void play(Number(button.value)));
  }
}

const heading = (name: string) => (name ? html`<th scope="col">${name}</th>` : html`<td></td>`);

const head = (...names: string[]) =>
  html`<thead>
    <tr>
      ${names.map(heading)}
    </tr>
  </thead>`;

const row = (name: string, ...cells: string[]) =>
  html`<tr>
    <th scope="row">${name}</th>
    ${cells.map((cell) => html`<td>${cell}</td>`)}
  </tr>`;

const waysToWin = () => html`
  ${head('First roll', 'Its chance', 'Then wins', 'Multiplied')}
  <tbody>
    ${row('7 or 11', outcomes.natural.fraction, 'at once', percent(outcomes.natural.value))}
    ${Object.entries(points).map(([point, { set, made }]) =>
      row(point, set.fraction, made.fraction, percent(set.value * made.value)),
    )}
  </tbody>
  <tfoot>
    ${row('In all', '', '', WIN)}
  </tfoot>
`;

function figuresOf(totals?: Totals) {
  const [won, doubled, length] = totals
    ? [
        percent(totals.wins / totals.games),
        percent(totals.doubled / totals.sessions),
        (totals.games / totals.sessions).toFixed(1),
      ]
    : ['–', '–', '–'];
  return html`
    ${head('', 'Exact', 'Your batch')}
    <tbody>
      ${row('Games won', WIN, won)}
      ${row('Players who double', percent(session.chances.target), doubled)}
      ${row('Games a session', session.expectedGames.toFixed(1), length)}
    </tbody>
  `;
}
