import type { HouseRules } from '../../../table/house-rules.js';
import { isWorking, spotName, type LayoutBet, type Spot } from '../../../table/spot.js';
import { html, setAttribute } from '../../dom.js';
import type { Settings } from '../attributes.js';
import { changeDetector, lettering, span } from '../nodes.js';
import { spotUnder } from '../play/moves.js';
import type { Scene } from '../scene.js';
import { inSeatColor, stackOf } from './chips.js';
import { printOf } from './print.js';

interface Stake {
  readonly bet: LayoutBet;
  readonly player: string;
  readonly isYours: boolean;
  readonly isOff: boolean;
  /** Null for a player alone, whose chips need no colour. */
  readonly seat: number | null;
}

/** Everybody's bets, by the name of the spot that they lie on. */
export function stakesBySpot({ table, you }: Scene): Map<string, Stake[]> {
  const stakes = new Map<string, Stake[]>();
  table.players.forEach(({ id: player, bets }, at) => {
    const seat = table.players.length > 1 ? at : null;
    for (const bet of bets) {
      const name = spotName(spotUnder(bet));
      const stake = {
        bet,
        player,
        isYours: player === you.id,
        isOff: !isWorking(table, bet),
        seat,
      };
      stakes.set(name, [...(stakes.get(name) ?? []), stake]);
    }
  });
  return stakes;
}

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
  draw(stakes: readonly Stake[], settings: Settings, isLive: boolean, isShown: boolean): boolean {
    const key = stakes.length > 0 && JSON.stringify([stakes, settings.money, settings.chips]);
    if (!this.#isNew(key, isLive, isShown)) return false;
    this.node.toggleAttribute('hidden', !isShown);
    this.node.classList.toggle('covered', stakes.length > 0);
    setAttribute(this.node, 'aria-disabled', !isLive);

    const words: string[] = [];
    this.chips.replaceChildren();
    for (const { bet, player, isYours, isOff, seat } of stakes) {
      const stack = stackOf(bet.amount, settings);
      if (isOff) stack.append(lettering('off', 'OFF'));
      stack.classList.toggle('yours', isYours);
      stack.dataset.player = player;
      this.chips.append(seat === null ? stack : inSeatColor(stack, seat));
      const amount = settings.money.exact(bet.amount);
      words.push(`${isYours ? 'You' : player}: ${amount}${isOff ? ', off' : ''}.`);
    }

    const hits: readonly number[] = stakes[0]?.bet.hits ?? [];
    for (const mark of this.node.querySelectorAll<HTMLElement>('.mark')) {
      mark.classList.toggle('hit', hits.includes(Number(mark.dataset.text)));
    }
    if (hits.length > 0) words.push(`It has ${hits.join(', ')}.`);
    setAttribute(this.node, 'aria-description', words.join(' '));
    return true;
  }
}
