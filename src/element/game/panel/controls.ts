import { isSpent } from '../../../core/dice.js';
import { MAX_AMOUNT } from '../../../core/money.js';
import { dollars } from '../../../text/numbers.js';
import { html, setAttribute, setText } from '../../dom.js';
import { act, back, chooseBet, replay, type Command } from '../playback/commands.js';
import type { Playback } from '../playback/playback.js';
import type { Snapshot } from '../playback/snapshot.js';
import { AmountField, type Amount } from './amount-field.js';

export const BUTTONS = ['roll', 'game', 'auto', 'back', 'skip', 'restart'] as const;
const SPEEDS = [0.5, 1, 2, 4, 16];

/** What a button says and does at one moment. With no `press`, it is off. */
type Offer = [label: string, press: false | (() => unknown)];

/** The buttons and the fields. */
export class Controls {
  readonly #buttons = BUTTONS.map((name) => {
    const button = html('button', { type: 'button', part: `button ${name}`, 'data-piece': name });
    button.addEventListener('click', () => {
      const [, press] = this.#offers()[name];
      if (press) press();
    });
    return [name, button] as const;
  });
  readonly #balance = new AmountField('bankroll', 'Starting balance', (balance) =>
    this.#play(replay(this.pickSeed, balance, this.#bet.refusedUpTo(balance))),
  );
  readonly #bet = new AmountField('bet', 'Bet', (bet) => this.#play(chooseBet(bet)));
  readonly #speed = html('select', { part: 'input' });
  #snapshot: Snapshot | undefined;

  readonly buttons = this.#buttons.map(([, button]) => button);
  readonly fields = [
    this.#balance.element,
    this.#bet.element,
    html(
      'label',
      { 'data-piece': 'speed' },
      html('span', { class: 'label' }, 'Speed'),
      this.#speed,
    ),
  ];

  constructor(
    private readonly playback: Playback,
    private readonly pickSeed: () => string,
    private readonly warn: (problem: unknown) => void,
  ) {
    this.#speed.addEventListener('change', () => (playback.speed = Number(this.#speed.value)));
  }

  update(): void {
    const { snapshot, speed } = this.playback;
    const offers = this.#offers();
    for (const [name, button] of this.#buttons) {
      const [label, press] = offers[name];
      setText(button, label);
      // Not `disabled`, which would throw a keyboard user's focus out of the element.
      setAttribute(button, 'aria-disabled', !press);
    }
    if (this.#speed.value !== String(speed)) {
      const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b).map(String);
      this.#speed.replaceChildren(...speeds.map((value) => html('option', { value }, `${value}×`)));
      this.#speed.value = String(speed);
    }
    if (snapshot === this.#snapshot) return;
    this.#snapshot = snapshot;
    const isNewSession = snapshot.simulation.events[0]?.type === 'started';
    this.#balance.update(startingBalanceOf(snapshot), isNewSession);
    this.#bet.update(betOf(snapshot), isNewSession);
  }

  #offers(): Record<(typeof BUTTONS)[number], Offer> {
    const { playback } = this;
    const { canRoll, auto, skipping, canGoBack } = playback;
    const { dice, finishReason } = playback.snapshot.simulation;
    const isOver = finishReason !== null || (dice !== null && isSpent(dice));
    const restart = this.#restart.bind(this);
    const skip = () => playback.startSkip().catch(this.warn);
    return {
      // In a lesson with no Restart button, Roll takes its place once the session is over.
      roll:
        isOver && this.buttons.at(-1)?.hidden
          ? ['Start again', restart]
          : ['Roll', canRoll && (() => this.#play(act({ type: 'roll' })))],
      game: ['Play game', canRoll && (() => this.#play(act({ type: 'playGame' })))],
      auto: [auto ? 'Pause' : 'Auto play', canRoll && playback.setAuto.bind(playback, !auto)],
      back: ['Back', canGoBack && this.#goBack.bind(this)],
      skip: skipping
        ? ['Stop skipping', playback.stopSkip.bind(playback)]
        : ['Skip to the end', canRoll && skip],
      restart: ['Restart', restart],
    };
  }

  #play(command: Command): Promise<unknown> {
    return this.playback.enqueue(command).catch(this.warn);
  }

  #goBack(): void {
    this.playback.setAuto(false);
    void this.#play(back);
  }

  #restart(): void {
    this.warn('');
    this.#balance.reset();
    this.#bet.reset();
    void this.#play(replay(this.pickSeed));
  }
}

/** A session cannot start where one of its stop rules would end it. */
function startingBalanceOf({ simulation: { config } }: Snapshot): Amount {
  const { floor = 0, target = MAX_AMOUNT + 1 } = config.stop;
  return { value: config.balance, least: floor + 1, most: target - 1 };
}

/** Once a session is over, the bet is that of the next, and must fit its starting balance. */
function betOf({ simulation, waitingBet }: Snapshot): Amount {
  const isOver = simulation.finishReason !== null;
  const most = isOver ? simulation.config.balance : simulation.balance;
  if (waitingBet === null) return { value: simulation.baseBet, least: 1, most };
  const cut = waitingBet > most ? `, cut to your ${dollars(most)}` : '';
  const note = `For the next ${isOver ? 'session' : 'game'}${cut}`;
  return { value: waitingBet, least: 1, most, note };
}
