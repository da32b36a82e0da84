import { definitionOf, KINDS } from '../../../table/bets/index.js';
import type { TableEvent } from '../../../table/events.js';
import { nameOf, type Spot } from '../../../table/spot.js';
import { html, setAttribute, setText } from '../../dom.js';
import { openSpots, placeOf, type Hand } from '../play/moves.js';
import type { Scene } from '../scene.js';
import { stopAfter } from './arrows.js';
import { middleOf, send, slide, tripsIn, type Point } from './dealing.js';
import { layOut } from './layout.js';
import { SpotButton, type Stake } from './spot-button.js';

const LABEL = 'Layout. Arrow keys move, Enter bets, Delete takes down.';

/** The layout, with its chips and its puck. It is one stop for the Tab key. */
export class Felt {
  readonly node = html('div', { class: 'felt', part: 'felt', role: 'group', 'aria-label': LABEL });
  readonly #puck = html('span', { class: 'puck', part: 'puck', role: 'img' });
  readonly #passing = html('div', { class: 'passing' });
  /** By the name of their spot. */
  readonly #buttons = new Map<string, SpotButton>();
  #boxes = new Map<number | null, HTMLElement>();
  #stop: HTMLElement | undefined;
  #rules: unknown;
  #kinds = '';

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
    on('focusin', (spot, { target }) => {
      this.#setStop(target as HTMLElement);
      explain(spot);
    });
    on('focusout', () => {
      explain(null);
    });
    on('keydown', (spot, event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const next = stopAfter(event.key, event.target as HTMLElement, this.#stops());
      if (next) next.focus();
      else if (spot && ['Delete', 'Backspace'].includes(event.key)) touch(spot, 'takeDown');
      else return;
      event.preventDefault();
    });
  }

  /** At a `speed` of 0, nothing moves. */
  draw(scene: Scene, news: readonly TableEvent[], speed: number): void {
    this.#build(scene);
    if (speed === 0) this.#passing.replaceChildren();
    const move = speed > 0 && news.length > 0 ? this.#watch(scene, news, speed) : undefined;
    const { table, you, settings, hand } = scene;
    const open = new Set(openSpots(table, you.id, settings.kinds).map(nameOf));
    const stakes = new Map<string, Stake[]>();
    table.players.forEach(({ bets }, seat) => {
      for (const bet of bets) {
        const name = nameOf(placeOf(bet));
        stakes.set(name, [...(stakes.get(name) ?? []), [bet, seat]]);
      }
    });
    const yours = new Set(you.bets.map((bet) => nameOf(placeOf(bet))));
    for (const [name, button] of this.#buttons) {
      const { node, spot } = button;
      const isLive = hand === 'ask' || (typeof hand === 'number' ? open : yours).has(name);
      const isHidden =
        isPassing(spot) && !stakes.has(name) && !open.has(name) && !isExpected(spot, scene);
      if (node.hidden !== isHidden) node.hidden = isHidden;
      setAttribute(node, 'aria-disabled', !isLive);
      button.draw(scene, stakes.get(name) ?? []);
    }
    for (const event of news) {
      const drawer = 'bet' in event && this.#buttonOf(event.bet)?.node.closest('details');
      if (drawer && event.type === 'betPlaced' && event.player === you.id) drawer.open = true;
    }
    this.#placePuck(table.point);
    if (!this.#stop || !this.node.contains(this.#stop) || !isInSight(this.#stop)) {
      this.#setStop(this.#buttons.get('Pass')?.node ?? this.#stops()[0]);
    }
    move?.();
  }

  /** Bets that are on the table get their spots, even where their kind is not offered. */
  #build({ table: { rules, players }, settings }: Scene): void {
    const held = new Set(players.flatMap(({ bets }) => bets.map(({ kind }) => kind)));
    const kinds = KINDS.filter((kind) => settings.kinds.includes(kind) || held.has(kind));
    if (rules === this.#rules && String(kinds) === this.#kinds) return;
    [this.#rules, this.#kinds] = [rules, String(kinds)];
    this.#buttons.clear();
    const { nodes, boxes } = layOut(rules, kinds, (spot) => {
      const button = new SpotButton(spot, rules);
      this.#buttons.set(nameOf(spot), button);
      return button.node;
    });
    this.#boxes = boxes;
    this.node.replaceChildren(...nodes, this.#passing);
    this.node.querySelector('summary')?.setAttribute('tabindex', '-1');
  }

  #placePuck(point: number | null): void {
    const [puck, box] = [this.#puck, this.#boxes.get(point)];
    if (puck.parentNode !== box) box?.append(puck);
    setText(puck, point ? 'ON' : 'OFF');
    setAttribute(puck, 'aria-label', point ? `The point is ${point}` : 'The point is off');
  }

  /** Notes where things are before a change, and gives the function that moves them after it. */
  #watch({ table, you, settings }: Scene, news: readonly TableEvent[], speed: number): () => void {
    const find = (spot: Spot) => {
      const button = this.#buttonOf(spot);
      return button && isInSight(button.node) ? middleOf(button.chips) : null;
    };
    // The layout may shift as odds come and go, so only a spot that may vanish is measured now.
    const passing = news.flatMap((event) =>
      'bet' in event && isPassing(event.bet) ? event.bet : [],
    );
    const were = new Map<Spot, Point | null>(passing.map((bet) => [bet, find(bet)]));
    const puckWas = middleOf(this.#puck);
    const pointWas = this.#puck.parentNode;
    const moves = news.filter((event) => event.type === 'betMoved');
    const starts = moves.map(({ bet }) => find(bet));
    return () => {
      const felt = this.#passing.getBoundingClientRect();
      const trips = tripsIn(news, you.id, felt, (bet) => find(bet) ?? were.get(bet) ?? null);
      if (this.#puck.parentNode !== pointWas)
        slide(this.#puck, puckWas, middleOf(this.#puck), speed);
      moves.forEach(({ bet, number, player }, at) => {
        const seat = table.players.findIndex(({ id }) => id === player);
        const chips = this.#buttonOf({ ...bet, number } as Spot)?.chips;
        const [stack, start] = [chips?.querySelector(`[data-seat="${seat}"]`), starts[at]];
        if (chips && stack && start) slide(stack, start, middleOf(chips), speed);
      });
      for (const trip of trips) send(this.#passing, felt, trip, settings.money, speed);
    };
  }

  #buttonOf(bet: Spot): SpotButton | undefined {
    return this.#buttons.get(nameOf(placeOf(bet)));
  }

  #stops(): HTMLElement[] {
    return [...this.node.querySelectorAll<HTMLElement>('.spot, summary')].filter(isInSight);
  }

  #setStop(stop: HTMLElement | undefined): void {
    if (this.#stop) this.#stop.tabIndex = -1;
    if (stop) stop.tabIndex = 0;
    this.#stop = stop;
  }
}

function isInSight(stop: HTMLElement): boolean {
  return !stop.hidden && (stop.localName === 'summary' || !stop.closest('details:not([open])'));
}

/** Odds, and a bet on the number that it went to, have a spot only while they are in play. */
function isPassing(spot: Spot): boolean {
  return spot.kind === 'odds' || Boolean(spot.number && definitionOf(spot).fields.travels);
}

/** The odds behind the pass line show with every point, so that they can tell what they need. */
function isExpected({ on, number }: Spot, { table }: Scene): boolean {
  return on === 'pass' && number === table.point;
}
