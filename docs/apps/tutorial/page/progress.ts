// Each piece of the reader's work has a name of its own, so that no tab writes over another's.
import type * as z from 'zod/mini';
import { find } from '../../shared/find.ts';
import { openMemory } from '../../shared/memory.ts';

export const memory = openMemory('tutorial');

/** Undefined where there is nothing, or it is damaged. */
export const recallAs = <Value>(schema: z.ZodMiniType<Value>, name: string) =>
  schema.safeParse(memory.recallJson(name)).data;

/** Ticks a step in the list of steps. */
export function markDone(step: string, isDone = true): void {
  memory.remember(`done:${step}`, isDone ? 'yes' : 'no');
  tick(step, isDone);
}

function followDone(step: string, show: (isDone: boolean) => void): void {
  memory.follow(`done:${step}`, (text) => {
    show(text === 'yes');
  });
}

function tick(step: string, isDone: boolean): void {
  const link = find(`nav a[href="#${step}"]`, HTMLElement);
  link.classList.toggle('done', isDone);
  link.ariaLabel = isDone ? `${link.textContent}, done` : null;
}

/** Keeps a step's tick, and which of its hints are open. */
export function keepProgress(section: Element): void {
  followDone(section.id, (isDone) => {
    tick(section.id, isDone);
  });
  for (const [at, hint] of section.querySelectorAll('details').entries()) {
    const name = `hint:${section.id}:${at}`;
    memory.follow(name, (text) => (hint.open = text === 'true'));
    // A `toggle` would also come of following, and two tabs would echo each other.
    find('summary', HTMLElement, hint).addEventListener('click', () =>
      memory.rememberJson(name, !hint.open),
    );
  }
}

/** For a step that is done away from the page, where only the reader can say so. */
export function setUpOwnTick(section: Element): void {
  const box = find('input', HTMLInputElement, section);
  followDone(section.id, (isDone) => (box.checked = isDone));
  box.addEventListener('change', () => {
    markDone(section.id, box.checked);
  });
}
