import { formatResult } from '../../../../src/text/figures.ts';
import { dollars, formatCount, formatNumber } from '../../../../src/text/numbers.ts';
import { button, byId, html, say } from '../../shared/dom.js';
import { readFields } from '../model/fields.js';
import { verdictOn } from '../model/verdict.js';
import { comparisonCharts, resultsHistogram } from './charts.js';
import { badge } from './parts.js';
import { closeTable, watch } from './watch.js';

const nameTag = (tag, { letter, name }) =>
  html(tag, { class: `name strategy-${letter}` }, badge(letter), html('span', {}, name));

function sessionButtons({ setup }, score, at) {
  return Object.entries(score.sessions).map(([which, { number, net }]) => {
    const title = `The ${which} session of ${score.name}`;
    const session = { title, entry: setup.strategies[at], number, net };
    const label = html('span', {}, `${which[0].toUpperCase()}${which.slice(1)} `);
    const opener = button(label, () => watch(session, readFields(setup.fields).options, opener));
    opener.append(html('b', {}, formatResult(net)));
    return opener;
  });
}

function scoreCard(report, score, at) {
  const { name, rejected, rejections, meanWagered, meanRolls } = score;
  const action = `It bet ${dollars(Math.round(meanWagered))} in ${formatCount(Math.round(meanRolls), 'roll')}, on average.`;
  const refusal = `The table refused ${formatNumber(rejected)} of its moves. ${rejections[0]?.message}`;
  const group = { class: 'sessions', role: 'group', 'aria-label': `Watch a session of ${name}` };
  return html(
    'li',
    { class: `card strategy-${score.letter}` },
    nameTag('h4', score),
    html('p', { class: 'note' }, action),
    rejected > 0 && html('p', { class: 'error' }, refusal),
    // A report that an earlier version saved has none.
    ...(score.adjustments ?? []).map(({ count, message }) =>
      html('p', { class: 'note' }, `${formatCount(count, 'bet')} had to be changed. ${message}`),
    ),
    resultsHistogram(score),
    html('div', group, ...sessionButtons(report, score, at)),
  );
}

export function showReport(report) {
  const { setup, played, scores } = report;
  const { rail, unit, stop, sessions } = readFields(setup.fields).options;
  const count = `${played < sessions ? `${formatNumber(played)} of ` : ''}${formatCount(sessions, 'session')}`;
  const each = `up to ${formatCount(stop.maxRolls, 'roll')} each`;
  closeTable();
  byId('results').hidden = false;
  say(byId('verdict'), verdictOn(scores));
  say(byId('played'), `${count}, ${each}, with ${dollars(rail)} and a unit of ${dollars(unit)}.`);
  byId('legend').replaceChildren(...scores.map((score) => nameTag('li', score)));
  byId('charts').replaceChildren(...comparisonCharts(scores));
  byId('scores').replaceChildren(...scores.map((score, at) => scoreCard(report, score, at)));
}
