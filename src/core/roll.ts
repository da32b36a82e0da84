import { invalid, type CrapsErrorCode } from './errors.js';

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;

/** The face that one die shows. */
export type Die = (typeof FACES)[number];
/** The faces of two dice. */
export type Roll = readonly [Die, Die];
/** What two dice add up to. */
export type Total = (typeof TOTALS)[number];
/** A total or two faces, checked when it arrives. */
export type RollInput = number | readonly number[];

/** The 36 rolls, from 1-1 and 1-2 to 6-6. States share them, so they are frozen. */
export const ROLLS: readonly Roll[] = FACES.flatMap((first) =>
  FACES.map((second) => Object.freeze([first, second] as const)),
);

/** The roll at an index from 0 to 35. */
export function rollAt(index: number): Roll {
  return ROLLS[index] as Roll;
}

export function indexOfRoll(roll: Roll): number {
  return 6 * roll[0] + roll[1] - 7;
}

export function isWhole(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function checkCount(code: CrapsErrorCode, field: string, value: unknown): void {
  if (isWhole(value, 0, Number.MAX_SAFE_INTEGER)) return;
  throw invalid(code, field, 'a whole number from 0', value);
}

export const ROLL_FORMS = 'a total from 2 to 12 or two faces from 1 to 6';

export function isRoll(input: unknown): input is Roll | Total {
  if (!Array.isArray(input)) return isWhole(input, 2, 12);
  return input.length === 2 && isWhole(input[0], 1, 6) && isWhole(input[1], 1, 6);
}

/** Checks a roll from outside, and keeps no hold on its array. `field` names it in the error. */
export function readRoll(input: unknown, field = 'roll'): Roll | Total {
  if (!isRoll(input)) throw invalid('INVALID_ROLL', field, ROLL_FORMS, input);
  return typeof input === 'number' ? input : rollAt(indexOfRoll(input));
}

/** The faces to show for a checked roll: fixed stand-ins where only its total is known. */
export function facesOf(roll: Roll | Total): Roll {
  if (typeof roll !== 'number') return roll;
  return rollAt(roll <= 7 ? roll - 2 : 6 * roll - 37);
}

export function sumOf(roll: Roll): Total {
  return (roll[0] + roll[1]) as Total;
}

/**
 * The total of a roll: 7 for `[3, 4]`, and for `7`.
 * @throws {@link CrapsError} `INVALID_ROLL` for what two dice cannot show.
 */
export function totalOf(roll: RollInput): Total {
  const checked = readRoll(roll);
  return typeof checked === 'number' ? checked : sumOf(checked);
}
