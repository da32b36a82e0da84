import { html } from 'lit-html';
import { dollars, whole } from '../../shared/numbers.ts';
import type { Entry } from '../model/entry.ts';
import { readFields, type Fields, type Options } from '../model/fields.ts';
import { chance, counted, meanResult, result } from '../model/figures.ts';
import type { Outlook, Report, Score } from '../model/report.ts';
import { letterOf } from '../model/setup.ts';
import { chancesView } from './chances.ts';
import { barChart, histogram, spreadChart } from './charts.ts';
import { badge, button, note, notice } from './parts.ts';
import { startWatching } from './watch.ts';

const STALE = 'These results are out of date. Play again to take in your changes.';
const SESSIONS = { worst: 'Worst', median: 'Median', best: 'Best' };

type Row = Score & { entry: Entry; outlook: Outlook };

function termsInWords(played: number, options: Options, { odds, field12, variant }: Fields) {
  const { sessions, rail, unit, stop, rules, seed } = options;
  const count = `${played < sessions ? `${whole(played)} of ` : ''}${counted(sessions, 'session')}`;
  const named = (term: string, amount?: number) =>
    amount ? `a ${term} of ${dollars(amount)}` : `no ${term}`;
  const house = [
    `${variant} craps`,
    named('minimum', rules.limits?.min),
    named('maximum', rules.limits?.max),
    odds === '0' ? 'no odds' : `${odds}× odds`,
    `and a field that pays ${field12} to 1 on 12`,
  ];
  return [
    `${count}, up to ${counted(stop.maxRolls, 'roll')} each, with ${dollars(rail)} and a unit of ${dollars(unit)}.`,
    `They had ${named('win goal', stop.winGoal)} and ${named('loss limit', stop.lossLimit)}.`,
    `House rules: ${house.join(', ')}. Dice seed: ${seed}.`,
  ].join(' ');
}

function chartsView(rows: Row[], { winGoal, lossLimit }: Options['stop']) {
  const figure = (title: string, caption: string, chart: unknown) => html`
    <figure class="card">
      <figcaption>
        <h3>${title}</h3>
        ${note(caption)}
      </figcaption>
      ${chart}
    </figure>
  `;
  const share = (which: keyof Outlook['chances'], title: string, sessions: string) => {
    const bars = rows.map(({ name, outlook }) => ({ name, ...outlook.chances[which] }));
    return figure(title, `Sessions that ${sessions}.`, barChart(bars, chance, 0.1));
  };
  const means = rows.map(({ name, mean }) => ({ name, ...mean }));
  const luck = 'Of a session. The thin line shows how far luck may have moved it.';
  const range = 'Half of the sessions end in the box, and 9 in 10 on the line.';
  return [
    figure('Average result', luck, barChart(means, meanResult)),
    figure('Range of results', range, spreadChart(rows)),
    share('ahead', 'Went home ahead', 'ended with more than they began with'),
    share('broke', 'Went broke', 'ended for lack of money to bet'),
    winGoal && share('winGoal', 'Reached the win goal', `stopped ${dollars(winGoal)} ahead`),
    lossLimit && share('lossLimit', 'Hit the loss limit', `stopped ${dollars(lossLimit)} behind`),
  ];
}

function endingsView(row: Row, options: Options) {
  const { name, entry, sessions, remarks, refusal } = row;
  const opener = (which: keyof typeof SESSIONS) =>
    button(html`<span>${SESSIONS[which]} </span><b>${result(sessions[which].net)}</b>`, (event) => {
      const session = { ...sessions[which], entry, title: `The ${which} session of ${name}` };
      startWatching(session, options, event.currentTarget as HTMLElement);
    });
  return html`
    <p class="error">${refusal}</p>
    ${remarks.map(note)} ${histogram(row)}
    <div class="sessions" role="group" aria-label="Watch a session of ${name}">
      ${opener('worst')} ${opener('median')} ${opener('best')}
    </div>
  `;
}

export function resultsView({ setup, comparison, outlooks }: Report, isStale: boolean) {
  const { options } = readFields(setup.fields);
  if (!options) return '';
  const rows = comparison.scores.flatMap((score, at) => {
    const [entry, outlook] = [setup.strategies[at], outlooks[at]];
    return entry && outlook ? { ...score, entry, outlook } : [];
  });
  const legend = ({ name }: Row, at: number) =>
    html`<li class="name strategy-${letterOf(at)}">${badge(at)}${name}</li>`;
  const cards = (view: (row: Row) => unknown) =>
    rows.map(
      (row, at) => html`
        <li class="card strategy-${letterOf(at)}">
          <h4 class="name">${badge(at)}${row.name}</h4>
          ${view(row)}
        </li>
      `,
    );
  return html`
    <section id="results" class=${isStale ? 'stale' : ''} aria-labelledby="results-title">
      <h2 id="results-title" tabindex="-1" aria-describedby="verdict">Results</h2>
      ${notice('stale', 'status', isStale && STALE)}
      <p id="verdict" class="lead">${comparison.verdict}</p>
      <p id="played" class="note">${termsInWords(comparison.played, options, setup.fields)}</p>
      <ul id="legend">
        ${rows.map(legend)}
      </ul>
      <div class="grid">${chartsView(rows, options.stop)}</div>
      <h3>The chances, and what to bring</h3>
      <p class="note">
        Each interval shows how far luck may have moved the figure beside it. A bankroll is enough
        for a session if it lets the strategy make every bet in full.
      </p>
      <ul id="chances" class="grid">
        ${cards(({ outlook }) => chancesView(outlook, options.stop))}
      </ul>
      <h3>How the sessions ended</h3>
      <p class="note">
        Each bar is the share of sessions with that result. Press a session to watch it on the
        table: the median one is in the middle, with half doing better.
      </p>
      <ul id="scores" class="grid">
        ${cards((row) => endingsView(row, options))}
      </ul>
    </section>
  `;
}
