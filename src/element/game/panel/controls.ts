import { isSpent } from '../../../core/dice.js';
import type { Settings } from '../attributes.js';
import { act, back, chooseBet, replay, type Command } from '../playback/commands.js';
import type { Playback } from '../playback/playback.js';
import type { Snapshot } from '../playback/snapshot.js';
import { html, setAttribute, setText } from '../../dom.js';
import { messageOf } from './alert.js';
import { AmountField } from './amount-field.js';
import { betOf, startingBalanceOf } from './amounts.js';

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
  readonly #balance: AmountField;
  readonly #bet: AmountField;
  readonly #speed = html('select', { part: 'input' });
  #snapshot: Snapshot | undefined;
  #hasRestart = true;
  /** In a lesson with no Restart button, Roll takes its place once the session is over. */
  #rollRestarts = false;

  constructor({ playback, pickSeed, setSpeed }: Handlers, warn: (message: string) => void) {
    const fail = (error: unknown) => {
      warn(messageOf(error));
    };
    const play = (command: Command) => playback.enqueue(command).catch(fail);
    const restart = () => {
      warn('');
      this.#balance.reset();
      this.#bet.reset();
      return play(replay(pickSeed));
    };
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
    this.#balance = new AmountField('bankroll', 'Starting balance', (balance) =>
      play(replay(pickSeed, balance, this.#bet.refusedUpTo(balance))),
    );
    this.#bet = new AmountField('bet', 'Bet', (bet) => play(chooseBet(bet)));
    this.#speed.addEventListener('change', () => {
      setSpeed(Number(this.#speed.value));
    });

    const speedLabel = html('span', { class: 'label' }, 'Speed');
    const buttons = Object.values(this.#button);
    this.buttons = html('div', { class: 'buttons row', part: 'buttons' }, ...buttons);
    this.fields = html(
      'div',
      { class: 'fields row', part: 'fields' },
      this.#balance.element,
      this.#bet.element,
      html('label', { 'data-piece': 'speed' }, speedLabel, this.#speed),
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

  update({ snapshot, auto, skipping, canGoBack }: Playback): void {
    const { simulation } = snapshot;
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
    if (snapshot === this.#snapshot) return;
    this.#snapshot = snapshot;
    const isNewSession = simulation.events[0]?.type === 'started';
    this.#balance.update(startingBalanceOf(snapshot), isNewSession);
    this.#bet.update(betOf(snapshot), isNewSession);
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
