import type { TableEvent } from '../../table/events.js';
import { spotName, type Spot } from '../../table/spot.js';
import { adoptStyles, html, setText } from '../dom.js';
import { Dice } from './felt/dice.js';
import { Felt } from './felt/felt.js';
import { callField } from './panel/call-field.js';
import { Controls, type Command } from './panel/controls.js';
import { Figures } from './panel/figures.js';
import { seatsOf } from './panel/seats.js';
import { Story } from './panel/story.js';
import { explain } from './play/explain.js';
import { rolledIn } from './play/history.js';
import type { Hand } from './play/moves.js';
import type { Scene } from './scene.js';
import { FELT_STYLES } from './styles/felt.js';
import { PANEL_STYLES } from './styles/panel.js';

/** What a player can ask of the table. */
interface Gestures {
  readonly touch: (spot: Spot, hand?: Hand) => void;
  readonly pick: (hand: Hand) => void;
  readonly command: (command: Command) => void;
  readonly call: (text: string) => boolean;
}

/** The shadow tree: the felt, the dock that stays in sight below it, and the figures. */
export class View {
  readonly dice = new Dice();
  readonly #shadow: ShadowRoot;
  readonly #controls: Controls;
  readonly #felt: Felt;
  readonly #story = new Story(this.dice.node);
  readonly #seats = html('ul', { class: 'seats', part: 'players', 'aria-label': 'Players' });
  readonly #figures = new Figures();
  readonly #alert = html('p', { role: 'alert', part: 'error' });
  readonly #game = html('div', { hidden: '' });
  readonly #root = html('div', { class: 'root' }, this.#game);
  #scene: Scene | undefined;
  /** The spot that is being explained. */
  #asked: Spot | null = null;
  /** What is left to do of the last drawing. */
  #steps: Iterator<void> | undefined;

  constructor(host: HTMLElement, { touch, pick, command, call }: Gestures) {
    this.#felt = new Felt(touch, this.#explain.bind(this));
    this.#controls = new Controls(pick, (pressed) => {
      this.#explain(null);
      command(pressed);
    });
    const dock = html('div', { class: 'dock', part: 'dock' }, this.#story.node);
    dock.append(this.#controls.node);
    const table = [this.#seats, this.#felt.node, dock, callField(call)];
    this.#game.append(html('div', { class: 'table' }, ...table), this.#figures.node);
    this.#shadow = host.attachShadow({ mode: 'open' });
    this.#shadow.append(this.#root);
  }

  /** Sheets belong to a document, so this is due whenever the element enters one. */
  dress(): void {
    adoptStyles(this.#shadow, PANEL_STYLES + FELT_STYLES);
  }

  setLook(isDark: boolean, canDraw: boolean): void {
    this.#root.classList.toggle('dark', isDark);
    this.dice.canDraw = canDraw;
  }

  setFaults(faults: readonly Error[], isPlayable: boolean): void {
    setText(this.#alert, faults.map(({ message }) => message).join('\n'));
    if (faults.length === 0) this.#alert.remove();
    else if (!this.#alert.parentNode) this.#root.prepend(this.#alert);
    this.#game.toggleAttribute('hidden', !isPlayable);
  }

  /** The dealer's answer to a move that could not be made, or only in part. */
  refuse(words: string, isInPart: boolean): void {
    this.#explain(null);
    this.#story.refuse(words, isInPart);
  }

  /** At a `speed` of 0, nothing moves. Otherwise a roll, which may change every spot, takes frames. */
  draw(scene: Scene, news: readonly TableEvent[], speed: number): void {
    this.#finish();
    this.#scene = scene;
    const isRoll = rolledIn(news) !== undefined;
    this.#explain(isRoll ? null : this.#asked);
    const steps = (this.#steps = this.#stepsOf(scene, news, speed));
    const step = () => {
      if (!steps.next().done) requestAnimationFrame(step);
    };
    if (isRoll && speed > 0) step();
    else this.#finish();
  }

  /** Each step is little enough for one frame. The first is left to the page's listeners. */
  *#stepsOf(scene: Scene, news: readonly TableEvent[], speed: number): Generator<void> {
    yield;
    this.#story.draw(scene, news);
    yield;
    this.#seats.replaceChildren(...seatsOf(scene));
    this.#controls.draw(scene);
    yield;
    yield* this.#felt.draw(scene, news, speed);
    yield* this.#figures.draw(scene);
  }

  #finish(): void {
    while (this.#steps?.next().done === false);
  }

  #explain(spot: Spot | null): void {
    this.#asked = spot;
    const words = spot && this.#scene ? explain(this.#scene, spot) : '';
    this.#story.hint(spot ? spotName(spot) : '', words);
  }
}
