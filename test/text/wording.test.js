import { expect, test } from 'vitest';
import { Simulation } from '../../src/entries/index.js';
import { parseAmount } from '../../src/text/amount.js';
import { formatEvent, formatStatistics, narrate } from '../../src/entries/text.js';
import { after, scripted } from '../support/simulations.js';
import { crapsError } from '../support/values.js';

const events = [...Simulation.stream(scripted([7, 2, 5, 9, 5, 4, 7], { stop: { maxGames: 4 } }))];
const results = (options) =>
  events.filter(({ type }) => type === 'gameEnded').flatMap((event) => formatEvent(event, options));

test('the spelling is the assignment’s unless it is fixed', () => {
  const { metrics } = scripted([]);
  expect(results().join(' ')).toMatch(/Craps! You loose.*Crap out! You loose/);
  expect(results({ fixSpelling: true }).join(' ')).toMatch(/Craps! You lose.*Crap out! You lose/);
  expect(formatStatistics(metrics)).toContain('Maximum Loosing Streak: 0');
  expect(formatStatistics(metrics, { fixSpelling: true })).toContain('Maximum Losing Streak: 0');
});

test.each([
  [undefined, 'Player bets $100'],
  ['', ' bets $100'],
  ['Zoë 🎲', 'Zoë 🎲 bets $100'],
  ['a\x1b[2J\n\x9b\u202eb', 'a�[2J���b bets $100'],
])('the name %j', (name, line) => {
  expect(formatEvent(events[1], { name })).toEqual([line]);
});

test('each roll is narrated with its rule', () => {
  expect(events.filter(({ type }) => type === 'rolled').map(narrate)).toEqual([
    'You rolled 7, a natural: 7 or 11 on the first roll wins.',
    'You rolled 2, which is craps: 2, 3 or 12 on the first roll loses.',
    'You rolled 5, so 5 is the point: roll it again before a 7.',
    'You rolled 9, which is neither the point, 5, nor 7: roll again.',
    'You rolled 5, the point, before a 7: that wins.',
    'You rolled 4, so 4 is the point: roll it again before a 7.',
    'You rolled 7 before the point, 4: that loses.',
  ]);
});

test('every event has a sentence', () => {
  const bets = [5, 0].flatMap((bet) => after(scripted([]), { type: 'setBet', bet }).events);
  const ends = ['broke', 'target', 'floor', 'outOfDice', 'stopped'].map((reason) => ({
    ...events.at(-1),
    reason,
  }));
  for (const event of [...events, ...bets, ...ends]) expect(narrate(event)).toMatch(/^[A-Z].+\.$/);
  expect(narrate(events[0])).toBe('You come to the table with $1,000, to bet $100 a game.');
});

test.each([narrate, formatEvent])('%o refuses an unknown event', (word) => {
  expect(() => word({ type: 'won' })).toThrow(crapsError('INVALID_EVENT'));
  expect(() => word(null)).toThrow(crapsError('INVALID_EVENT'));
  const ofATable = { type: 'betPlaced', player: 'ann', bet: { kind: 'pass', amount: 5 } };
  expect(() => word(ofATable)).toThrow(crapsError('INVALID_EVENT', /of a table: use narrateTable/));
});

test('formatStatistics refuses what is not metrics', () => {
  for (const wrong of [undefined, Simulation.create({ balance: 1, bet: 1 })]) {
    expect(() => formatStatistics(wrong)).toThrow(crapsError('INVALID_ARGUMENT', /^metrics must/));
  }
});

test.each([
  ' 1000 ',
  '$1,000',
  '$ 1000',
  '1000.00',
  '1,000.0',
  '+1000',
  '1_000',
  '01000',
  '１０００',
])('%j is a thousand', (text) => expect(parseAmount(text)).toBe(1000));

test.each(['', 'ten', '1.5', '1.000', '1,00', '-5', '1e3', '0x10', '10 20', '$', '9'.repeat(17)])(
  '%j is no amount',
  (text) => expect(parseAmount(text)).toBe(null),
);

test('narration writes money as the app does, in rejections too', () => {
  const formatMoney = (cents) => `$${(cents / 100).toFixed(2)}`;
  const start = Simulation.create({ balance: 1000, bet: 250 });
  const [placed] = Simulation.reduce(start, { type: 'roll', roll: 4 }).events;
  const [rejected] = Simulation.reduce(start, { type: 'setBet', bet: 5000 }).events;
  expect(rejected).toMatchObject({ min: 1, max: 1000 });
  expect([placed, rejected].map((event) => narrate(event, { formatMoney }))).toEqual([
    'Game 1: you bet $2.50 on the pass line.',
    'The bet must be from $0.01 to $10.00, in whole chips.',
  ]);
  expect([placed].map(narrate)).toEqual(['Game 1: you bet $250 on the pass line.']);
});
