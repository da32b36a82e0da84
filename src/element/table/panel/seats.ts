import { html } from '../../dom.js';
import { USUAL_PLAYER } from '../attributes.js';
import { inSeatColor } from '../felt/chips.js';
import { span } from '../nodes.js';
import type { Scene } from '../scene.js';

/** Who is at the table, each in the colour of their chips. A player alone needs no telling. */
export function seatsOf({ table: { players, shooterId }, you, settings }: Scene): HTMLElement[] {
  if (players.every((player) => player === you)) return [];
  return players.map(({ id, rail }, seat) => {
    const name = id !== you.id ? id : id === USUAL_PLAYER ? 'You' : `${id} (you)`;
    const money = html('b', {}, settings.money.exact(rail));
    const mark = id === shooterId ? [' ', span('shooter', 'Shooter')] : [];
    return inSeatColor(html('li', {}, html('bdi', {}, name), ' ', money, ...mark), seat);
  });
}
