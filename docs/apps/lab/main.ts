import { html, render } from 'lit-html';
import type { HouseRulesInput } from 'simcraps/table';
import { find } from '../shared/find.ts';
import { readEntry, type Entry, type Reading } from './model/entry.ts';
import { readFields } from './model/fields.ts';
import { isLink } from './model/link.ts';
import { fingerprint, MOST_STRATEGIES } from './model/setup.ts';
import { lineupView } from './page/lineup.ts';
import { notice } from './page/parts.ts';
import { resultsView } from './page/results.ts';
import { completeStoredReport, runView } from './page/run.ts';
import { guestView, shareView } from './page/share.ts';
import { changes, desk, fragment, link, own, state } from './page/state.ts';
import { termsView } from './page/terms.ts';
import { watchView } from './page/watch.ts';
import { askWorth } from './page/worth.ts';

const UNSAVED = 'This browser is not saving your work. Share it as a link to keep it.';

const help = find('#help', HTMLTemplateElement).content.firstElementChild;
let lastRead = new Map<string, Reading>();

function draw(): void {
  const setup = desk.setup();
  const { errors, options, table } = readFields(setup.fields);

  // The page is drawn at each key and each roll, so only the files that have changed are parsed.
  const earlier = lastRead;
  lastRead = new Map();
  function read(entry: Entry, rules?: HouseRulesInput): Reading {
    const key = JSON.stringify([entry, rules]);
    const reading = earlier.get(key) ?? readEntry(entry, rules);
    lastRead.set(key, reading);
    return reading;
  }
  const cards = setup.strategies.map((entry) => ({ entry, ...read(entry, table?.rules) }));
  const files = desk
    .files()
    .map((text, at, all) => ({ text, label: `${read({ text }).name} (${all.length - at})` }));

  for (let at = 0; at < MOST_STRATEGIES; at++) {
    const card = cards[at];
    askWorth(at, table && card && !card.mistake ? { entry: card.entry, ...table } : undefined);
  }

  const { report } = state;
  const isSound = options !== undefined && cards.every(({ mistake }) => !mistake);
  const badLink = link.problem && `${link.problem} Your own work is below, as you left it.`;
  const page = html`
    ${notice('bad-link', 'alert', badLink)}
    ${notice('unsaved', 'alert', !desk.isSaved() && UNSAVED)} ${link.setup && guestView(setup)}
    <div>
      <section aria-labelledby="lineup-title">${lineupView(cards, files)} ${help}</section>
      <section aria-labelledby="terms-title">${termsView(setup.fields, errors)}</section>
      ${runView(options, isSound)}
    </div>
    ${report && resultsView(report, fingerprint(report.setup) !== fingerprint(setup))}
    ${state.watch && watchView(state.watch)}
    <section aria-labelledby="share-title">${shareView(setup)}</section>
  `;
  render(page, find('main', HTMLElement));
}

changes.addEventListener('change', draw);
own.follow('setup', draw);
own.follow('files', draw);
// Another link is another desk.
addEventListener('hashchange', () => {
  if (isLink(fragment) || isLink(location.hash)) location.reload();
});
draw();
completeStoredReport();
