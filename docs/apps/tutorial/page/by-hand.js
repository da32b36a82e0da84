// The first step: the four endings to collect, and three questions.
import { markDone, memory } from './progress.js';

export function setUpByHand(section) {
  keepGame(section.querySelector('craps-game'), `game:${section.id}`);
  collectEndings(section);
  section.querySelectorAll('fieldset').forEach(setUpQuestion);
}

function keepGame(game, name) {
  try {
    game.simulation = memory.recallJson(name) ?? game.simulation;
  } catch {
    // The element refuses a damaged state, and plays the lesson from its start.
  }
  game.addEventListener('craps-change', ({ detail }) => memory.rememberJson(name, detail));
}

function collectEndings(section) {
  const endings = [...section.querySelectorAll('[data-outcome]')];
  function collect(ending) {
    ending.classList.add('done');
    ending.querySelector('.unseen').textContent = ', seen';
    if (endings.every(({ classList }) => classList.contains('done'))) markDone(section.id);
  }

  for (const ending of endings) {
    const { outcome } = ending.dataset;
    memory.follow(`ending:${outcome}`, () => collect(ending));
    section.addEventListener('craps-event', ({ detail }) => {
      if (detail.type !== 'gameEnded' || detail.outcome !== outcome) return;
      memory.remember(`ending:${outcome}`, 'seen');
      collect(ending);
    });
  }
}

function setUpQuestion(question) {
  const choices = [...question.querySelectorAll('input')];
  const name = `answer:${choices[0].name}`;
  function show(answer) {
    for (const choice of choices) choice.checked = choice.value === answer;
    const isRight = answer === question.dataset.answer;
    const reply = question.querySelector('output');
    reply.dataset.state = isRight ? 'right' : 'wrong';
    reply.value = isRight ? `Right. ${question.dataset.why}` : `No. ${question.dataset.nudge}`;
  }

  memory.follow(name, show);
  question.addEventListener('change', ({ target }) => {
    memory.remember(name, target.value);
    show(target.value);
  });
}
