// A browser may refuse storage, or run out of it. The page then works as before, and forgets.
const keyOf = (name) => `simcraps-tutorial:${name}`;

export function recall(name) {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Returns whether it was kept. */
export function remember(name, text) {
  try {
    localStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}

/** Ticks a step in the list of steps, now and after a reload. */
export function markDone(step) {
  remember(`done:${step}`, 'yes');
  const link = document.querySelector(`nav a[href="#${step}"]`);
  link.classList.add('done');
  link.setAttribute('aria-label', `${link.textContent}, done`);
}

export const isDone = (step) => recall(`done:${step}`) !== null;
