// The built-in strategies. `simcraps strategies NAME` prints each that is data as a file.
import type { StrategyDefinition } from './definition/types.js';
import { press } from './press.js';
import type { Strategy } from './strategy.js';

export type Source =
  | (StrategyDefinition & { readonly description: string })
  | { readonly description: string; readonly create: (unit: number) => Strategy };

const UNIT = '1 unit';

function comeBets(most: number): Source {
  const bets = most === 1 ? 'one come bet' : `up to ${most} come bets`;
  return {
    description: `Pass, and ${bets}, without odds`,
    pass: UNIT,
    come: UNIT,
    'max come bets': most,
  };
}

/** Keeps the names in the type, and no more. */
const byName = <Name extends string>(all: Record<Name, Source>) => all;

export const WELL_KNOWN = byName({
  pass: { description: 'A unit on the pass line', pass: UNIT },
  'pass-odds': { description: 'Pass, with full odds', pass: UNIT, odds: 'full' },
  'dont-pass': { description: "A unit on don't pass", "don't pass": UNIT },
  'dont-pass-odds': {
    description: "Don't pass, with full odds laid",
    "don't pass": UNIT,
    odds: 'full',
  },
  'come-1': comeBets(1),
  'come-2': comeBets(2),
  'come-3': comeBets(3),
  'come-4': comeBets(4),
  'come-5': comeBets(5),
  'come-6': comeBets(6),
  'place-6-8': {
    description: 'A unit placed on 6 and on 8',
    when: 'point on',
    place: { '6 and 8': UNIT },
  },
  'place-inside': {
    description: 'A unit placed on each of 5, 6, 8 and 9',
    when: 'point on',
    place: { inside: UNIT },
  },
  'place-across': {
    description: 'A unit placed on each of 4, 5, 6, 8, 9 and 10',
    when: 'point on',
    place: { across: UNIT },
  },
  'iron-cross': {
    description: 'Two units placed on each of 5, 6 and 8, and one in the field',
    when: 'point on',
    place: { 5: '2 units', '6 and 8': '2 units' },
    field: UNIT,
  },
  'three-point-molly': {
    description: 'Pass and two come bets, all with full odds',
    pass: UNIT,
    come: UNIT,
    'max come bets': 2,
    odds: 'full',
  },
  'three-point-dolly': {
    description: "Don't pass and two don't come bets, all with full odds",
    "don't pass": UNIT,
    "don't come": UNIT,
    'max come bets': 2,
    odds: 'full',
  },
  field: { description: 'A unit in the field on every roll', field: UNIT },
  press: { description: 'Place 6 and 8, adding a unit to each when it wins', create: press },
  regress: {
    description: "Place 6 and 8 at two units, and at one after a shooter's first win",
    stages: [{ when: 'point on', place: { '6 and 8': '2 units' } }, { place: { '6 and 8': UNIT } }],
  },
  martingale: {
    description: 'Pass, doubled after each loss, and a unit again after a win',
    pass: UNIT,
    'on loss': 'double',
    'on win': 'start again',
  },
  paroli: {
    description: 'Pass, doubled after each win, and a unit again after three or a loss',
    stages: [{ pass: UNIT }, { pass: '2 units' }, { pass: '4 units', 'on win': 'start again' }],
    'on loss': 'start again',
  },
  'squeeze-play': {
    description: 'Place inside; after a win add 4 and 10, after the next press, then regress',
    amounts: 'units',
    when: 'point on',
    stages: [
      { place: { inside: 1.5 } },
      { place: { inside: 1.5, '4 and 10': 1 } },
      { place: { inside: 2, '4 and 10': 1 } },
      { place: { across: 1 } },
    ],
  },
  'double-tap': {
    description:
      'Place across; each number doubles twice as it wins, does so again, and then stays',
    amounts: 'units',
    when: 'point on',
    place: { across: [1, 2, 4, 1, 2, 4, 1] },
  },
  hammerlock: {
    description: "Pass and don't pass with odds laid; place 6 and 8, then inside, then nothing",
    amounts: 'units',
    pass: 1,
    "don't pass": 1,
    odds: { "don't pass": 6 },
    parts: [
      {
        when: 'point on',
        stages: [{ place: { '6 and 8': 2 } }, { place: { inside: 1 } }, 'nothing'],
      },
    ],
  },
  knockout: {
    description: "Pass and don't pass, with 3-4-5 times odds behind the pass",
    pass: UNIT,
    "don't pass": UNIT,
    odds: { pass: '3-4-5' },
  },
  'dice-doctor': {
    description: 'The field, a step up twelve amounts with each win; a loss starts again',
    amounts: 'units',
    field: [1, 2, 1.5, 3, 2.5, 5, 3.5, 7, 5, 10, 7.5, 15],
    'on loss': 'start again',
  },
  fibonacci: {
    description: "Pass, a step up Fibonacci's numbers to 55 after a loss, and two down after a win",
    amounts: 'units',
    pass: [1, 1, 2, 3, 5, 8, 13, 21, 34, 55],
    'on loss': 'next',
    'on win': 'back 2',
  },
  dalembert: {
    description: 'Pass, a unit more after a loss, up to ten, and a unit less after a win',
    amounts: 'units',
    pass: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    'on loss': 'next',
    'on win': 'back',
  },
  'five-count': {
    description:
      'Wait for a box number, three rolls and a box number; then two come bets with odds',
    stages: [
      { lasts: '1 box number' },
      { lasts: '3 rolls' },
      { lasts: '1 box number' },
      { come: UNIT, odds: 'full', 'max come bets': 2 },
    ],
  },
  'power-press': {
    description: 'Place 6 and 8; each takes all its winnings, rounded up, until it is ten units',
    when: 'point on',
    place: { '6 and 8': UNIT },
    'on win': 'power press',
    'max bet': '10 units',
  },
  'oscars-grind': {
    description: 'Pass, a unit more after each win, until the series is one unit ahead',
    pass: UNIT,
    'on win': 'press 1 unit',
    'on series ahead': { by: UNIT, then: 'start again' },
    'no more than needed': true,
  },
});
