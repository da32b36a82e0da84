// The dialog that starts a game with other house rules, or with a strategy to watch.
import { html, render } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Strategy } from 'simcraps/strategy';
import type { HouseRules, HouseRulesInput } from 'simcraps/table';
import { find } from '../shared/find.ts';
import { CHOICES, rulesOf } from './house-rules.ts';
import { builtInOffers, keptInLab, type Offer } from './offers.ts';

const BY_HAND = 'You make every bet yourself.';

/** A strategy bets in units of the table's minimum, or of this if that is less. */
const LEAST_UNIT = 5;

/** Opens with the rules of the game on the table. */
export function askForGame(
  current: HouseRules,
  start: (rules: HouseRulesInput, strategy: Strategy | null) => void,
): void {
  const dialog = find('dialog', HTMLDialogElement);
  const [own, builtIn] = [keptInLab(), builtInOffers()];
  const offers = [...own, ...builtIn];
  let chosen: Offer | undefined;

  function choose({ target }: Event): void {
    chosen = offers[(target as HTMLSelectElement).selectedIndex - 1];
    find('#about', HTMLElement).textContent = chosen?.description ?? BY_HAND;
  }

  function submit({ target }: SubmitEvent): void {
    const rules = rulesOf(new FormData(target as HTMLFormElement).getAll('rule'));
    start(rules, chosen?.create(Math.max(LEAST_UNIT, rules.limits?.min ?? 0)) ?? null);
  }

  const group = (label: string, some: readonly Offer[]) =>
    some.length > 0
      ? html`<optgroup label=${label}>
          ${some.map(({ name }) => html`<option>${name}</option>`)}
        </optgroup>`
      : '';
  const fields = CHOICES.map(
    ({ label, options, of }) =>
      html`<label class="field"
        >${label}
        <select name="rule">
          ${options.map(({ text }) => html`<option ?selected=${text === of(current)}>${text}</option>`)}
        </select>
      </label>`,
  );
  const form = html`<form method="dialog" @submit=${submit}>
    <h2 id="new-game">A new game</h2>
    <fieldset>
      <legend>House rules</legend>
      ${fields}
    </fieldset>
    <label class="field"
      >A strategy to watch
      <select aria-describedby="about" @change=${choose}>
        <option>None</option>
        ${group('Yours, from the lab', own)} ${group('Built in', builtIn)}
      </select>
    </label>
    <p id="about" class="note" .textContent=${BY_HAND}></p>
    <div class="actions">
      <button class="primary">Start</button>
      <button
        type="button"
        @click=${() => {
          dialog.close();
        }}
      >
        Cancel
      </button>
      <span class="note">The game on the table is kept.</span>
    </div>
  </form>`;
  // A new key gives new fields, without what was picked and cancelled the last time.
  render(keyed({}, form), dialog);
  dialog.showModal();
}
