import { html } from '../../dom.js';

/** A field for a bet in words. `call` says whether it was taken: a refused one stays, to be mended. */
export function callField(call: (text: string) => boolean): HTMLElement {
  const input = html('input', {
    type: 'text',
    placeholder: '$12 six and eight',
    autocomplete: 'off',
    autocapitalize: 'off',
    enterkeyhint: 'send',
  });
  const label = html('label', {}, 'Call a bet', input);
  const form = html('form', { part: 'call-field' }, label, html('button', {}, 'Call'));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (call(input.value)) input.value = '';
  });
  return form;
}
