import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/entries/index.js';
import { defineStrategy, playStrategy, strategies } from '../../src/entries/strategy.js';

const { settings, columns, results } = JSON.parse(
  readFileSync('test/fixtures/stored/v1/strategies.json', 'utf8'),
);

// Listening to events turns the fast path off.
const PATHS = [{}, { onEvent: () => {} }];

// At a maximum of $15 these were released with $15 on the 6 and 8, which does not pay in full.
const SIX_AND_EIGHT = { when: 'point on', place: { '6 and 8': 12 } };
const CORRECTED = {
  'press, low maximum': SIX_AND_EIGHT,
  'regress, low maximum': SIX_AND_EIGHT,
  'iron-cross, low maximum': { when: 'point on', place: { 5: 15, '6 and 8': 12 }, field: 10 },
};

test.each(Object.entries(results))('%s plays as it was released', (name, sessionsBySetting) => {
  for (const [setting, sessions] of Object.entries(sessionsBySetting)) {
    const { unit, ...options } = settings[setting];
    const play = (strategy, path) =>
      sessions.map((_, stream) => {
        const dice = seededDice(setting, stream);
        const result = playStrategy(strategy, { ...options, ...path, dice });
        const { bets, fates } = describeOpenBets(result.openBets);
        return columns.map((column) => ({ ...result, bets, fates })[column]);
      });
    const corrected = CORRECTED[`${name}, ${setting}`];
    const expected = corrected ? play(defineStrategy(corrected)) : sessions;
    const strategy = strategies[name].create(unit);
    for (const path of PATHS) {
      expect(play(strategy, path), setting).toEqual(expected);
    }
  }
});

function describeOpenBets(openBets) {
  return {
    bets: openBets
      .map(({ bet }) => [bet.kind, bet.on, bet.number, bet.amount].filter(Boolean).join(' '))
      .join(', '),
    fates: openBets.map(({ fate }) => fate).join(' '),
  };
}
