// The house rules that a visitor can choose, each from a list.
import type { HouseRules, HouseRulesInput } from 'simcraps/table';
import { dollars } from '../shared/numbers.ts';

interface Choice {
  readonly label: string;
  /** The first is the library's own default. */
  readonly options: readonly { readonly text: string; readonly rules: HouseRulesInput }[];
  /** The text of the option that a table has. */
  readonly of: (rules: HouseRules) => string;
}

const POINTS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];

const minimumText = (min: number) => `${dollars(min)} minimum`;
const oddsText = (times: number) => (times === 0 ? 'no odds' : `${times}× odds`);

/** The don't side may lay enough to win what the pass side may bet. */
function oddsOf(times: number): HouseRulesInput {
  const lays = POINTS.map((point) => [point, (6 * times) / (6 - Math.abs(point - 7))] as const);
  return { odds: times, layOdds: Object.fromEntries(lays) };
}

export const CHOICES: readonly Choice[] = [
  {
    label: 'Game',
    options: [
      { text: 'Standard craps', rules: {} },
      { text: 'Crapless craps', rules: { variant: 'crapless' } },
    ],
    of: ({ variant }) => (variant === 'crapless' ? 'Crapless craps' : 'Standard craps'),
  },
  {
    label: 'Least bet',
    options: [1, 5, 10, 15, 25].map((min) => ({
      text: minimumText(min),
      rules: { limits: { min }, propLimits: { min: 1 } },
    })),
    of: ({ limits }) => minimumText(limits.min),
  },
  {
    label: 'Odds',
    options: [
      { text: '3-4-5× odds', rules: {} },
      ...[0, 1, 2, 5, 10, 20, 100].map((times) => ({
        text: oddsText(times),
        rules: oddsOf(times),
      })),
    ],
    of: ({ odds }) => (odds[4] === odds[6] ? oddsText(odds[4]) : '3-4-5× odds'),
  },
  {
    label: 'A 12 in the field',
    options: [
      { text: 'Pays double', rules: {} },
      { text: 'Pays triple', rules: { field: { 12: 3 } } },
    ],
    of: ({ field }) => (field[12] === 3 ? 'Pays triple' : 'Pays double'),
  },
  {
    label: 'Buy and lay vig',
    options: [
      { text: 'Up front', rules: {} },
      { text: 'On a win', rules: { vigOnWin: true } },
    ],
    of: ({ vigOnWin }) => (vigOnWin ? 'On a win' : 'Up front'),
  },
];

/** The rules of the options with these texts. */
export function rulesOf(texts: readonly unknown[]): HouseRulesInput {
  const chosen = CHOICES.flatMap(({ options }) => options).filter(({ text }) =>
    texts.includes(text),
  );
  return chosen.reduce<HouseRulesInput>((all, { rules }) => ({ ...all, ...rules }), {});
}

/** "Standard craps, $5 minimum, 2× odds" */
export function describeRules(rules: HouseRules): string {
  return CHOICES.slice(0, 3)
    .map(({ of }) => of(rules))
    .join(', ');
}
