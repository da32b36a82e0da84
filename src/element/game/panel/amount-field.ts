import { quote } from '../../../core/errors.js';
import { isWhole } from '../../../core/roll.js';
import { parseAmount } from '../../../text/amount.js';
import { dollars } from '../../../text/numbers.js';
import { html, setAttribute, setText, showAlert } from '../../dom.js';

/** What a field stands for at one moment. */
export interface Amount {
  readonly value: number;
  readonly least: number;
  readonly most: number;
  /** A word on when the amount takes effect. */
  readonly note?: string;
}

/** A field for money, with its own error beneath it for as long as its text is wrong. */
export class AmountField {
  readonly element: HTMLElement;

  readonly #input = html('input', { part: 'input', inputmode: 'numeric', autocomplete: 'off' });
  readonly #error = html('div');
  readonly #note = html('p', { class: 'label', 'aria-live': 'polite' });
  #amount: Amount = { value: 0, least: 0, most: 0 };
  /** The text that was last entered, if it was refused. */
  #refused: string | null = null;

  constructor(
    piece: string,
    private readonly label: string,
    private readonly take: (amount: number) => unknown,
  ) {
    const id = `${piece}-message`;
    this.#input.setAttribute('aria-describedby', id);
    this.#input.addEventListener('change', this.#enter.bind(this));
    this.#input.addEventListener('input', this.#render.bind(this));
    this.element = html(
      'div',
      { class: 'field', 'data-piece': piece },
      html('label', {}, html('span', { class: 'label' }, label), this.#input),
      html('div', { id }, this.#error, this.#note),
    );
  }

  /** What the reader is typing is left alone, unless the amount or the session has changed. */
  update(amount: Amount, isNewSession: boolean): void {
    const hasChanged = isNewSession || amount.value !== this.#amount.value;
    this.#amount = amount;
    // The limit has moved past a refused amount. Left there, it would seem to have been taken.
    const isOvertaken = this.#input.value === this.#refused && this.#read() !== null;
    if (this.#refused === null ? hasChanged : isOvertaken) this.reset();
    else this.#render();
  }

  /** Drops what was typed, for the amount in force or another. */
  reset(amount = this.#amount.value): void {
    this.#refused = null;
    this.#input.value = dollars(amount);
    this.#render();
  }

  /** The amount that was refused, if a limit of `most` would let it through. */
  refusedUpTo(most: number): number | null {
    return this.#refused === null ? null : this.#read(most);
  }

  #read(most = this.#amount.most): number | null {
    const amount = parseAmount(this.#input.value);
    return isWhole(amount, this.#amount.least, most) ? amount : null;
  }

  #enter(): void {
    const amount = this.#read();
    if (amount === null) {
      this.#refused = this.#input.value;
      this.#render();
    } else {
      this.reset(amount);
      this.take(amount);
    }
  }

  #render(): void {
    const { value: text } = this.#input;
    const { least, most, note = '' } = this.#amount;
    const isWrong = this.#refused !== null && this.#read() === null;
    const rule = `must be a whole amount from ${dollars(least)} to ${dollars(most)}`;
    const complaint = `The ${this.label.toLowerCase()} ${rule}, not ${quote(text)}`;
    setAttribute(this.#input, 'aria-invalid', isWrong);
    showAlert(this.#error, isWrong ? complaint : '');
    setText(this.#note, isWrong ? '' : note);
    this.element.style.setProperty('--length', String(text.length));
  }
}
