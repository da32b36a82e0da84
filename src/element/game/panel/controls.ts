import { isSpent } from '../../../core/dice.js';
import { quote } from '../../../core/errors.js';
import type { Simulation } from '../../../core/simulation.js';
import { dollars } from '../../../text/numbers.js';
import { readAmount } from '../../attributes.js';
import type { Settings } from '../attributes.js';
import { act, back, replay, type Command } from '../playback/commands.js';
import type { Playback } from '../playback/playback.js';
import { html, setAttribute, setText } from '../../dom.js';

/** What the controls work on. */
export interface Handlers {
  readonly playback: Playback;
  readonly pickSeed: () => string;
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
    { playback, pickSeed, setSpeed }: Handlers,
    private readonly warn: (message: string) => void,
  ) {
    const fail = (error: unknown) => {
      warn(messageOf(error));
    };
    const play = (command: Command) => playback.enqueue(command).catch(fail);
    const restart = (balance?: number) => play(replay(pickSeed, balance));
    this.#button = {
      roll: makeButton('roll', 'Roll', () =>
        this.#rollRestarts ? restart() : play(act({ type: 'roll' })),
      ),
      game: makeButton('game', 'Play game', () => play(act({ type: 'playGame' }))),
      auto: makeButton('auto', 'Auto play', () => {
        playback.setAuto(!playback.auto);
      }),
      back: makeButton('back', 'Back', () => {
        playback.setAuto(false);
        return play(back);
      }),
      skip: makeButton('skip', 'Skip to the end', () => {
        if (playback.skipping) playback.stopSkip();
        else playback.startSkip().catch(fail);
      }),
      restart: makeButton('restart', 'Restart', restart),
    };
    this.#balance = this.#makeAmount('The starting balance', restart);
    this.#bet = this.#makeAmount('The bet', (bet) => play(act({ type: 'setBet', bet })));
    this.#speed.addEventListener('change', () => {
      setSpeed(Number(this.#speed.value));
    });

    const field = (piece: string, label: string, input: HTMLElement) =>
      html('label', { 'data-piece': piece }, html('span', { class: 'label' }, label), input);
    const buttons = Object.values(this.#button);
    this.buttons = html('div', { class: 'buttons row', part: 'buttons' }, ...buttons);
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

  #makeAmount(name: string, take: (amount: number) => unknown): HTMLInputElement {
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

function makeButton(piece: string, label: string, press: () => unknown): HTMLElement {
  const attributes = { type: 'button', part: `button ${piece}`, 'data-piece': piece };
  const button = html('button', attributes, label);
  button.addEventListener('click', () => {
    if (button.getAttribute('aria-disabled') !== 'true') press();
  });
  return button;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : quote(error);
}

function fill(input: HTMLInputElement, amount: number): void {
  input.value = dollars(amount);
  setAttribute(input, 'aria-invalid', false);
}
