// The exercises are data, and an exercise's checks follow from its row.
import * as z from 'zod/mini';
import { CrapsError } from '../core/errors.js';
import {
  arrayOf,
  booleanSchema,
  fields,
  oneOf,
  parse,
  stringSchema,
  withoutBlanks,
} from '../core/schema.js';
import { respellSettings } from '../text/yaml/settings.js';

export const STATISTICS = [
  ...(['gamesPlayed', 'gamesWon', 'gamesLost', 'maxRolls', 'naturals', 'craps'] as const),
  ...(['maxWinStreak', 'maxLossStreak', 'maxBalance', 'maxBalanceGame'] as const),
];
export type Statistic = (typeof STATISTICS)[number];

/** One thing that an exercise asks of a program. Later releases may add more. */
export type CheckId =
  | ('builds' | 'runs' | 'name' | 'betRange' | 'dice' | 'comeOut' | 'point' | 'tally')
  | ('balance' | 'betCap' | Statistic | 'replay' | 'reset');

export const isStatistic = (id: CheckId): id is Statistic => STATISTICS.some((name) => name === id);

/** The built-in exercises. */
export type Assignment = 'simulation' | 'one-game' | 'many-games' | 'bankroll';

export interface Exercise {
  readonly name: string;
  /** `never`, before `each game`, or `once`, after which it plays until the money is gone. */
  readonly bet: 'never' | 'each game' | 'once';
  /** Whether it plays a batch of games, and prints how they came out. */
  readonly tally: boolean;
  readonly asksName: boolean;
  /** What it prints once the money is gone. */
  readonly statistics: readonly Statistic[];
  /** Whether it must then offer to start afresh. */
  readonly replay: boolean;
  /** What to type before the first roll, where no search would find it. */
  readonly answers: readonly string[];
}

/** An instructor's exercise: the built-in one that it is `like`, and how it differs. */
export interface OwnExercise extends Partial<Exercise> {
  /** The default is `one-game`. */
  readonly like?: Assignment;
}

const PLAIN = { tally: false, asksName: false, statistics: [], replay: false, answers: [] };

export const EXERCISES: Readonly<Record<Assignment, Exercise>> = {
  simulation: {
    ...{ ...PLAIN, name: 'simulation', bet: 'once' },
    ...{ asksName: true, statistics: STATISTICS, replay: true },
  },
  'one-game': { ...PLAIN, name: 'one-game', bet: 'never' },
  'many-games': { ...PLAIN, name: 'many-games', bet: 'never', tally: true },
  bankroll: { ...PLAIN, name: 'bankroll', bet: 'each game' },
};

export const ASSIGNMENTS = Object.keys(EXERCISES) as [Assignment, ...Assignment[]];

/** In the order of the report. */
export function checksOf({ bet, tally, asksName, statistics, replay }: Exercise): CheckId[] {
  const when = (holds: boolean, ...ids: CheckId[]) => (holds ? ids : []);
  return [
    ...when(true, 'builds', 'runs'),
    ...when(asksName, 'name'),
    ...when(bet !== 'never', 'betRange'),
    ...when(true, 'dice', 'comeOut', 'point'),
    ...when(tally, 'tally'),
    ...when(bet !== 'never', 'balance'),
    ...when(bet === 'once', 'betCap'),
    ...STATISTICS.filter((name) => statistics.includes(name)),
    ...when(replay, 'replay', 'reset'),
  ];
}

const ONE_LINE = 'must be one line of text';
const lineSchema = z.pipe(
  z.transform((value) => (typeof value === 'number' ? String(value) : (value ?? ''))),
  z.string(ONE_LINE).check(z.regex(/^.{0,1000}$/, ONE_LINE)),
);

const ownSchema = fields({
  name: z.optional(stringSchema),
  like: z.optional(oneOf(ASSIGNMENTS)),
  bet: z.optional(oneOf(['never', 'each game', 'once'])),
  tally: z.optional(booleanSchema),
  asksName: z.optional(booleanSchema),
  statistics: z.optional(arrayOf(oneOf(STATISTICS))),
  replay: z.optional(booleanSchema),
  answers: z.optional(arrayOf(lineSchema)),
});

/** @throws `CrapsError` `INVALID_ARGUMENT` */
export function readExercise(input: unknown, field: string): Exercise {
  const respelled = respellSettings(input, ownSchema.shape, () => undefined);
  const { like = 'one-game', ...own } = parse(ownSchema, respelled, 'INVALID_ARGUMENT', field);
  const exercise = { ...EXERCISES[like], ...(withoutBlanks(own) as Partial<Exercise>) };
  const { bet, tally, statistics, replay } = exercise;
  const refuse = (why: string) => new CrapsError('INVALID_ARGUMENT', `${field} ${why}`);
  if (tally && bet !== 'never') throw refuse('has a tally, so its bet must be "never"');
  if ((replay || statistics.length > 0) && bet !== 'once')
    throw refuse('has statistics or a replay, so its bet must be "once"');
  return exercise;
}
