import { definitionOf, KINDS } from '../../../table/bets/index.js';
import type { TableEvent } from '../../../table/events.js';
import { spotName, type Spot } from '../../../table/spot.js';
import { html, setAttribute, setText } from '../../dom.js';
import { openSpots, spotUnder, type Hand } from '../play/moves.js';
import type { Scene } from '../scene.js';
import { Dealer } from './dealer.js';
import { layOut } from './layout.js';
import { SpotButton, type Stake } from './spot-button.js';
import { isInSight, isPlain, TabStop } from './tab-stop.js';

const LABEL = 'Layout. Arrow keys move, Enter bets, Delete takes down.';

/** The layout, with its chips and its puck. */
export class Felt {
  readonly node = html('div', { class: 'felt', part: 'felt', role: 'group', 'aria-label': LABEL });
  readonly #puck = html('span', { class: 'puck', part: 'puck', role: 'img' });
  readonly dealer = new Dealer(this.#puck, this.#chipsOf.bind(this));
  readonly #tabStop = new TabStop(this.node);
  /** By the name of their spot. */
  readonly #buttons = new Map<string, SpotButton>();
  #boxes = new Map<number | null, HTMLElement>();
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

  draw(scene: Scene, news: readonly TableEvent[]): void {
    this.#build(scene);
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
    for (const [name, button] of this.#buttons) {
      const { node, spot } = button;
      const isLive = hand === 'ask' || (typeof hand === 'number' ? open : yours).has(name);
      const isHidden =
        comesAndGoes(spot) && !stakes.has(name) && !open.has(name) && !isExpected(spot, scene);
      if (node.hidden !== isHidden) node.hidden = isHidden;
      setAttribute(node, 'aria-disabled', !isLive);
      button.draw(scene, stakes.get(name) ?? []);
    }
    for (const event of news) {
      const drawer = 'bet' in event && this.#buttonOf(event.bet)?.node.closest('details');
      if (drawer && event.type === 'betPlaced' && event.player === you.id) drawer.open = true;
    }
    this.#placePuck(table.point);
    this.#tabStop.mend(this.#buttons.get('Pass')?.node);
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
      this.#buttons.set(spotName(spot), button);
      return button.node;
    });
    this.#boxes = boxes;
    this.node.replaceChildren(...nodes, this.dealer.node);
    this.node.querySelector('summary')?.setAttribute('tabindex', '-1');
  }

  #placePuck(point: number | null): void {
    const [puck, box] = [this.#puck, this.#boxes.get(point)];
    if (puck.parentNode !== box) box?.append(puck);
    setText(puck, point ? 'ON' : 'OFF');
    setAttribute(puck, 'aria-label', point ? `The point is ${point}` : 'The point is off');
  }

  #buttonOf(bet: Spot): SpotButton | undefined {
    return this.#buttons.get(spotName(spotUnder(bet)));
  }

  #chipsOf(bet: Spot): HTMLElement | null {
    const button = this.#buttonOf(bet);
    return button && isInSight(button.node) ? button.chips : null;
  }
}

/** Odds, and a bet on the number that it went to, have a spot only while they are in play. */
function comesAndGoes(spot: Spot): boolean {
  return spot.kind === 'odds' || Boolean(spot.number && definitionOf(spot).fields.travels);
}

/** The odds behind the pass line show with every point, so that they can tell what they need. */
function isExpected({ on, number }: Spot, { table }: Scene): boolean {
  return on === 'pass' && number === table.point;
}
