// Bets, amounts and moves, as pieces of a sentence.
import { nameOf, type Spot } from '../../table/spot.js';
import { dollars } from '../../text/numbers.js';
import type { Stage, StageBet } from '../definition/stage.js';
import type { Amount, Move, Settings } from '../definition/types.js';
import { countIn } from '../definition/written-bets.js';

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

export const chips = ({ count, isInUnits }: Pick<StageBet, 'count' | 'isInUnits'>) =>
  isInUnits ? `${count} unit${count === 1 ? '' : 's'}` : dollars(count);

/** "$10, $20, $40", or "1, 2, 4 units" */
export function ladder(steps: readonly Pick<StageBet, 'count' | 'isInUnits'>[]): string {
  return steps.every(({ isInUnits }) => isInUnits)
    ? `${steps.map(({ count }) => count).join(', ')} units`
    : steps.map(chips).join(', ');
}

export function amount(written: Amount, { amounts }: Settings): string {
  const text = String(written);
  const isInUnits = text.includes('unit') || (amounts === 'units' && !text.includes('$'));
  return chips({ count: countIn(text), isInUnits });
}

/** "on the pass line", "each to place the 6 and 8" */
export function onSpots(spots: readonly Spot[]): string {
  const kinds = grouped(spots, (spot) => (spot.number ? spot.kind : nameOf(spot)));
  const names = kinds.map(([, same]) =>
    onKind(same[0], and(same.map(({ number }) => number ?? ''))),
  );
  return `${spots.length > 1 ? 'each ' : ''}${names.join(' and ')}`;
}

function onKind(spot: Spot, numbers: string): string {
  const { kind } = spot;
  if (kind === 'place' || kind === 'buy' || kind === 'lay') return `to ${kind} the ${numbers}`;
  if (kind === 'hardway') return `on the hard ${numbers}`;
  if (kind === 'put') return `as a put bet on the ${numbers}`;
  if (kind === 'pass') return 'on the pass line';
  const name = nameOf(spot).toLowerCase().replace('c and e', 'C and E');
  return name.startsWith('any') ? `on ${name}` : `on the ${name}`;
}

/** A list of amounts has steps, where a file's `stages` are stages. */
export const nounOf = ([first]: readonly Stage[]) =>
  first?.path.at(-2) === 'stages' ? 'stage' : 'step';

export function move(written: Move, stages: readonly Stage[], settings: Settings): string {
  const noun = nounOf(stages);
  const isAll = /\ball\b/.test(written);
  const [, verb = '', rest = ''] =
    /^((?:power |half )?\w+(?: again)?) ?(.*)$/.exec(written.replace(/ all\b/, '')) ?? [];
  const steps = Number(rest) > 1 ? `${rest} ${noun}s` : `a ${noun}`;
  const bet = isAll ? 'every bet' : 'the bet';
  const by = rest && amount(rest, settings);
  const phrases: Readonly<Record<string, string>> = {
    next: `go to the next ${noun}`,
    forward: `go forward ${steps}`,
    back: `go back ${steps}`,
    stage: `go to ${noun} ${rest}`,
    stay: noun === 'step' ? 'stay at the same amount, even a raised one' : 'stay in the same stage',
    'start again': stages.length > 1 ? `start again at the first ${noun}` : 'start again',
    stop: 'stop betting until the next shooter',
    double: `double ${bet}`,
    press: by ? `add ${by} to ${bet}` : `double ${bet}`,
    parlay: `add the winnings to ${bet}, rounded down to a proper bet`,
    'power press': `add the winnings to ${bet}, rounded up to a proper bet`,
    'half press': `add half the winnings to ${bet}`,
    regress: by
      ? `take ${by} off ${bet}, down to its first amount`
      : `return ${bet} to its first amount`,
    collect: `leave ${bet} as it is`,
  };
  return phrases[verb] ?? written;
}
