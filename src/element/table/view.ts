import type { TableEvent } from '../../table/events.js';
import { spotName, type Spot } from '../../table/spot.js';
import { adoptStyles, html, setText } from '../dom.js';
import { Dice } from './felt/dice.js';
import { Felt } from './felt/felt.js';
import { callField } from './panel/call-field.js';
import { Controls, type Command } from './panel/controls.js';
import { Figures } from './panel/figures.js';
import { Seats } from './panel/seats.js';
import { Story } from './panel/story.js';
import { rolledIn } from './play/history.js';
import type { Hand } from './play/moves.js';
import type { Scene } from './scene.js';
import { FELT_STYLES } from './styles/felt.js';
import { PANEL_STYLES } from './styles/panel.js';

/** What a player can ask of the table. */
export interface Gestures {
  touch(spot: Spot, hand?: Hand): void;
  explain(spot: Spot): string;
  pick(hand: Hand): void;
  command(command: Command): void;
  call(text: string): boolean;
}

const STYLES = PANEL_STYLES + FELT_STYLES;

/** The shadow tree: the felt, the dock that stays in sight below it, and the figures. */
export class View {
  readonly dice = new Dice();
  readonly #shadow: ShadowRoot;
  readonly #controls: Controls;
  readonly #felt: Felt;
  readonly #story = new Story(this.dice.node);
  readonly #seats = new Seats();
  readonly #figures = new Figures();
  readonly #alert = html('p', { role: 'alert', part: 'error' });
  readonly #game: HTMLElement;
  readonly #root: HTMLElement;
  /** The spot that is being explained. */
  #asked: Spot | null = null;

  constructor(
    host: HTMLElement,
    private readonly gestures: Gestures,
  ) {
    this.#felt = new Felt(gestures.touch.bind(gestures), this.#explain.bind(this));
    this.#controls = new Controls(gestures.pick.bind(gestures), (command) => {
      this.#explain(null);
      gestures.command(command);
    });
    const dock = html(
      'div',
      { class: 'dock', part: 'dock' },
      this.#story.node,
      this.#controls.node,
    );
    const table = html('div', { class: 'table' }, this.#seats.node, this.#felt.node, dock);
    table.append(callField(gestures.call.bind(gestures)));
    this.#game = html('div', { hidden: '' }, table, this.#figures.node);
    this.#root = html('div', { class: 'root' }, this.#game);
    this.#shadow = host.attachShadow({ mode: 'open' });
    this.#shadow.append(this.#root);
  }

  /** Sheets belong to a document, so this is due whenever the element enters one. */
  dress(): void {
    adoptStyles(this.#shadow, STYLES);
  }

  setLook(isDark: boolean, canDraw: boolean): void {
    this.#root.classList.toggle('dark', isDark);
    this.dice.canDraw = canDraw;
  }

  setFaults(faults: readonly string[], isPlayable: boolean): void {
    setText(this.#alert, faults.join('\n'));
    if (faults.length === 0) this.#alert.remove();
    else if (!this.#alert.parentNode) this.#root.prepend(this.#alert);
    this.#game.hidden = !isPlayable;
  }

  /** The dealer's answer to a touch that made no bet. */
  say(words: string): void {
    this.#explain(null);
    this.#story.say(words);
  }

  /** At a `speed` of 0, nothing moves. */
  draw(scene: Scene, news: readonly TableEvent[], speed: number): void {
    const isRoll = rolledIn(news) !== undefined;
    const redraw = () => {
      this.#felt.draw(scene, news);
      this.#story.draw(scene, news);
      this.#seats.draw(scene);
      this.#controls.draw(scene);
      this.#explain(isRoll ? null : this.#asked);
    };
    if (speed === 0) this.#felt.dealer.stop();
    if (speed > 0 && news.length > 0) this.#felt.dealer.deal(scene, news, speed, redraw);
    else redraw();
    // The frame that settles a roll has enough to do.
    if (speed > 0 && isRoll) this.#figures.drawNextFrame(scene);
    else this.#figures.draw(scene);
  }

  #explain(spot: Spot | null): void {
    this.#asked = spot;
    this.#story.hint(spot ? spotName(spot) : '', spot ? this.gestures.explain(spot) : '');
  }
}
