import type { HouseRules } from '../../../table/house-rules.js';
import { isWorking, spotName, type LayoutBet, type Spot } from '../../../table/spot.js';
import { html, setAttribute } from '../../dom.js';
import { changeDetector, lettering, span } from '../nodes.js';
import type { Scene } from '../scene.js';
import { inSeatColor, stackOf } from './chips.js';
import { printOf } from './print.js';

/** A bet, and the seat of its player. */
export type Stake = readonly [bet: LayoutBet, seat: number];

/** One spot of the layout, and the chips on it. */
export class SpotButton {
  readonly node: HTMLButtonElement;
  readonly chips = span('chips');
  readonly #isNew = changeDetector();

  constructor(
    readonly spot: Spot,
    rules: HouseRules,
  ) {
    const print = html('span', { class: 'print', 'aria-hidden': 'true' }, ...printOf(spot, rules));
    this.node = html(
      'button',
      { type: 'button', class: 'spot', tabindex: '-1', 'aria-label': spotName(spot) },
      span('face', print, this.chips),
    );
    this.node.dataset.kind = spot.kind;
  }

  /** Tells whether anything has changed. */
  draw(
    { table, you, settings }: Scene,
    stakes: readonly Stake[],
    isLive: boolean,
    isShown: boolean,
  ) {
    const { players } = table;
    const { money, chips } = settings;
    const shown = stakes.map(([bet, seat]) => {
      const id = players[seat]?.id;
      return { bet, seat, owner: id === you.id ? null : id, isOff: !isWorking(table, bet) };
    });
    const key = shown.length > 0 && JSON.stringify([shown, money, chips, players.length > 1]);
    if (!this.#isNew(key, isLive, isShown)) return false;
    this.node.toggleAttribute('hidden', !isShown);
    setAttribute(this.node, 'aria-disabled', !isLive);

    const stacks = shown.map(({ bet, seat, owner, isOff }) => {
      const stack = stackOf(bet.amount, settings);
      if (isOff) stack.append(lettering('off', 'OFF'));
      stack.classList.toggle('yours', owner === null);
      stack.dataset.seat = String(seat);
      return players.length > 1 ? inSeatColor(stack, seat) : stack;
    });
    this.chips.replaceChildren(...stacks);
    this.node.classList.toggle('covered', stacks.length > 0);

    const hits: readonly number[] = stakes[0]?.[0].hits ?? [];
    for (const mark of this.node.querySelectorAll<HTMLElement>('.mark')) {
      mark.classList.toggle('hit', hits.includes(Number(mark.dataset.text)));
    }
    const words = shown.map(
      ({ bet, owner, isOff }) =>
        `${owner ?? 'You'}: ${money.exact(bet.amount)}${isOff ? ', off' : ''}.`,
    );
    if (hits.length > 0) words.push(`It has ${hits.join(', ')}.`);
    setAttribute(this.node, 'aria-description', words.join(' '));
    return true;
  }
}
