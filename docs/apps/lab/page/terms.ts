// The fields for the money, the stops, the house rules and the dice.
import { html, noChange } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { CHOICES, LONGEST_FIELD, type FieldName, type Fields } from '../model/fields.ts';
import { button, focus, valueOf } from './parts.ts';
import { play } from './run.ts';
import { desk, state, update } from './state.ts';

type Field = readonly [name: FieldName, label: string, hint: string];

const MAIN: Field[] = [
  ['rail', 'Bankroll ($)', 'What you bring.'],
  ['unit', 'Betting unit ($)', 'The size of “1 unit”.'],
  ['rolls', 'Rolls', '200 is about two hours.'],
  ['sessions', 'Sessions', 'More give surer figures.'],
];

const MORE: Field[] = [
  ['winGoal', 'Win goal ($)', 'Leave when this far up.'],
  ['lossLimit', 'Loss limit ($)', 'Or this far down.'],
  ['tableMin', 'Table minimum ($)', 'The smallest bet.'],
  ['tableMax', 'Table maximum ($)', 'Empty for none.'],
  ['odds', 'Most odds', 'Behind pass and come.'],
  ['field12', 'Field pays on 12', 'The 2 pays double.'],
  ['variant', 'Game', 'Crapless: no don’t bets.'],
  ['seed', 'Dice seed', 'Same seed, same rolls.'],
];

function set(name: FieldName, value: string): void {
  desk.change({ fields: { ...desk.setup().fields, [name]: value } });
  update();
}

function newDice(): void {
  set('seed', String(crypto.getRandomValues(new Uint32Array(1))));
}

function playOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || state.run) return;
  event.preventDefault();
  focus('#play');
  play();
}

function fieldView([name, label, hint]: Field, text: string, error?: string) {
  const choices = CHOICES[name];
  const option = ([value, words]: [string, string]) =>
    html`<option value=${value} .selected=${live(value === text)}>${words}</option>`;
  const control = choices
    ? html`<select id=${name} aria-describedby="${name}-hint">
        ${[...choices].map(option)}
      </select>`
    : html`<input
        id=${name}
        inputmode=${name === 'seed' ? 'text' : 'numeric'}
        maxlength=${LONGEST_FIELD}
        autocomplete="off"
        aria-describedby="${name}-hint ${name}-error"
        aria-invalid=${Boolean(error)}
        .value=${live(text)}
        @keydown=${playOnEnter}
      />`;
  function hear(event: Event) {
    set(name, valueOf(event));
  }
  return html`
    <div class="field" @input=${hear}>
      <label for=${name}>${label}</label>
      ${control}
      <p id="${name}-error" class="error" aria-live="polite">${error}</p>
      <p id="${name}-hint">${hint}</p>
    </div>
  `;
}

export function termsView(fields: Fields, errors: Partial<Fields>) {
  const view = (field: Field) => fieldView(field, fields[field[0]], errors[field[0]]);
  return html`
    <h2 id="terms-title">A session at the table</h2>
    <div class="fields">${MAIN.map(view)}</div>
    <details .open=${MORE.some(([name]) => errors[name]) ? live(true) : noChange}>
      <summary>When to leave, house rules and dice</summary>
      <div class="fields">${MORE.map(view)}</div>
      <div class="actions">${button('Use new dice', newDice)}</div>
    </details>
  `;
}
