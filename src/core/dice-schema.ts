import * as z from 'zod/mini';
import { damagedField, SOUND_DICE, type Dice } from './dice.js';
import { isRoll, ROLL_FORMS, type Roll, type Total } from './roll.js';
import { arrayOf, fields, parse, requirements, variants } from './schema.js';

const number = z.number('must be a number');
const roll = z.custom<Roll | Total>(isRoll, `must be ${ROLL_FORMS}`);

/** Beyond `checkDice`, it reads a whole script, refuses unknown fields and gives a copy. */
export const diceSchema: z.ZodMiniType<Dice | null> = z.nullable(
  variants('kind', [
    fields({ kind: z.literal('seeded'), state: arrayOf(number), drawn: number, left: number }),
    fields({ kind: z.literal('scripted'), rolls: arrayOf(roll), next: number }),
  ]).check(
    requirements<Dice>((dice) => {
      const field = damagedField(dice);
      return field ? [[field, false, SOUND_DICE[field]]] : [];
    }),
  ),
);

export function readDice(dice: unknown): Dice | null {
  return parse(diceSchema, dice, 'INVALID_DICE', 'dice');
}
