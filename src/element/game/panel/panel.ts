import { quote } from '../../../core/errors.js';
import type { Simulation } from '../../../core/simulation.js';
import { narrate } from '../../../text/narrate.js';
import { dollars } from '../../../text/numbers.js';
import { printable } from '../../../text/printable.js';
import { html, setAttribute, setText, showAlert } from '../../dom.js';
import type { Playback } from '../playback/playback.js';
import type { Snapshot } from '../playback/snapshot.js';
import { Controls } from './controls.js';
import { chartOf, statisticsOf } from './statistics.js';

/** Of a name or a seed; the state keeps the whole. */
const LONGEST_SHOWN = 100;

/** The attributes of something that `show` and `::part` know by name. */
const piece = (name: string) => ({ class: name, part: name, 'data-piece': name });

/** The element's shadow tree: the picture, the narration, the controls and the statistics. */
export class Panel {
  readonly #headline = html('p', { class: 'headline' });
  readonly #detail = html('p', { class: 'detail' });
  readonly #narration = html('div', { class: 'narration', part: 'narration', role: 'status' });
  readonly #owner = html('span', { class: 'label' });
  readonly #balance = html('strong');
  readonly #seed = html('p', { ...piece('seed'), class: 'seed label' });
  readonly #warning = html('div');
  readonly #faults = html('div');
  readonly #statistics = html('dl', piece('stats'));
  readonly #chart = html('div', piece('chart'));
  readonly #game = html('div', { class: 'game', part: 'frame', role: 'group', hidden: '' });
  readonly #controls: Controls;
  #snapshot: Snapshot | undefined;
  #skipping = false;

  readonly root = html('div', { class: 'root', lang: 'en' }, this.#faults, this.#game);

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly playback: Playback,
    pickSeed: () => string,
  ) {
    this.#controls = new Controls(playback, pickSeed, this.warn.bind(this));
    const purse = html('p', piece('balance'), this.#owner, this.#balance);
    this.#narration.append(this.#headline, this.#detail);
    this.#game.setAttribute('aria-label', 'Craps game');
    this.#game.append(
      canvas,
      html('div', { class: 'story row' }, this.#narration, purse),
      html('div', { class: 'buttons row', part: 'buttons' }, ...this.#controls.buttons),
      html('div', { class: 'fields row', part: 'fields' }, ...this.#controls.fields, this.#seed),
      this.#warning,
      html('div', { class: 'figures row' }, this.#statistics, this.#chart),
    );
  }

  configure(show: ReadonlySet<string | undefined>, dark: boolean): void {
    this.root.classList.toggle('dark', dark);
    this.canvas.hidden = !show.has('scene') && !show.has('dice');
    this.canvas.classList.toggle('close-up', !show.has('scene'));
    // Out of sight, the narration still tells a screen reader what the dice did.
    this.#narration.classList.toggle('unseen', !show.has('narration'));
    for (const each of this.#game.querySelectorAll<HTMLElement>('[data-piece]')) {
      each.hidden = !show.has(each.dataset.piece);
    }
  }

  /** Shows what is wrong with the attributes, in place of the game. */
  showFaults(faults: readonly Error[]): void {
    this.#game.hidden = faults.length > 0;
    showAlert(this.#faults, faults.map(({ message }) => `<craps-game>: ${message}`).join('\n'));
  }

  /** Shows an error or a message beside the game; the empty one clears it. */
  warn(problem: unknown, lead = ''): void {
    const message = problem instanceof Error ? problem.message : problem;
    showAlert(this.#warning, lead + (typeof message === 'string' ? message : quote(message)));
  }

  update(): void {
    const { snapshot, skipping, auto } = this.playback;
    const { simulation } = snapshot;
    this.#controls.update();
    // Auto play outruns speech.
    setAttribute(this.#narration, 'aria-live', auto ? 'off' : 'polite');
    if (snapshot === this.#snapshot && skipping === this.#skipping) return;
    [this.#snapshot, this.#skipping] = [snapshot, skipping];

    const [headline, detail] = skipping ? ['Skipping to the end…', ''] : storyOf(simulation);
    setText(this.#headline, headline);
    setText(this.#detail, detail);
    setText(this.#owner, brief(simulation.config.name) || 'Balance');
    setText(this.#balance, dollars(simulation.balance));
    setText(this.#seed, originOf(snapshot));
    setAttribute(this.canvas, 'aria-label', pictureOf(snapshot));
    this.#statistics.replaceChildren(...statisticsOf(snapshot));
    this.#chart.replaceChildren(...chartOf(snapshot));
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
