// The first step: the four endings to collect, and three questions.
import type { Simulation } from 'simcraps';
import type { CrapsGameElement } from 'simcraps/element';
import { find } from '../../shared/find.ts';
import { markDone, memory } from './progress.ts';
import { gameIn } from './table.ts';

export function setUpByHand(section: HTMLElement): void {
  keepGame(gameIn(section), `game:${section.id}`);
  collectEndings(section);
  section.querySelectorAll('fieldset').forEach(setUpQuestion);
}

function keepGame(game: CrapsGameElement, name: string): void {
  /** A state that is written back could overwrite a later one from the other tab. */
  let isFollowing = false;
  memory.follow(name, (text) => {
    isFollowing = true;
    try {
      game.simulation = JSON.parse(text) as Simulation;
    } catch {
      // The element refuses a damaged state, and keeps the one that it has.
    }
    isFollowing = false;
  });
  game.addEventListener('craps-change', ({ detail }) => {
    if (!isFollowing) memory.rememberJson(name, detail);
  });
}

function collectEndings(section: HTMLElement): void {
  function collect(outcome: string) {
    find(`[data-outcome=${outcome}]`, HTMLElement, section).classList.add('done');
    if (!section.querySelector('[data-outcome]:not(.done)')) markDone(section.id);
  }

  for (const outcome of ['natural', 'craps', 'pointMade', 'sevenOut']) {
    memory.follow(`ending:${outcome}`, () => {
      collect(outcome);
    });
  }
  section.addEventListener('craps-event', ({ detail }) => {
    if (detail.type !== 'gameEnded') return;
    memory.remember(`ending:${detail.outcome}`, 'seen');
    collect(detail.outcome);
  });
}

function setUpQuestion(question: HTMLFieldSetElement): void {
  const { answer: right, why = '', nudge = '' } = question.dataset;
  const choices = question.querySelectorAll('input');
  const reply = find('output', HTMLOutputElement, question);
  const name = `answer:${find('input', HTMLInputElement, question).name}`;
  function show(answer: string) {
    for (const choice of choices) choice.checked = choice.value === answer;
    reply.dataset.state = answer === right ? 'right' : 'wrong';
    reply.value = answer === right ? `Right. ${why}` : `No. ${nudge}`;
  }

  memory.follow(name, show);
  for (const choice of choices) {
    choice.addEventListener('change', () => {
      memory.remember(name, choice.value);
      show(choice.value);
    });
  }
}
