// Systems as players describe them, each as a file and as a function that shares no code with files.
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/entries/index.js';
import {
  keepBets,
  parseStrategy,
  playStrategy,
  strategies,
} from '../../../src/entries/strategy.js';
import { strategyChances } from '../../../src/entries/strategy.js';
import { crapsError } from '../../support/values.js';

const fileOf = (lines) =>
  strategies[lines]?.create(10) ?? parseStrategy(lines.replaceAll(' | ', '\n'));
const BOX = [4, 5, 6, 8, 9, 10];
const bet = (kind, amount, number) => ({ kind, amount, ...(number && { number }) });
const odds = (on, number, amount) => ({ kind: 'odds', on, number, amount });

/** `play` changes its notes, and returns the bets that it wants. */
const byHand =
  (play) =>
  (table, player, memory = {}) => {
    const notes = { ...memory };
    const decided = (type) => (kind, number) =>
      table.events.find(
        (e) => e.type === type && e.bet.kind === kind && (!number || e.bet.number === number),
      );
    const wanted = play(notes, {
      total: table.lastTotal,
      point: table.point,
      out: table.events.some(({ type }) => type === 'sevenOut'),
      won: decided('betWon'),
      lost: decided('betLost'),
      held: (kind) => player.bets.filter((each) => each.kind === kind && each.number),
    });
    return { actions: keepBets(wanted.filter(Boolean))(table, player), memory: notes };
  };

/** The 6 and the 8, from $12. `next` gets a winner's amount, its winnings and its count of hits. */
const sixAndEight =
  (next) =>
  (notes, { out, won }) =>
    [6, 8].map((number) => {
      let [amount, hits] = (!out && notes[number]) || [12, 0];
      if (won('place', number)) amount = next(amount, (amount * 7) / 6, ++hits);
      notes[number] = [amount, hits];
      return bet('place', amount, number);
    });

const onTheLine = (next) => (notes, roll) => {
  notes.amount ??= 10;
  if (roll.won('pass') || roll.lost('pass')) notes.amount = next(notes, Boolean(roll.won('pass')));
  return [bet('pass', notes.amount)];
};

const layAfterFours = (isReset) => (notes, roll) => {
  notes.fours = isReset(roll) ? 0 : (notes.fours ?? 0) + Number(roll.total === 4);
  return [bet('lay', notes.fours >= 2 ? 40 : 0, 4)];
};

