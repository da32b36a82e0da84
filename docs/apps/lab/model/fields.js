// The terms of a comparison as a visitor types them, and the options that they stand for.
import { layingToWin } from '../../../../src/table/rules-schema.ts';
import { parseAmount } from '../../../../src/text/amount.ts';
import { dollars, formatNumber } from '../../../../src/text/numbers.ts';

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

const ODDS = ['1', '2', '3-4-5', '5', '10', '20', '100'];

/** The fields that are picked from a list: each value, and its label. */
export const CHOICES = {
  odds: new Map([['0', 'None'], ...ODDS.map((times) => [times, `${times}×`])]),
  field12: new Map(Object.entries({ 2: 'Double', 3: 'Triple' })),
  variant: new Map(Object.entries({ standard: 'Standard', crapless: 'Crapless' })),
};

/** `{ options }` for `compareStrategies`, or null, and the `errors` by field. */
export function readFields(fields) {
  const errors = {};
  function whole(name, least, most, format = dollars) {
    const text = fields[name].trim();
    const isOptional = USUAL_FIELDS[name] === '';
    if (isOptional && text === '') return undefined;
    const value = parseAmount(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    const range = `from ${format(least)} to ${format(most)}`;
    errors[name] = `Type a whole number ${range}${isOptional ? ', or leave it empty' : ''}.`;
    return undefined;
  }

  const min = whole('tableMin', 1, MOST_MONEY) ?? 1;
  const max = whole('tableMax', min, MOST_MONEY);
  const rail = whole('rail', min, MOST_MONEY);
  const unit = whole('unit', min, Math.min(rail ?? MOST_MONEY, max ?? MOST_MONEY));
  const sessions = whole('sessions', 1, 1_000_000, formatNumber);
  const stop = {
    maxRolls: whole('rolls', 1, 2000, formatNumber),
    winGoal: whole('winGoal', 1, MOST_MONEY),
    lossLimit: whole('lossLimit', 1, rail ?? MOST_MONEY),
  };
  const seed = fields.seed.trim();
  if (seed === '') errors.seed = 'Type any word or number.';
  const odds = fields.odds === '3-4-5' ? undefined : Number(fields.odds);
  const rules = {
    variant: fields.variant,
    limits: { min, max },
    propLimits: { min: 1 },
    odds,
    layOdds: layingToWin(odds),
    field: { 12: Number(fields.field12) },
  };
  const isSound = Object.keys(errors).length === 0;
  return {
    errors,
    options: isSound ? { rail, unit, sessions, stop, seed, rules } : null,
    /** The exact worth needs only these, and so outlasts a slip in another field. */
    table: errors.unit || errors.tableMin || errors.tableMax ? null : { unit, rules },
  };
}
