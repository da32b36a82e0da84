// The first step: the four endings to collect, and three questions.
import { markDone } from './memory.js';

export function setUpByHand(section) {
  const endings = [...section.querySelectorAll('[data-outcome]')];
  section.addEventListener('craps-event', ({ detail: { type, outcome } }) => {
    if (type !== 'gameEnded') return;
    const ending = endings.find(({ dataset }) => dataset.outcome === outcome);
    ending.classList.add('done');
    ending.querySelector('.unseen').textContent = ', seen';
    if (endings.every(({ classList }) => classList.contains('done'))) markDone(section.id);
  });

  for (const question of section.querySelectorAll('fieldset')) {
    question.addEventListener('change', ({ target }) => {
      const isRight = target.value === question.dataset.answer;
      const reply = question.querySelector('output');
      reply.dataset.state = isRight ? 'right' : 'wrong';
      reply.value = isRight ? `Right. ${question.dataset.why}` : `No. ${question.dataset.nudge}`;
    });
  }
}