const P = 'place: { 6 and 8: 12 } | ';
// prettier-ignore
const SYSTEMS = [
  [`${P}on win: press it up to $96`, sixAndEight((now) => Math.min(2 * now, 96))],
  [`${P}on hit: press one unit | cap: $50`, sixAndEight((now) => Math.min(now + 12, 48))],
  [`${P}on win: power press | max bet: 120`, sixAndEight((now, won) => Math.min(6 * Math.ceil((now + won) / 6), 120))],
  [`${P}on win: let it ride | max bet: 120`, sixAndEight((now, won) => Math.min(6 * Math.floor((now + won) / 6), 120))],
  [`${P}on win: half press | max bet: 90`, sixAndEight((now, won) => Math.min(6 * Math.round((now + won / 2) / 6), 90))],
  [`${P}on win: press twice, then collect`, sixAndEight((now, _, hits) => (hits <= 2 ? 2 * now : now))],
  [`${P}on win: alternate collect and press $6 | max bet: 30`, sixAndEight((now, _, hits) => Math.min(hits % 2 ? now : now + 6, 30))],
  [`${P}on win: press up to $48, then regress`, sixAndEight((now) => (now === 48 ? 12 : 2 * now))],
  [`${P}on win: press both $6 | lasts: three hits | after that: take down`, (notes, { out, won }) => {
    notes.hits = out ? 0 : (notes.hits ?? 0) + Number(Boolean(won('place')));
    return [6, 8].map((number) => bet('place', notes.hits < 3 ? 12 + 6 * notes.hits : 0, number));
  }],
  [`${P}on hand ahead by $40: stop`, (notes, { out, won, lost }) => {
    notes.net = out ? 0 : (notes.net ?? 0) + (won('place') ? 14 : lost('place') ? -24 : 0);
    return [6, 8].map((number) => bet('place', notes.net < 40 ? 12 : 0, number));
  }],
  ['stages: | - wait: 2 rolls | - place: { 6 and 8: [12, 18, 30] }', (notes, roll) => {
    notes.rolls = roll.out || !roll.total ? 0 : notes.rolls + 1;
    const bets = sixAndEight((now) => (now === 12 ? 18 : 30))(notes, roll);
    return bets.map((each) => (notes.rolls < 2 ? { ...each, amount: 0 } : each));
  }],
  ['pass: 10 | on loss: double | on win: regress | max bet: 80', onTheLine(({ amount }, won) => (won ? 10 : Math.min(2 * amount, 80)))],
  ['pass: 10 | on loss: up 1 unit | on win: down 1 unit | max bet: 50', onTheLine(({ amount }, won) => (won ? Math.max(amount - 10, 10) : Math.min(amount + 10, 50)))],
  ['pass: 10 | on win: press $10 | on series ahead by $20: start again | on series behind by $40: start again', onTheLine((notes, won) => {
    notes.net = (notes.net ?? 0) + (won ? notes.amount : -notes.amount);
    if (notes.net < 20 && notes.net > -40) return notes.amount + (won ? 10 : 0);
    notes.net = 0;
    return 10;
  })],
  ['stages: | - lasts: two fours | - lay: { 4: 40 }', layAfterFours(({ out }) => out)],
  ['on any 7: start again | stages: | - lasts: 2 4s | - lay: { 4: 40 }', layAfterFours(({ total }) => total === 7)],
  ['on seven-out: stay | stages: | - lasts: 2 4s | - { lay: { 4: 40 }, on win: start again }', layAfterFours(({ won }) => won('lay'))],
  ['stages: | - lasts: 3 non-field numbers in a row | - { field: 5, lasts: 1, after that: start again }', (notes, { total }) => {
    notes.run = notes.run < 3 && total >= 5 && total <= 8 ? notes.run + 1 : 0;
    return [notes.run === 3 && bet('field', 5)];
  }],
  ['stages: | - lasts: 2 shooters | - field: 5', (notes, { out }) => {
    notes.outs = ((notes.outs ?? 0) + Number(out)) % 3;
    return [notes.outs === 2 && bet('field', 5)];
  }],
  ['stages: | - on 6 or 8: next | - { field: 5, on craps: stop }', (notes, { out, total }) => {
    if (out) notes.is = 'waiting';
    else if (notes.is === 'in' && [2, 3, 12].includes(total)) notes.is = 'done';
    else if (notes.is !== 'done' && (total === 6 || total === 8)) notes.is = 'in';
    return [notes.is === 'in' && bet('field', 5)];
  }],
  ['pass: 10 | odds: { 6 and 8: 2.5x, 4 and 10: $25 }', (_, { point }) => [
    bet('pass', 10), [4, 6, 8, 10].includes(point) && odds('pass', point, 25),
  ]],
  ['hardway: { point: 2 } | place: { sister: 30 }', (_, { point }) => [
    ...[4, 6, 8, 10].map((number) => bet('hardway', number === point ? 2 : 0, number)),
    ...BOX.map((number) => bet('place', number + point === 14 ? 30 : 0, number)),
  ]],
  [`come: 10 | ${P}not on come numbers: yes`, (_, { held }) => [
    bet('come', 10),
    ...[6, 8].map((n) => bet('place', held('come').some(({ number }) => number === n) ? 0 : 12, n)),
  ]],
  ['dont come: 10 | take down: dont come on the 6 or 8', () => [
    bet('dontCome', 0, 6), bet('dontCome', 0, 8), bet('dontCome', 10),
  ]],
  ["stages: | - { dont pass: 10, odds: 2x, lasts: 3 } | - take down: don'ts", (notes, { out, total, held }) => {
    notes.rolls = out || !total ? 0 : notes.rolls + 1;
    const isUp = notes.rolls < 3;
    const numbers = held('dontPass').map(({ number }) => number);
    return isUp
      ? [bet('dontPass', 10), ...numbers.map((n) => odds('dontPass', n, 20))]
      : [bet('dontPass', 0), ...numbers.flatMap((n) => [odds('dontPass', n, 0), bet('dontPass', 0, n)])];
  }],
  ['five-count', (notes, { out, total, held }) => {
    const count = notes.count ?? 0;
    notes.count = out ? 0 : count + Number(BOX.includes(total) || (count > 0 && count < 4));
    const full = held('come').map(({ number }) => odds('come', number, 60 - 10 * Math.abs(number - 7)));
    return [...full, notes.count >= 5 && full.length < 2 && bet('come', 10)];
  }],
];

