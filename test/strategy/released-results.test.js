import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/entries/index.js';
import { playStrategy, strategies } from '../../src/entries/table.js';

const { settings, columns, results } = JSON.parse(
  readFileSync('test/fixtures/stored/v1/strategies.json', 'utf8'),
);

// Listening to events turns the fast path off.
const PATHS = [{}, { onEvent: () => {} }];

test.each(Object.entries(results))('%s plays as it was released', (name, sessionsBySetting) => {
  for (const [setting, sessions] of Object.entries(sessionsBySetting)) {
    const { unit, ...options } = settings[setting];
    const strategy = strategies[name].create(unit);
    for (const path of PATHS) {
      const played = sessions.map((_, stream) => {
        const dice = seededDice(setting, stream);
        const result = playStrategy(strategy, { ...options, ...path, dice });
        const { bets, fates } = describeOpenBets(result.openBets);
        return columns.map((column) => ({ ...result, bets, fates })[column]);
      });
      expect(played, setting).toEqual(sessions);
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
