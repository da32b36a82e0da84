import { html, nothing, render } from 'lit-html';
import { spotName, type Table } from 'simcraps/table';
import 'simcraps/table-element';
import { find } from '../shared/find.ts';
import { openMemory } from '../shared/memory.ts';
import { gameIn } from '../shared/saves.ts';
import { advise, openingOf, whyNoRoll, type Advice } from './coach.ts';
import { priceList } from './figures.ts';
import { LESSONS, type Lesson } from './lessons.ts';

const memory = openMemory('learn');
const named = (id: string | null) => LESSONS.find((each) => each.id === id);
const first = named(location.hash.slice(1)) ?? named(memory.recall('lesson')) ?? LESSONS[0];

let lesson = first;
let element = document.createElement('craps-table');

function remember(name: string, text: string): void {
  find('#unkept', HTMLElement).hidden = memory.remember(name, text);
}

function drawSteps(): void {
  const steps = LESSONS.map(({ id, title }) => {
    const done = memory.recall(`done:${id}`) === null ? '' : 'done';
    const current = id === lesson.id ? 'step' : nothing;
    return html`<li><a href="#${id}" class=${done} aria-current=${current}>${title}</a></li>`;
  });
  render(steps, find('.steps', HTMLElement));
}

function coach({ stage, words }: Advice) {
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];
  return html`<div id="coach" class="verdict" data-state=${stage === 'won' ? 'right' : stage}>
    <p role="status">${stage === 'won' ? html`<b>Done. </b>` : ''}${words}</p>
    <div class="actions">
      <a
        class="button primary"
        href=${following ? `#${following.id}` : '../play/'}
        ?hidden=${stage !== 'won' && stage !== 'over'}
      >
        ${following ? 'Next lesson' : 'Go and play'}
      </a>
      <button type="button" ?hidden=${stage !== 'bet' && stage !== 'astray'} @click=${showSpot}>
        Show me
      </button>
      <button type="button" @click=${startOver}>Start over</button>
    </div>
  </div>`;
}

function draw(advice = advise(lesson, element.table)): void {
  if (advice.stage === 'won') remember(`done:${lesson.id}`, 'yes');
  drawSteps();
  const page = html`
    <article>
      <h2 tabindex="-1">${lesson.heading}</h2>
      ${lesson.text.map((paragraph) => html`<p>${paragraph}</p>`)}
    </article>
    <div class="practice">${coach(advice)} ${element}</div>
    <aside aria-label="What these bets cost">
      ${priceList(lesson.prices)}
      <p class="note">The house edge is what a bet loses on average, as a share of its stake.</p>
    </aside>
  `;
  render(page, find('#lesson', HTMLElement));
}

/** Each sitting has a table of its own, which knows nothing of the last one's rolls. */
function sitAt(table: Table): void {
  element = document.createElement('craps-table');
  Object.assign(element, { bets: lesson.bets, chips: [lesson.chip], table });
  // The rolls are few, so none is spent while there is nothing to learn from it.
  element.addEventListener('craps-table-action', (event) => {
    const advice = advise(lesson, element.table);
    if (event.detail.type !== 'roll' || advice.stage === 'roll') return;
    event.preventDefault();
    draw(whyNoRoll(lesson, advice));
  });
  element.addEventListener('craps-table-change', ({ target }) => {
    if (target === element) keep();
  });
  draw();
}

function keep(): void {
  remember(`table:${lesson.id}`, element.save());
  draw();
}

function startOver(): void {
  sitAt(openingOf(lesson));
  keep();
}

function showSpot(): void {
  const name = spotName(lesson.spot);
  const spot = element.shadowRoot?.querySelector<HTMLElement>(`[aria-label="${name}"]`);
  spot?.focus({ preventScroll: true, focusVisible: true });
  spot?.scrollIntoView({ block: 'center' });
}

function open(chosen: Lesson): void {
  lesson = chosen;
  sitAt(gameIn(memory.recall(`table:${lesson.id}`)) ?? openingOf(lesson));
  remember('lesson', lesson.id);
}

addEventListener('hashchange', () => {
  open(named(location.hash.slice(1)) ?? first);
  find('h2', HTMLElement).focus({ preventScroll: true });
  scrollTo(0, 0);
});

open(first);
for (const { id } of LESSONS) {
  memory.follow(`done:${id}`, drawSteps);
  memory.follow(`table:${id}`, (save) => {
    const table = id === lesson.id && gameIn(save);
    if (table) sitAt(table);
  });
}
