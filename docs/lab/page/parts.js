import { html } from '../../tutorial/page/dom.js';

export const byId = (id) => document.getElementById(id);

/** Leaves the same words alone, or a screen reader would say them again. */
export function say(element, text = '') {
  if (element.textContent !== text) element.textContent = text;
}

export const badge = (letter) => html('span', { class: 'badge' }, letter);

/** A list of `[label, value]`. */
export const figures = (pairs) =>
  html(
    'dl',
    { class: 'key-figures' },
    ...pairs.map(([label, value]) => html('div', {}, html('dt', {}, label), html('dd', {}, value))),
  );
