// The terms of a comparison as a visitor types them, and the options that they stand for.
import type { HouseRulesInput } from 'simcraps/table';
import { dollars, whole } from '../../shared/numbers.ts';

const MOST_MONEY = 1_000_000_000;
export const LONGEST_FIELD = 100;

/** What each field holds at first. A field that starts empty may be left so. */
export const USUAL_FIELDS = {
  rail: '1,000',
  unit: '10',
  rolls: '200',
  sessions: '5,000',
  winGoal: '',
  lossLimit: '',
  tableMin: '5',
  tableMax: '',
  odds: '3-4-5',
  field12: '2',
  variant: 'standard',
  seed: '1',
};

export type Fields = typeof USUAL_FIELDS;
export type FieldName = keyof Fields;
export type Options = NonNullable<ReturnType<typeof readFields>['options']>;

const ODDS = ['1', '2', '3-4-5', '5', '10', '20', '100'];

/** The fields that are picked from a list: each value, and its label. */
export const CHOICES: Partial<Record<FieldName, Map<string, string>>> = {
  odds: new Map([['0', 'None'], ...ODDS.map((times) => [times, `${times}×`] as const)]),
  field12: new Map(Object.entries({ 2: 'Double', 3: 'Triple' })),
  variant: new Map(Object.entries({ standard: 'Standard', crapless: 'Crapless' })),
};

/** No more than two decimals: "1.000" is a thousand in much of the world. */
const AMOUNT = /^\+?\$?\s*(\d+|[1-9]\d{0,2}(?:[,_]\d{3})+)(?:\.0{0,2})?$/;

/** The don't side may lay enough to win what the pass side may bet. */
const layingToWin = (times: number) =>
  Object.fromEntries(
    [4, 5, 6, 8, 9, 10].map((point) => [point, (6 * times) / (6 - Math.abs(point - 7))]),
  );

export function readFields(fields: Fields) {
  const errors: Partial<Fields> = {};
  function read(name: FieldName, least: number, most = MOST_MONEY, format = dollars) {
    const text = fields[name].normalize('NFKC').trim();
    const isOptional = USUAL_FIELDS[name] === '';
    if (isOptional && text === '') return undefined;
    const value = Number(AMOUNT.exec(text)?.[1]?.replace(/\D/g, ''));
    if (value >= least && value <= most) return value;
    const range = `from ${format(least)} to ${format(most)}`;
    errors[name] = `Type a whole number ${range}${isOptional ? ', or leave it empty' : ''}.`;
    return undefined;
  }

  const min = read('tableMin', 1) ?? 1;
  const max = read('tableMax', min);
  const rail = read('rail', min) ?? MOST_MONEY;
  const unit = read('unit', min, Math.min(rail, max ?? rail)) ?? min;
  const sessions = read('sessions', 1, 1_000_000, whole) ?? 1;
  const stop = {
    maxRolls: read('rolls', 1, 2000, whole) ?? 1,
    winGoal: read('winGoal', 1),
    lossLimit: read('lossLimit', 1, rail),
  };
  const seed = fields.seed.trim();
  if (seed === '') errors.seed = 'Type any word or number.';
  const odds = Number(fields.odds);
  const rules: HouseRulesInput = {
    variant: fields.variant === 'crapless' ? 'crapless' : 'standard',
    limits: { min, max },
    propLimits: { min: 1 },
    field: { 12: Number(fields.field12) },
    ...(fields.odds !== '3-4-5' && { odds, layOdds: layingToWin(odds) }),
  };
  const isSound = Object.keys(errors).length === 0;
  return {
    errors,
    options: isSound ? { rail, unit, sessions, stop, seed, rules } : undefined,
    /** The exact worth needs only these, and so outlasts a slip in another field. */
    table: (errors.unit ?? errors.tableMin ?? errors.tableMax) ? undefined : { unit, rules },
  };
}
