import 'simcraps/table-element';
import { spotName } from 'simcraps/table';
import { html } from '../shared/dom.js';
import { openMemory } from '../shared/memory.ts';
import { gameIn } from '../shared/saves.js';
import { advise, openingOf } from './coach.js';
import { priceList } from './figures.js';
import { LESSONS } from './lessons.js';

const EDGE = 'The house edge is what a bet loses on average, as a share of its stake.';

const find = (selector) => document.querySelector(selector);
const [coach, next] = ['#coach', '#next'].map(find);
const memory = openMemory('learn');
const links = new Map(LESSONS.map((one) => [one, html('a', { href: `#${one.id}` }, one.title)]));
let element = find('craps-table');
let lesson;

function remember(name, text) {
  find('#unkept').hidden = memory.remember(name, text);
}

function tell({ stage, words }) {
  const isOver = stage === 'won' || stage === 'over';
  coach.dataset.state = stage === 'won' ? 'right' : stage;
  find('#coach p').replaceChildren(stage === 'won' ? html('b', {}, 'Done. ') : '', words);
  find('#show').hidden = stage !== 'bet' && stage !== 'astray';
  next.hidden = !isOver;
}

function review(table) {
  const advice = advise(lesson, table);
  tell(advice);
  if (advice.stage !== 'won') return;
  remember(`done:${lesson.id}`, 'yes');
  links.get(lesson).classList.add('done');
}

/** Each sitting has a table of its own, which knows nothing of the last one's rolls. */
function sitAt(table) {
  const last = element;
  element = html('craps-table', { bets: lesson.bets, chips: lesson.chip });
  element.table = table;
  element.addEventListener('craps-table-action', holdDice);
  element.addEventListener('craps-table-change', ({ target }) => {
    if (target === element) keep();
  });
  last.replaceWith(element);
  review(table);
}

function keep() {
  remember(`table:${lesson.id}`, element.save());
  review(element.table);
}

/** The rolls are few, so none is spent while there is nothing to learn from it. */
function holdDice(event) {
  const { stage, words } = advise(lesson, element.table);
  if (event.detail.type !== 'roll' || stage === 'roll') return;
  event.preventDefault();
  if (stage === 'bet' || stage === 'astray') {
    tell({ stage: 'astray', words: `The dice can wait for your bet. ${lesson.task}` });
  } else tell({ stage, words: stage === 'won' ? `${words} That was the last roll.` : words });
}

function open(chosen) {
  lesson = chosen;
  const { id, heading, text, prices } = lesson;
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];
  for (const [each, link] of links) link.ariaCurrent = each === lesson ? 'step' : null;
  find('article').replaceChildren(
    html('h2', { tabindex: -1 }, heading),
    ...text.map((paragraph) => html('p', {}, paragraph)),
  );
  find('aside').replaceChildren(priceList(prices), html('p', { class: 'note' }, EDGE));
  next.href = following ? `#${following.id}` : '../play/';
  next.textContent = following ? 'Next lesson' : 'Go and play';
  sitAt(gameIn(memory.recall(`table:${id}`)) ?? openingOf(lesson));
  remember('lesson', id);
}

find('#again').addEventListener('click', () => {
  sitAt(openingOf(lesson));
  keep();
});
find('#show').addEventListener('click', () => {
  const spot = element.shadowRoot.querySelector(`[aria-label="${spotName(lesson.spot)}"]`);
  spot.focus({ preventScroll: true, focusVisible: true });
  spot.scrollIntoView({ block: 'center' });
});

const named = (id) => LESSONS.find((each) => each.id === id);
const first = named(location.hash.slice(1)) ?? named(memory.recall('lesson')) ?? LESSONS[0];
addEventListener('hashchange', () => {
  open(named(location.hash.slice(1)) ?? first);
  find('h2').focus({ preventScroll: true });
  scrollTo(0, 0);
});

for (const [{ id }, link] of links) {
  find('.steps').append(html('li', {}, link));
  memory.follow(`done:${id}`, () => link.classList.add('done'));
  memory.follow(`table:${id}`, (save) => {
    const table = id === lesson?.id && gameIn(save);
    if (table) sitAt(table);
  });
}
find('#lesson').hidden = false;
open(first);
