import type { Simulation } from '../../../core/simulation.js';
import { narrate } from '../../../text/narrate.js';
import { dollars } from '../../../text/numbers.js';
import { printable } from '../../../text/printable.js';
import type { Settings } from '../attributes.js';
import type { Snapshot } from '../playback/snapshot.js';
import type { Playback } from '../playback/playback.js';
import { showAlert } from './alert.js';
import { Controls, type Handlers } from './controls.js';
import { html, setAttribute, setText } from '../../dom.js';
import { Statistics } from './statistics.js';

/** Of a name or a seed; the state keeps the whole. */
const LONGEST_SHOWN = 100;

/** The element's shadow tree: the picture, the narration, the controls and the statistics. */
export class Panel {
  readonly #headline = html('p', { class: 'headline' });
  readonly #detail = html('p', { class: 'detail' });
  readonly #narration = html(
    'div',
    { class: 'narration', part: 'narration', role: 'status', 'aria-live': 'polite' },
    this.#headline,
    this.#detail,
  );
  readonly #owner = html('span', { class: 'label' });
  readonly #balance = html('strong');
  readonly #seed = html('p', { class: 'seed label', part: 'seed', 'data-piece': 'seed' });
  readonly #warning = html('div');
  readonly #faults = html('div');
  readonly #statistics = new Statistics();
  readonly #controls: Controls;
  readonly #game: HTMLElement;
  readonly #root: HTMLElement;
  #snapshot: Snapshot | undefined;
  #skipping = false;

  constructor(
    shadow: ShadowRoot,
    private readonly canvas: HTMLCanvasElement,
    handlers: Handlers,
  ) {
    this.#controls = new Controls(handlers, this.warn.bind(this));
    canvas.setAttribute('part', 'scene');
    canvas.setAttribute('role', 'img');
    const purse = html('p', { class: 'purse', part: 'balance', 'data-piece': 'balance' });
    purse.append(this.#owner, this.#balance);
    this.#controls.fields.append(this.#seed);
    this.#game = html(
      'div',
      { class: 'game', part: 'frame', role: 'group', 'aria-label': 'Craps game', hidden: '' },
      canvas,
      html('div', { class: 'story row' }, this.#narration, purse),
      this.#controls.buttons,
      this.#controls.fields,
      this.#warning,
      this.#statistics.element,
    );
    this.#root = html('div', { class: 'root', lang: 'en' }, this.#faults, this.#game);

    shadow.append(this.#root);
  }

  configure(settings: Settings, dark: boolean): void {
    const show: ReadonlySet<string | undefined> = settings.show;
    this.#root.classList.toggle('dark', dark);
    this.canvas.hidden = !show.has('scene') && !show.has('dice');
    this.canvas.classList.toggle('close-up', !show.has('scene'));
    // Out of sight, the narration still tells a screen reader what the dice did.
    this.#narration.classList.toggle('unseen', !show.has('narration'));
    for (const piece of this.#game.querySelectorAll<HTMLElement>('[data-piece]')) {
      piece.hidden = !show.has(piece.dataset.piece);
    }
    for (const row of this.#game.querySelectorAll('.row')) {
      const bare = [...row.children].every((piece) => piece.matches('[hidden], .unseen'));
      row.classList.toggle('bare', bare);
    }
    this.#controls.configure(settings);
  }

  /** Shows what is wrong with the attributes, in place of the game. */
  showFaults(faults: readonly string[]): void {
    this.#game.hidden = faults.length > 0;
    showAlert(this.#faults, faults.map((fault) => `<craps-game>: ${fault}`).join('\n'));
  }

  /** Shows a message beside the game; the empty one clears it. */
  warn(message: string): void {
    showAlert(this.#warning, message);
  }

  update(playback: Playback): void {
    const { snapshot, skipping, auto } = playback;
    this.#controls.update(playback);
    // Auto play outruns speech.
    setAttribute(this.#narration, 'aria-live', auto ? 'off' : 'polite');
    if (snapshot === this.#snapshot && skipping === this.#skipping) return;
    [this.#snapshot, this.#skipping] = [snapshot, skipping];

    const { simulation } = snapshot;
    const [headline, detail] = skipping ? ['Skipping to the end…', ''] : storyOf(simulation);
    setText(this.#headline, headline);
    setText(this.#detail, detail);
    setText(this.#owner, brief(simulation.config.name) || 'Balance');
    setText(this.#balance, dollars(simulation.balance));
    setText(this.#seed, originOf(snapshot));
    setAttribute(this.canvas, 'aria-label', pictureOf(snapshot));
    this.#statistics.update(snapshot);
  }
}

function brief(text: string): string {
  if (text.length <= LONGEST_SHOWN) return printable(text);
  // The cut may fall in the middle of an emoji.
  return `${printable(text.slice(0, LONGEST_SHOWN)).replace(/\p{Cs}$/u, '')}…`;
}

/** The last roll with its rule, and then what came of it. */
function storyOf({ events }: Simulation): [headline: string, detail: string] {
  const lastRoll = events.findLastIndex(({ type }) => type === 'rolled');
  const from = Math.max(0, lastRoll);
  const [headline = '', ...rest] = events
    .slice(from)
    .map((event) => narrate('name' in event ? { ...event, name: brief(event.name) } : event));
  const [bet, point] = [events[from - 1], events[from + 1]];
  // The headline has said all about a new point, so the bet is told in its place.
  return [headline, bet && point?.type === 'pointSet' ? narrate(bet) : rest.join(' ')];
}

function originOf({ seed, simulation: { dice } }: Snapshot): string {
  if (seed !== null) return `Seed ${brief(seed)}`;
  if (dice?.kind === 'scripted') return `Scripted rolls: ${dice.next} of ${dice.rolls.length}`;
  return 'Dice from the page';
}

function pictureOf({ roll, simulation: { point } }: Snapshot): string {
  const dice = roll ? `The dice show ${roll[0]} and ${roll[1]}.` : 'The dice are ready.';
  return `A craps table. ${dice} The point is ${point ?? 'off'}.`;
}
