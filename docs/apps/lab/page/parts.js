import { html } from '../../shared/dom.js';

export const badge = (letter) => html('span', { class: 'badge' }, letter);

/** A list of `[label, value]`. */
export const figures = (pairs) =>
  html(
    'dl',
    { class: 'key-figures' },
    ...pairs.map(([label, value]) => html('div', {}, html('dt', {}, label), html('dd', {}, value))),
  );
