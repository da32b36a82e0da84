import type { SimulationAction } from '../../../core/actions.js';
import { isSpent } from '../../../core/dice.js';
import type { Simulation } from '../../../core/simulation.js';
import { dollars } from '../../../text/numbers.js';
import { readAmount } from '../../attributes.js';
import type { Settings } from '../attributes.js';
import type { Playback } from '../playback/playback.js';
import { html, setAttribute, setText } from '../../dom.js';

/** What the controls can ask for. */
export interface Handlers {
  readonly act: (action: SimulationAction) => void;
  readonly back: () => void;
  readonly restart: (balance?: number) => void;
  readonly toggleAuto: () => void;
  readonly toggleSkip: () => void;
  readonly setSpeed: (speed: number) => void;
}

const SPEEDS = [0.5, 1, 2, 4, 16];

/** The buttons and the fields. */
export class Controls {
  readonly buttons: HTMLElement;
  readonly fields: HTMLElement;

  readonly #button: Record<'roll' | 'game' | 'auto' | 'back' | 'skip' | 'restart', HTMLElement>;
  readonly #balance: HTMLInputElement;
  readonly #bet: HTMLInputElement;
  readonly #speed = html('select', { part: 'input' });
  #state: Simulation | undefined;
  #hasRestart = true;
  /** In a lesson with no Restart button, Roll takes its place once the session is over. */
  #rollRestarts = false;

  constructor(
    handlers: Handlers,
    private readonly warn: (message: string) => void,
  ) {
    const act = (action: SimulationAction) => () => {
      handlers.act(action);
    };
    const restart = () => {
      handlers.restart();
    };
    this.#button = {
      roll: this.#makeButton('roll', 'Roll', () => {
        (this.#rollRestarts ? restart : act({ type: 'roll' }))();
      }),
      game: this.#makeButton('game', 'Play game', act({ type: 'playGame' })),
      auto: this.#makeButton('auto', 'Auto play', handlers.toggleAuto),
      back: this.#makeButton('back', 'Back', handlers.back),
      skip: this.#makeButton('skip', 'Skip to the end', handlers.toggleSkip),
      restart: this.#makeButton('restart', 'Restart', restart),
    };
    this.#balance = this.#makeAmount('The starting balance', handlers.restart);
    this.#bet = this.#makeAmount('The bet', (bet) => {
      handlers.act({ type: 'setBet', bet });
    });
    this.#speed.addEventListener('change', () => {
      handlers.setSpeed(Number(this.#speed.value));
    });

    const field = (piece: string, label: string, input: HTMLElement) =>
      html('label', { 'data-piece': piece }, html('span', { class: 'label' }, label), input);
    this.buttons = html(
      'div',
      { class: 'buttons row', part: 'buttons' },
      ...Object.values(this.#button),
    );
    this.fields = html(
      'div',
      { class: 'fields row', part: 'fields' },
      field('bankroll', 'Starting balance', this.#balance),
      field('bet', 'Bet', this.#bet),
      field('speed', 'Speed', this.#speed),
    );
  }

  configure({ speed, show }: Settings): void {
    this.#hasRestart = show.has('restart');
    if (this.#speed.value === String(speed)) return;
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    this.#speed.replaceChildren(
      ...speeds.map((each) => html('option', { value: String(each) }, `${each}×`)),
    );
    this.#speed.value = String(speed);
  }

  update({ snapshot: { simulation }, auto, skipping, canGoBack }: Playback): void {
    const button = this.#button;
    const over = simulation.finishReason !== null;
    const stuck = over || simulation.dice === null;
    const isOutOfRolls = simulation.dice !== null && isSpent(simulation.dice);
    this.#rollRestarts = (over || isOutOfRolls) && !this.#hasRestart;
    setText(button.roll, this.#rollRestarts ? 'Start again' : 'Roll');
    setText(button.auto, auto ? 'Pause' : 'Auto play');
    setText(button.skip, skipping ? 'Stop skipping' : 'Skip to the end');
    // Not `disabled`, which would throw a keyboard user's focus out of the element.
    setAttribute(button.roll, 'aria-disabled', stuck && !this.#rollRestarts);
    for (const each of [button.game, button.auto, button.skip])
      setAttribute(each, 'aria-disabled', stuck);
    setAttribute(button.back, 'aria-disabled', !canGoBack);
    if (simulation !== this.#state) this.#fillFields(simulation);
  }

  /** What the reader is typing is left alone, unless the amount behind it has changed. */
  #fillFields(state: Simulation): void {
    const before = this.#state;
    const news = state.events[0]?.type;
    this.#state = state;
    if (news === 'started' || state.config.balance !== before?.config.balance) {
      fill(this.#balance, state.config.balance);
    }
    if (news === 'started' || news === 'rejected' || state.baseBet !== before?.baseBet) {
      fill(this.#bet, state.baseBet);
    }
  }

  #makeButton(piece: string, label: string, press: () => void): HTMLElement {
    const button = html(
      'button',
      { type: 'button', part: `button ${piece}`, 'data-piece': piece },
      label,
    );
    button.addEventListener('click', () => {
      if (button.getAttribute('aria-disabled') !== 'true') press();
    });
    return button;
  }

  #makeAmount(name: string, take: (amount: number) => void): HTMLInputElement {
    const input = html('input', { part: 'input', inputmode: 'numeric', autocomplete: 'off' });
    input.addEventListener('change', () => {
      try {
        const amount = readAmount(name, input.value);
        this.warn('');
        fill(input, amount);
        take(amount);
      } catch (error) {
        setAttribute(input, 'aria-invalid', true);
        this.warn((error as Error).message);
      }
    });
    return input;
  }
}

function fill(input: HTMLInputElement, amount: number): void {
  input.value = dollars(amount);
  setAttribute(input, 'aria-invalid', false);
}
