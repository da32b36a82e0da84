// How a bet is spoken of in a sentence. `nameOf` gives its label on a layout.
import { FLAT_NAMES, isFlat } from './bets/line.js';
import { nameOf, type Spot } from './spot.js';

const AREAS: Partial<Record<Spot['kind'], string>> = {
  pass: 'on the pass line',
  come: 'in the come',
  field: 'in the field',
  horn: 'on the horn',
  world: 'on the world',
  fire: 'on the fire bet',
  all: 'on the all bet',
};

/** "don't pass", "hard 6" */
export const lowerName = (spot: Spot): string =>
  nameOf(spot).replace(/^(?!C and E)./, (first) => first.toLowerCase());

/** "field bet", "come bet on 5", "hard 6 bet" */
export function betName(spot: Spot): string {
  const name = lowerName(spot);
  if (spot.number === undefined || spot.kind === 'hardway') return `${name} bet`;
  return name.replace(/( on)? (?=\d+$)/, ` bet ${spot.kind === 'lay' ? 'against' : 'on'} `);
}

/** What follows "bets $10": "in the field", "to place the 6", "as odds behind the come bet on 5" */
export function betPurpose(spot: Spot): string {
  const { kind, on, number } = spot;
  if (on) return `as odds behind the ${FLAT_NAMES[on].toLowerCase()} bet on ${number}`;
  if (number === undefined || kind === 'hardway') return AREAS[kind] ?? `on ${lowerName(spot)}`;
  return isFlat(kind) ? `as a ${betName(spot)}` : `to ${kind} the ${number}`;
}
