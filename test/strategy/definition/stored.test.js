import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededDice } from '../../../src/entries/index.js';
import { parseStrategy, playStrategy } from '../../../src/entries/strategy.js';
import results from '../../fixtures/stored/v1/strategy-files.json';

const FOLDER = 'test/fixtures/stored/v1/strategy-files';

test.each(readdirSync(FOLDER))('%s plays as it always has', (file) => {
  const strategy = parseStrategy(readFileSync(`${FOLDER}/${file}`));
  const options = { rail: 100_000, dice: seededDice(1), stop: { maxShooters: 100 } };
  const { net, wagered, rolls, rejected } = playStrategy(strategy, options);
  expect({ net, wagered, rolls, rejected }).toEqual({ ...results[file], rejected: 0 });
});
