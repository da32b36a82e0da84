import { html } from '../../dom.js';
import { USUAL_PLAYER } from '../attributes.js';
import { inSeatColor } from '../felt/chips.js';
import { changeDetector, span } from '../nodes.js';
import type { Scene } from '../scene.js';

/** Who is at the table, each in the colour of their chips. A player alone needs no telling. */
export class Seats {
  readonly node = html('ul', { class: 'seats', part: 'players', 'aria-label': 'Players' });
  readonly #isNew = changeDetector();

  draw({ table: { players, shooterId }, you, settings }: Scene): void {
    if (!this.#isNew(players, shooterId, you.id, settings.money)) return;
    this.node.hidden = players.every((player) => player === you);
    const seats = players.map(({ id, rail }, seat) => {
      const name = id !== you.id ? id : id === USUAL_PLAYER ? 'You' : `${id} (you)`;
      const money = html('b', {}, settings.money.exact(rail));
      const mark = id === shooterId ? [' ', span('shooter', 'Shooter')] : [];
      return inSeatColor(html('li', {}, html('bdi', {}, name), ' ', money, ...mark), seat);
    });
    this.node.replaceChildren(...seats);
  }
}
