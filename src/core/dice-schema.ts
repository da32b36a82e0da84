import * as z from 'zod/mini';
import type { Dice } from './dice.js';
import { ROLLS_PER_DRAW } from './generator.js';
import { isRoll, ROLL_FORMS, type Roll, type Total } from './roll.js';
import { arrayOf, fields, requirements, variants, wholeNumber } from './schema.js';

const seeded = fields({
  kind: z.literal('seeded'),
  state: arrayOf(wholeNumber(-(2 ** 31), 2 ** 31 - 1)),
  drawn: wholeNumber(0),
  left: wholeNumber(0, ROLLS_PER_DRAW - 1),
}).check(
  requirements<Extract<Dice, { kind: 'seeded' }>>(({ state, drawn, left }) => [
    // From all zeros, the generator gives one number forever.
    ['state', state.length === 4 && state.some(Boolean), 'four words, not all zero'],
    ['drawn', drawn < 36 ** left, `below ${36 ** left}`],
  ]),
);

const scripted = fields({
  kind: z.literal('scripted'),
  rolls: arrayOf(z.custom<Roll | Total>(isRoll, `must be ${ROLL_FORMS}`)),
  next: wholeNumber(0),
}).check(
  requirements<Extract<Dice, { kind: 'scripted' }>>(({ rolls, next }) => [
    ['next', next <= rolls.length, `at most ${rolls.length}`],
  ]),
);

export const diceSchema: z.ZodMiniType<Dice | null> = z.nullable(
  variants('kind', [seeded, scripted]),
);
