import { expect, test } from 'vitest';
import { scriptedDice, seededDice } from '../../../src/entries/index.ts';
import { readSession, readSettings } from '../../../src/element/game/attributes.ts';

function read(attributes) {
  const source = { getAttribute: (name) => attributes[name] ?? null };
  return { ...readSession(source), ...readSettings(source) };
}

test('with no attributes, it bets $100 of $1,000 on dice of a fresh seed', () => {
  const { simulation, seed, ...rest } = read({});
  expect(simulation.config).toMatchObject({ name: '', balance: 1000, bet: 100 });
  expect(simulation.dice).toEqual(seededDice(seed));
  expect(rest).toMatchObject({ speed: 1, autoplay: false, theme: 'auto' });
  expect(read({}).seed).not.toBe(seed);
});

test('the usual bet shrinks to fit a small balance', () => {
  expect(read({ balance: '20' }).simulation.bet).toBe(20);
});

test('rolls take the place of a seed', () => {
  const { simulation, seed } = read({ rolls: '4 3-6', seed: '1' });
  expect([simulation.dice, seed]).toEqual([scriptedDice([4, [3, 6]]), null]);
});

test.each([
  ['balance', '2500', [' 2500 ', '$2,500', '$ 2500', '2500.00', '+2500', '2_500', '２５００']],
  ['balance', '1000000000000', ['$1,000,000,000,000']],
  ['bet', '5', ['$5', '05', '5.0', '\n5\n', '5\u00a0']],
  ['seed', '42', [' 42', '42\n', '\u00a042']],
  ['rolls', '4 9 4', ['4,9,4', '4, 9, 4,', '4;9;4', '[4, 9, 4]', '\n 4 # point\n 9\r\n 4\n ']],
  ['rolls', '1-3 4-5', ['1+3, 4+5', '(1, 3) (4, 5)', '[[1,3],[4,5]]', 'Die 1,Die 2\n1,3\n4,5']],
  ['speed', '2', [' 2 ', '2x', '2 X', '2×', '2.0', '２']],
  ['speed', '0.5', ['.5', '0.50x']],
  ['autoplay', '', ['autoplay', 'true', 'TRUE', ' true ']],
  ['show', 'dice roll', ['roll dice', 'dice,roll', 'Dice, Roll', 'dice; roll;', '\n dice\n roll']],
  ['theme', 'dark', ['Dark', ' dark ']],
])('%s="%s" may be typed in other ways', (name, plain, spellings) => {
  const readAs = (text) => read({ seed: '1', [name]: text });
  expect(readAs(plain)).not.toEqual(readAs(name === 'seed' ? '1' : null));
  for (const text of spellings) expect(readAs(text), text).toEqual(readAs(plain));
});

test.each([
  ['balance', 'a whole amount from $1 to $1,000,000,000,000', ['', '0', '-5', '1.5', '1.000']],
  ['balance', 'a whole amount', ['1e3', '1k', '10,00', '“500”', '{{money}}', '1000000000001']],
  ['bet', 'a whole amount from $1 to $1,000', ['0', '1001', 'undefined']],
  ['seed', 'some text', ['', '  ']],
  ['speed', 'a number from 0.1 to 1000', ['', '0', '-1', '1001', 'fast', '1,5', '0x10', '1.2.3']],
  ['autoplay', 'true, false', ['no', '0']],
  ['show', 'a list of all, controls', ['', 'buttons']],
  ['theme', 'auto, light or dark', ['night']],
])('a bad %s is named, with the value and what is allowed: %s', (name, allowed, values) => {
  for (const value of values) {
    const reading = () => read({ [name]: value });
    expect(reading).toThrow(`The attribute "${name}" must be ${allowed}`);
    expect(reading).toThrow(`not "${value}"`);
  }
});

test.each([
  ['', 'holds no rolls'],
  ['4\n13', 'line 2: "13"'],
  ['3-7', '"3-7"'],
])('rolls=%j is refused with its cause', (rolls, cause) => {
  expect(() => read({ rolls })).toThrow(new RegExp(`^The attribute "rolls" .*${cause}`));
});

test.each(['balance', 'bet', 'rolls', 'speed', 'autoplay', 'show', 'theme'])(
  'a million digits as %s get a short message',
  (name) => {
    const short = new RegExp(`^The attribute "${name}" .{1,300}$`);
    expect(() => read({ [name]: '9'.repeat(1e6) })).toThrow(short);
  },
);
