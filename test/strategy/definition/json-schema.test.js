import { expect, test } from 'vitest';
import { fromJSONSchema } from 'zod';
import { strategies } from '../../../src/entries/strategy.js';
import { SETTINGS } from '../../../src/strategy/definition/schema.js';
import shipped from '../../../strategy.schema.json';
import { DESCRIPTIONS, jsonSchema } from './json-schema.js';

test('the shipped schema is that of the grammar', async () => {
  const text = `${JSON.stringify(jsonSchema(), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot('../../../strategy.schema.json');
  expect(Object.keys(DESCRIPTIONS)).toEqual(expect.arrayContaining(Object.keys(SETTINGS)));
});

test('it passes every built-in, and no mistake', () => {
  const schema = fromJSONSchema(shipped);
  const passes = (definition) => schema.safeParse(definition).success;
  const definitions = Object.values(strategies).flatMap(({ definition }) => definition ?? []);
  expect(definitions.filter(passes)).toEqual(definitions);
  const mistakes = [{ feild: 5 }, { place: { 7: 5 } }, { stages: [{ pass: 'ten' }] }];
  expect(mistakes.filter(passes)).toEqual([]);
});
