// How a bet is spoken of in a sentence. `spotName` gives its label on a layout.
import { FLAT_NAMES, isFlat } from './bets/line.js';
import { spotName, type BetKind, type Spot } from './spot.js';

const AREAS: Partial<Record<BetKind, string>> = {
  pass: 'on the pass line',
  come: 'in the come',
  field: 'in the field',
  horn: 'on the horn',
  world: 'on the world',
  fire: 'on the fire bet',
  all: 'on the all bet',
};

/** The kinds whose name is what a player does to a number. */
const isVerb = (kind: string) => kind === 'place' || kind === 'buy' || kind === 'lay';

/** "don't pass", "hard 6" */
export const lowerName = (spot: Spot): string =>
  spotName(spot).replace(/^(?!C and E)./, (first) => first.toLowerCase());

/** "field bet", "come bet on 5", "hard 6 bet" */
export function betName(spot: Spot): string {
  const name = lowerName(spot);
  const { kind, number } = spot;
  if (isVerb(kind)) return `${kind} bet ${kind === 'lay' ? 'against' : 'on'} ${number}`;
  if (kind === 'placeToLose') return `place-to-lose bet against ${number}`;
  return name.replace(/(?= on \d+$)|$/, ' bet');
}

/** What follows "bets $10": "in the field", "to place the 6", "as odds behind the come bet on 5" */
export function betPurpose(spot: Spot): string {
  const { kind, on, number } = spot;
  if (on) return `as odds behind the ${FLAT_NAMES[on].toLowerCase()} bet on ${number}`;
  if (isVerb(kind)) return `to ${kind} the ${number}`;
  if (kind === 'placeToLose') return `to place the ${number} to lose`;
  if (isFlat(kind) && number !== undefined) return `as a ${betName(spot)}`;
  return AREAS[kind] ?? `on ${lowerName(spot)}`;
}
