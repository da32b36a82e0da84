import { Table } from 'simcraps/table';
import { expect, test } from 'vitest';
import { CHOICES, describeRules, rulesOf } from '../../../docs/apps/play/house-rules.ts';

const houseOf = (...texts) => Table.create({ players: [], rules: rulesOf(texts) }).rules;

test.each(CHOICES)('each option of "$label" makes a table that is known by it', (choice) => {
  const texts = choice.options.map(({ text }) => text);
  expect(texts.map((text) => choice.of(houseOf(text)))).toEqual(texts);
  expect(choice.of(houseOf())).toBe(texts[0]);
});

test("options add up, and the don't side may lay to win as much", () => {
  const rules = houseOf('Crapless craps', '$10 minimum', '2× odds');
  expect(describeRules(rules)).toBe('Crapless craps, $10 minimum, 2× odds');
  expect(rules.layOdds).toMatchObject({ 4: 4, 5: 3, 6: 2.4 });
});
