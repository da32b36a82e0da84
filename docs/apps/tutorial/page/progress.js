// Each piece of the reader's work has a name of its own, so that no tab writes over another's.
import { openMemory } from '../../shared/memory.ts';

export const memory = openMemory('tutorial');

/** Ticks a step in the list of steps. */
export function markDone(step) {
  memory.remember(`done:${step}`, 'yes');
  tick(step);
}

function tick(step) {
  const link = document.querySelector(`nav a[href="#${step}"]`);
  link.classList.add('done');
  link.setAttribute('aria-label', `${link.textContent}, done`);
}

/** Brings back a step's tick, and the hints that were open. */
export function restoreProgress(section) {
  memory.follow(`done:${section.id}`, () => tick(section.id));
  for (const [at, hint] of section.querySelectorAll('details').entries()) {
    const name = `hint:${section.id}:${at}`;
    hint.open = memory.recallJson(name) === true;
    hint.addEventListener('toggle', () => memory.rememberJson(name, hint.open));
  }
}
