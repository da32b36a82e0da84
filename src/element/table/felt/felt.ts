import { definitionOf, KINDS } from '../../../table/bets/index.js';
import type { TableEvent } from '../../../table/events.js';
import { legalBets } from '../../../table/legal-bets.js';
import { spotName, type Spot } from '../../../table/spot.js';
import { html, setAttribute, setText } from '../../dom.js';
import { changeDetector } from '../nodes.js';
import { spotUnder, type Hand } from '../play/moves.js';
import type { Scene } from '../scene.js';
import { stackOf } from './chips.js';
import { middleOf, pathOf, send, slide, tripsIn } from './dealer.js';
import { layOut } from './layout.js';
import { SpotButton, stakesBySpot } from './spot-button.js';
import { isInSight, isPlain, makeOneTabStop, mendTabStop } from './tab-stop.js';

const LABEL = 'Layout. Arrow keys move, Enter bets, Delete takes down.';
/** An eye follows no more, and each costs the browser a layer. */
const MOST_TRIPS = 16;
const SPOTS_A_STEP = 6;

/** The layout, with its chips and its puck. */
export class Felt {
  readonly node = html('div', { class: 'felt', part: 'felt', role: 'group', 'aria-label': LABEL });
  readonly #puck = html('span', { class: 'puck', part: 'puck', role: 'img' });
  readonly #passing = html('div', { class: 'passing' });
  /** By the name of their spot. */
  readonly #buttons = new Map<string, SpotButton>();
  #boxes = new Map<number | null, HTMLElement>();
  readonly #isLayoutNew = changeDetector();

  constructor(touch: (spot: Spot, hand?: Hand) => void, explain: (spot: Spot | null) => void) {
    makeOneTabStop(this.node);
    const spotAt = ({ target }: Event) => {
      const name = (target as Element).closest('.spot')?.getAttribute('aria-label');
      return this.#buttons.get(name ?? '')?.spot ?? null;
    };
    for (const type of ['pointerover', 'focusin', 'click']) {
      this.node.addEventListener(type, (event) => {
        const spot = spotAt(event);
        explain(spot);
        if (spot && type === 'click') touch(spot);
      });
    }
    // A finger leaves as it lifts, and what it asked about must stay to be read.
    this.node.addEventListener('pointerleave', ({ pointerType }) => {
      if (pointerType !== 'touch') explain(null);
    });
    this.node.addEventListener('focusout', explain.bind(null, null));
    this.node.addEventListener('keydown', (event) => {
      const spot = spotAt(event);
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
    yield;

    const { table, you, settings, hand } = scene;
    const legal = table.players.includes(you) ? legalBets(table, you.id) : [];
    const open = new Set(legal.filter(({ kind }) => settings.kinds.includes(kind)).map(spotName));
    const stakes = stakesBySpot(scene);
    let changed = 0;
    for (const [name, button] of this.#buttons) {
      const here = stakes.get(name) ?? [];
      const isYours = here.some((stake) => stake.isYours);
      const isLive = hand === 'ask' || (typeof hand === 'number' ? open.has(name) : isYours);
      const isShown = open.has(name) || here.length > 0 || isLasting(button.spot, scene);
      if (!button.draw(here, settings, isLive, isShown)) continue;
      if (speed > 0) this.#slideOnto(button, news, speed);
      if (++changed % SPOTS_A_STEP === 0) yield;
    }
    for (const event of news) {
      const drawer = 'bet' in event && this.#buttonOf(event.bet)?.node.closest('details');
      if (drawer && event.type === 'betPlaced' && event.player === you.id) drawer.open = true;
    }
    mendTabStop(this.node, this.#buttons.get('Pass')?.node);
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
      return button && isInSight(button.node) ? { ...trip, spot: button.chips } : [];
    });
    const paths = trips.slice(0, MOST_TRIPS).map((trip) => ({
      stack: stackOf(trip.amount, settings),
      path: pathOf(trip, trip.spot, this.#passing),
    }));
    for (const { stack, path } of paths) send(this.#passing.appendChild(stack), path, speed);
  }

  /** The chips of each bet that has just travelled to a spot are seen to come. */
  #slideOnto({ spot, chips }: SpotButton, news: readonly TableEvent[], speed: number): void {
    for (const { bet, number, player } of news.filter((event) => event.type === 'betMoved')) {
      if (bet.kind !== spot.kind || number !== spot.number) continue;
      const stack = [...chips.children].find((one) => one.getAttribute('data-player') === player);
      const from = this.#buttonOf(bet);
      if (stack && from) slide(stack, middleOf(from.chips), speed);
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
