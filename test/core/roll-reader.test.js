import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSpent, rollDice, scriptedDice } from '../../src/core/dice.js';
import { diceAfter, NO_ROLL, readerOf } from '../../src/core/roll-reader.js';
import { rollAt } from '../../src/core/roll.js';
import { diceArbitrary } from '../../src/entries/testing.js';

test('a reader gives the rolls of rollDice, and diceAfter its dice, from any point', () => {
  const property = fc.property(diceArbitrary(), fc.nat(5), (dice, lead) => {
    for (; lead > 0 && !isSpent(dice); lead--) dice = rollDice(dice).dice;
    const [start, reader] = [dice, readerOf(dice)];
    expect(diceAfter(start, 0)).toEqual(start);
    for (let rolls = 1; rolls <= 10 && !isSpent(dice); rolls++) {
      const thrown = rollDice(dice);
      expect(rollAt(reader.next())).toEqual(thrown.roll);
      expect(reader.wasTotalOnly).toBe(thrown.totalOnly ?? false);
      dice = thrown.dice;
      expect(diceAfter(start, rolls)).toEqual(dice);
    }
  });
  fc.assert(property);
});

test('a script gives no roll past its end, or where it is damaged', () => {
  expect(readerOf(scriptedDice([])).next()).toBe(NO_ROLL);
  expect(readerOf({ ...scriptedDice([7]), rolls: [[3, 9]] }).next()).toBe(NO_ROLL);
});
