import { byId, html, say } from '../../shared/dom.js';
import { CHOICES, LONGEST_FIELD, readFields, USUAL_FIELDS } from '../model/fields.js';

function startField(desk, name) {
  const input = byId(name);
  const error = html('p', { class: 'error', id: `${name}-error`, 'aria-live': 'polite' });
  input.after(error);
  input.setAttribute('aria-describedby', `${name}-hint ${error.id}`);
  if (CHOICES[name]) {
    input.append(...[...CHOICES[name]].map(([value, label]) => html('option', { value }, label)));
  } else {
    Object.assign(input, { maxLength: LONGEST_FIELD, autocomplete: 'off' });
  }
  input.addEventListener('input', () => desk.change(({ fields }) => (fields[name] = input.value)));

  desk.follow(({ fields }) => {
    const message = readFields(fields).errors[name];
    if (input.value !== fields[name]) input.value = fields[name];
    input.setAttribute('aria-invalid', Boolean(message));
    say(error, message);
    if (message) input.closest('details')?.toggleAttribute('open', true);
  });
}

/** The fields for the money, the stops, the house rules and the dice. */
export function startTerms(desk) {
  for (const name of Object.keys(USUAL_FIELDS)) startField(desk, name);
  byId('new-dice').addEventListener('click', () => {
    desk.change(({ fields }) => (fields.seed = String(crypto.getRandomValues(new Uint32Array(1)))));
  });
}
