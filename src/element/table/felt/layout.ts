// Where each spot lies. A spot that has no place of its own goes among the "more bets".
import { definitionOf } from '../../../table/bets/index.js';
import { wordOf } from '../../../table/call/words.js';
import type { HouseRules } from '../../../table/house-rules.js';
import { pointsOf } from '../../../table/points.js';
import { offeredSpots, type Spot } from '../../../table/spot.js';
import { html } from '../../dom.js';
import { lettering, span } from '../nodes.js';
import { spotUnder } from '../play/moves.js';
import { numeralOf } from './print.js';

/** Nothing, where there is nothing to hold. */
function area(name: string, ...parts: HTMLElement[][]): HTMLElement[] {
  const children = parts.flat();
  return children.length > 0 ? [html('div', { class: name }, ...children)] : [];
}

function section(title: string, ...rows: HTMLElement[][]): HTMLElement[] {
  const heading = span('heading', title);
  return rows.flat().length > 0 ? area('section', [heading], ...rows) : [];
}

/** It keeps odds beside their flat bet. */
const byNumber = (a: Spot, b: Spot) => (a.number ?? 0) - (b.number ?? 0);

/** Those that take bets, and those that a bet travels to. */
function allSpots(rules: HouseRules): Spot[] {
  return offeredSpots(rules).flatMap((spot) => {
    const numbers = definitionOf(spot).fields.travels ? pointsOf(rules) : [];
    const reached = numbers.map((number) => ({ ...spot, number }) as Spot);
    return [spot, ...reached.filter((one) => spotUnder(one) === one)];
  });
}

export function layOut(
  rules: HouseRules,
  kinds: readonly string[],
  isNarrow: boolean,
  buttonFor: (spot: Spot) => HTMLElement,
) {
  const left = new Set(
    allSpots(rules).filter(({ kind, on = kind }) => kinds.includes(kind) && kinds.includes(on)),
  );
  const takeAll = (matches: (spot: Spot) => boolean) =>
    [...left]
      .filter((spot) => matches(spot) && left.delete(spot))
      .sort(byNumber)
      .map(buttonFor);
  const take = (kind: string, number?: number) =>
    takeAll((spot) => (spot.on ?? spot.kind) === kind && spot.number === number);
  const row = (...wanted: string[]) => area('row', ...wanted.map((kind) => take(kind)));
  const hardways = (...numbers: number[]) => area('row', ...numbers.map((n) => take('hardway', n)));

  // A tray keeps its room while it is empty, so that the felt never shifts. On a phone, it takes
  // that of the lay or the buy.
  const beside = (tray: HTMLElement[], kind: string, number: number) =>
    isNarrow && tray.length > 0 ? [] : take(kind, number);

  const boxes = new Map<number | null, HTMLElement>();
  for (const number of pointsOf(rules)) {
    const [place = span('plain', numeralOf(number))] = take('place', number);
    const donts = area('tray', take('dontCome', number));
    const comes = area('tray', take('come', number));
    const behind = area('behind', beside(donts, 'lay', number), donts);
    const box = [...behind, ...area('front', [place], comes), ...beside(comes, 'buy', number)];
    boxes.set(number, html('div', { class: 'box' }, ...box));
  }
  const inside = area(
    'inside',
    area(boxes.size > 6 ? 'numbers many' : 'numbers', [...boxes.values()]),
    take('dontCome'),
    take('come'),
    area('big', take('big6'), take('big8')),
    take('field'),
  );

  /** A line runs down the side of what it encloses, and along its foot. */
  function line(kind: string, words: string, enclosed: HTMLElement[]): HTMLElement[] {
    const [button] = take(kind);
    if (!button) return enclosed;
    button.append(lettering('arm', words));
    const odds = takeAll(({ on }) => on === kind);
    return area(`band ${kind}`, enclosed, area('line', [button], odds));
  }
  const end = area('end', line('pass', 'Pass line', line('dontPass', "Don't pass bar", inside)));
  boxes.set(null, end[0] as HTMLElement);

  const centre = area(
    'centre',
    section('Hardways', hardways(6, 10), hardways(8, 4)),
    section(
      'One roll',
      row('any7', 'anyCraps'),
      row('two', 'three', 'eleven', 'twelve'),
      row('horn', 'world', 'cAndE'),
    ),
    section('On the shooter', row('small', 'tall'), row('all', 'fire')),
  );

  const families = [...new Set([...left].map(({ kind, on = kind }) => on))];
  const more = families.flatMap((family) =>
    section(
      wordOf(family),
      area(
        'grid',
        takeAll(({ kind, on = kind }) => on === family),
      ),
    ),
  );
  const summary = html(
    'summary',
    { tabindex: '-1' },
    `More bets: ${families.map(wordOf).join(', ')}`,
  );
  const drawer = more.length > 0 ? [html('details', {}, summary, ...more)] : [];
  return { nodes: [...area('layout', end, centre), ...drawer], boxes };
}
