// strategy.schema.json is made from the grammar: `npx vitest run json-schema --update` rewrites it.
import * as z from 'zod/mini';
import { definitionSchema } from '../../../src/strategy/definition/schema.js';
import { MONEY_WORDS, TOTAL_WORDS } from '../../../src/strategy/definition/moves.js';

const alike = (words, text) => Object.fromEntries(words.map(({ word }) => [word, text]));

export const DESCRIPTIONS = {
  place: 'Amounts by number, as in { 6: 12 }, or a call such as $66 inside.',
  hop: 'Amounts by faces, as in { 3-4: 1 }.',
  stages: 'The bets of each stage in turn. A win moves on a stage, and a seven-out starts again.',
  parts: 'They run side by side, each in a stage of its own.',
  amounts: 'What a bare number counts: dollars by default.',
  when: 'When chips go up. Line and come bets keep their own times.',
  odds: 'full, 3-4-5, times the flat bet as in 2.5x, or an amount as in $25; also by bet or number.',
  'max come bets': "No new come or don't come bet while this many have a number.",
  'max times a shooter': 'New bets go up on at most this many rolls of a hand.',
  'not on the point': 'Leaves out, or takes down, a bet on the number that is the point.',
  'working on the come-out': 'Whether the bets work on a come-out roll.',
  'not on come numbers': 'Leaves out, or takes down, a bet on a number that a come bet covers.',
  'take down': "Takes down don't bets that have their number.",
  'max bet': 'No press takes a bet above this.',
  'at the cap': 'The move when a bet at its cap is to rise again.',
  'no more than needed': 'Cuts a pressed bet to what would bring the series to its goal.',
  'on win': 'The move after a roll that gains.',
  'on loss': 'The move after a roll that loses.',
  'on point made': 'The move when the shooter makes the point.',
  'on seven-out': 'The move when the shooter sevens out.',
  ...alike(TOTAL_WORDS, 'The move after any roll of that total.'),
  ...alike(MONEY_WORDS, "The move once the part's bets have won or lost so much."),
  lasts: 'The stage ends after this many rolls, wins, losses, points, seven-outs or totals.',
  'after that': 'The move when its count is full: next by default.',
  'after the last': 'Where a move past the last stage leads: stay by default.',
};

/** A form that several words share stands once, under the first of them. */
export function jsonSchema() {
  const definitions = {};
  const names = new Map();
  function refTo(word, form) {
    const text = JSON.stringify({ description: DESCRIPTIONS[word], ...form });
    if (!names.has(text)) {
      const stem = /^\d/.test(word) ? 'amount' : word.replace(/\W+/g, '');
      names.set(text, stem in definitions ? `${stem}${names.size}` : stem);
      definitions[names.get(text)] = JSON.parse(text);
    }
    return { $ref: `#/definitions/${names.get(text)}` };
  }
  const shared = (key, value) =>
    key === 'properties'
      ? Object.fromEntries(Object.entries(value).map(([word, form]) => [word, refTo(word, form)]))
      : value;
  const inline = JSON.stringify(z.toJSONSchema(definitionSchema, { target: 'draft-7' }));
  return { title: 'A simcraps strategy', ...JSON.parse(inline, shared), definitions };
}
