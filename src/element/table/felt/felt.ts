import { definitionOf, KINDS } from '../../../table/bets/index.js';
import type { TableEvent } from '../../../table/events.js';
import { spotName, type Spot } from '../../../table/spot.js';
import { html, setAttribute, setText } from '../../dom.js';
import { changeDetector } from '../nodes.js';
import { openSpots, spotUnder, type Hand } from '../play/moves.js';
import type { Scene } from '../scene.js';
import { stackOf } from './chips.js';
import { middleOf, pathOf, send, slide, tripsIn } from './dealer.js';
import { layOut } from './layout.js';
import { SpotButton, type Stake } from './spot-button.js';
import { isInSight, isPlain, TabStop } from './tab-stop.js';

const LABEL = 'Layout. Arrow keys move, Enter bets, Delete takes down.';
/** An eye follows no more, and each costs the browser a layer. */
const MOST_TRIPS = 16;
const SPOTS_A_STEP = 12;

/** The layout, with its chips and its puck. */
export class Felt {
  readonly node = html('div', { class: 'felt', part: 'felt', role: 'group', 'aria-label': LABEL });
  readonly #puck = html('span', { class: 'puck', part: 'puck', role: 'img' });
  readonly #passing = html('div', { class: 'passing' });
  readonly #tabStop = new TabStop(this.node);
  /** By the name of their spot. */
  readonly #buttons = new Map<string, SpotButton>();
  #boxes = new Map<number | null, HTMLElement>();
  readonly #isLayoutNew = changeDetector();

  constructor(touch: (spot: Spot, hand?: Hand) => void, explain: (spot: Spot | null) => void) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (spot: Spot | null, event: HTMLElementEventMap[Type]) => void,
    ) => {
      this.node.addEventListener(type, (event) => {
        const name = (event.target as Element).closest('.spot')?.getAttribute('aria-label');
        listener(this.#buttons.get(name ?? '')?.spot ?? null, event);
      });
    };
    on('click', (spot) => {
      explain(spot);
      if (spot) touch(spot);
    });
    on('pointerover', explain);
    // A finger leaves as it lifts, and what it asked about must stay to be read.
    on('pointerleave', (_, { pointerType }) => {
      if (pointerType !== 'touch') explain(null);
    });
    on('focusin', explain);
    on('focusout', () => {
      explain(null);
    });
    on('keydown', (spot, event) => {
      if (!spot || !isPlain(event) || !['Delete', 'Backspace'].includes(event.key)) return;
      touch(spot, 'takeDown');
      event.preventDefault();
    });
  }

  /** Draws in steps, at each of which the caller may wait for a frame. */
  *draw(scene: Scene, news: readonly TableEvent[], speed: number): Generator<void> {
    this.#build(scene);
    if (speed === 0) this.#passing.replaceChildren();
    else this.#sendChips(scene, news, speed);
    yield;
    this.#placePuck(scene.table.point, speed);

    const { table, you, settings, hand } = scene;
    const open = new Set(openSpots(table, you.id, settings.kinds).map(spotName));
    const stakes = new Map<string, Stake[]>();
    table.players.forEach(({ bets }, seat) => {
      for (const bet of bets) {
        const name = spotName(spotUnder(bet));
        stakes.set(name, [...(stakes.get(name) ?? []), [bet, seat]]);
      }
    });
    const yours = new Set(you.bets.map((bet) => spotName(spotUnder(bet))));
    let changed = 0;
    for (const [name, button] of this.#buttons) {
      const isLive = hand === 'ask' || (typeof hand === 'number' ? open : yours).has(name);
      const isShown = open.has(name) || stakes.has(name) || isLasting(button.spot, scene);
      if (!button.draw(scene, stakes.get(name) ?? [], isLive, isShown)) continue;
      if (speed > 0) this.#slideOnto(button, scene, news, speed);
      if (++changed % SPOTS_A_STEP === 0) yield;
    }
    for (const event of news) {
      const drawer = 'bet' in event && this.#buttonOf(event.bet)?.node.closest('details');
      if (drawer && event.type === 'betPlaced' && event.player === you.id) drawer.open = true;
    }
    this.#tabStop.mend(this.#buttons.get('Pass')?.node);
  }

  /** Bets that are on the table get their spots, even where their kind is not offered. */
  #build({ table: { rules, players }, settings, isNarrow }: Scene): void {
    const held = new Set(players.flatMap(({ bets }) => bets.map(({ kind }) => kind)));
    const kinds = KINDS.filter((kind) => settings.kinds.includes(kind) || held.has(kind));
    if (!this.#isLayoutNew(rules, String(kinds), isNarrow)) return;
    this.#buttons.clear();
    const { nodes, boxes } = layOut(rules, kinds, isNarrow, (spot) => {
      const button = new SpotButton(spot, rules);
      this.#buttons.set(spotName(spot), button);
      return button.node;
    });
    this.#boxes = boxes;
    this.node.replaceChildren(...nodes, this.#passing);
  }

  /** All are measured before any is added, so that the browser lays the page out once. */
  #sendChips({ you, settings }: Scene, news: readonly TableEvent[], speed: number): void {
    const trips = tripsIn(news, you.id).flatMap((trip) => {
      const button = this.#buttonOf(trip.bet);
      return button && isInSight(button.node) ? { ...trip, from: button.chips } : [];
    });
    const paths = trips.slice(0, MOST_TRIPS).map((trip) => ({
      stack: stackOf(trip.amount, settings),
      path: pathOf(trip, trip.from, this.#passing),
    }));
    for (const { stack, path } of paths) send(this.#passing.appendChild(stack), path, speed);
  }

  /** The chips of each bet that has just travelled to a spot are seen to come. */
  #slideOnto(button: SpotButton, scene: Scene, news: readonly TableEvent[], speed: number): void {
    for (const { bet, number, player } of news.filter((event) => event.type === 'betMoved')) {
      const [from, to] = [this.#buttonOf(bet), this.#buttonOf({ ...bet, number } as Spot)];
      const seat = scene.table.players.findIndex(({ id }) => id === player);
      const stack = to === button && button.chips.querySelector(`[data-seat="${seat}"]`);
      if (stack && from && from !== to) slide(stack, middleOf(from.chips), speed);
    }
  }

  #placePuck(point: number | null, speed: number): void {
    const [puck, box] = [this.#puck, this.#boxes.get(point)];
    const from = speed > 0 && puck.isConnected && puck.parentNode !== box && middleOf(puck);
    if (puck.parentNode !== box) box?.append(puck);
    setText(puck, point ? 'ON' : 'OFF');
    setAttribute(puck, 'aria-label', point ? `The point is ${point}` : 'The point is off');
    if (from) slide(puck, from, speed);
  }

  #buttonOf(bet: Spot): SpotButton | undefined {
    return this.#buttons.get(spotName(spotUnder(bet)));
  }
}

/**
 * Odds, and a bet on the number that it went to, have a spot only while they are in play. Those
 * behind the pass line show with every point, so that they can tell what they need, and those
 * behind a put bet stay, so that their neighbours do not shift.
 */
function isLasting(spot: Spot, { table }: Scene): boolean {
  const { kind, on, number } = spot;
  if (kind === 'odds') return on === 'put' || (on === 'pass' && number === table.point);
  return !(number && definitionOf(spot).fields.travels);
}