const grind = onTheLine((notes, won) => {
  notes.net = (notes.net ?? 0) + (won ? notes.amount : -notes.amount);
  if (notes.net < 10) return won ? Math.min(notes.amount + 10, 10 - notes.net) : notes.amount;
  notes.net = 0;
  return 10;
});

function play(strategy, seed, maxShooters) {
  const { net, wagered, rejected } = playStrategy(strategy, {
    rail: 1e9,
    dice: seededDice(seed),
    stop: { maxShooters },
  });
  return { net, wagered, rejected };
}

test.each([...SYSTEMS, ['oscars-grind', grind]])('%s plays as a function does', (lines, twin) => {
  const expected = play(byHand(twin), lines, 200);
  expect(expected.wagered).toBeGreaterThan(0);
  expect(play(fileOf(lines), lines, 200)).toEqual({ ...expected, rejected: 0 });
});

test.each(SYSTEMS)('%s is worth what a sample says', (lines) => {
  const strategy = fileOf(lines);
  const exact = strategyChances(strategy);
  const samples = Array.from({ length: 30 }, (_, seed) => play(strategy, seed, 4000));
  for (const figure of ['net', 'wagered']) {
    const values = samples.map((sample) => sample[figure] / 4000);
    const mean = values.reduce((a, b) => a + b) / 30;
    const error = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / 29 / 30);
    expect(Math.abs(mean - exact[`${figure}PerShooter`])).toBeLessThan(4.5 * error);
  }
});

describe('endless positions', () => {
  test.each([
    ['oscars-grind', /a series can fall behind without end/],
    ['field: 5 | on hand ahead by $20: stop', /a hand can fall behind without end/],
    [`${P}on win: press`, /a bet can rise without end/],
  ])('%s says why it has no exact worth', (lines, reason) => {
    expect(() => strategyChances(fileOf(lines))).toThrow(crapsError('LIMIT_EXCEEDED', reason));
  });

  test('a table maximum ends those of a press', () => {
    const capped = strategyChances(fileOf(`${P}on win: press up to $96`));
    const limited = strategyChances(fileOf(`${P}on win: press`), {
      rules: { limits: { max: 96 } },
    });
    expect(limited.netPerShooter).toBeCloseTo(capped.netPerShooter, 9);
  });
});

test.each([
  ['pass: 10 | odds: $50', /^line 2: odds asks for \$50 .* write \$30 or full/],
  ['stages: | - lasts: 1 | - field: [10, 500]', /^line 3: .*entry 2 bets \$500/],
])('%s is refused at a house that cannot take it', (lines, message) => {
  const price = () => strategyChances(fileOf(lines), { rules: { limits: { max: 100 } } });
  expect(price).toThrow(crapsError('INVALID_STRATEGY', message));
});

test('345x is 3-4-5, as it is in a flag', () => {
  expect(fileOf('pass: 10 | odds: 345x').definition.odds).toBe('3-4-5');
});
