// Bets and amounts, as pieces of a sentence.
import { spotName, type Spot } from '../../table/spot.js';
import { dollars } from '../../text/numbers.js';
import type { Stage } from '../definition/moves.js';
import { quantityIn, type Quantity, type StageBet } from '../definition/stage.js';
import type { Amount, Settings } from '../definition/types.js';

/** "a, b and c" */
export const and = (items: readonly (string | number)[]) =>
  items.join(', ').replace(/, (?!.*, )/, ' and ');

/** The items under their keys, in the order in which the keys first come. */
export function grouped<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups];
}

export const chips = ({ count, isInUnits }: Quantity) =>
  isInUnits ? `${count} unit${count === 1 ? '' : 's'}` : dollars(count);

/** "$10, $20, $40", or "1, 2, 4 units" */
export function ladder(steps: readonly Quantity[]): string {
  return steps.every(({ isInUnits }) => isInUnits)
    ? `${steps.map(({ count }) => count).join(', ')} units`
    : steps.map(chips).join(', ');
}

export const amount = (written: Amount, settings: Settings) => chips(quantityIn(written, settings));

/** "on the pass line", "each to place the 6 and 8" */
export function onSpots(bets: readonly StageBet[]): string {
  // A bet that follows the point stands for one on every number, of which one is made at a time.
  const kinds = grouped(bets, ({ spot, follows }) =>
    spot.number ? spot.kind + (follows ?? '') : spotName(spot),
  );
  const names = kinds.map(([, same]) => {
    const [{ spot, follows }] = same;
    if (!follows) return onKind(spot, and(same.map((bet) => bet.spot.number ?? '')));
    const number = FOLLOWED[follows];
    return spot.kind === 'hardway' ? `on the hardway of the ${number}` : onKind(spot, number);
  });
  const isOne = kinds.length === 1 && (bets.length === 1 || bets[0]?.follows);
  return `${isOne ? '' : 'each '}${names.join(' and ')}`;
}

const FOLLOWED = { point: 'point', sister: "point's sister number" };

function onKind(spot: Spot, numbers: string): string {
  const { kind } = spot;
  if (kind === 'place' || kind === 'buy' || kind === 'lay') return `to ${kind} the ${numbers}`;
  if (kind === 'placeToLose') return `to place the ${numbers} to lose`;
  if (kind === 'hornHigh') return `on the horn high ${numbers}`;
  if (kind === 'hardway') return `on the hard ${numbers}`;
  if (kind === 'put') return `as a put bet on the ${numbers}`;
  if (kind === 'pass') return 'on the pass line';
  const name = spotName(spot).toLowerCase().replace('c and e', 'C and E');
  return name.startsWith('any') ? `on ${name}` : `on the ${name}`;
}

/** A list of amounts has steps, where a file's `stages` are stages. */
export const nounOf = ([first]: readonly Stage[]) =>
  first?.path.at(-2) === 'stages' ? 'stage' : 'step';
