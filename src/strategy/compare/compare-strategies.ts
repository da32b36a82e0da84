import * as z from 'zod/mini';
import { readSeed, scriptedDice } from '../../core/dice.js';
import { CrapsError, invalid, isObject } from '../../core/errors.js';
import type { RollInput } from '../../core/roll.js';
import { amountSchema, fields, functionSchema, parse, wholeNumber } from '../../core/schema.js';
import { checkHouse } from '../house-check.js';
import { strategyOptionsSchema, type StrategyOptions } from '../session-types.js';
import { checkStrategy, type AnyStrategy } from '../strategy.js';
import { exactWorth } from './exact-worth.js';
import { onSameDice, type DiceSource, type Entrant } from './same-dice.js';
import { Scoreboard } from './scoreboard.js';
import type { StrategyScore } from './scorecard.js';
import { sessionOptions, settleTerms, type Terms, type TermsInput } from './terms.js';

type Contender = AnyStrategy | { readonly create: (unit: number) => AnyStrategy };

/** How {@link compareStrategies} plays. It needs either `seed` or `rolls`. */
export interface ComparisonOptions extends TermsInput {
  readonly sessions: number;
  /** Session `i` is played with `seededDice(seed, i)`. */
  readonly seed?: number | string | undefined;
  /** The number of the first seeded session. 0 by default. */
  readonly firstSession?: number | undefined;
  /** Recorded rolls, which are cut into an equal part for each session. */
  readonly rolls?: readonly RollInput[] | undefined;
  /** Gets the comparison so far, about every 100,000 rolls and at the end. */
  readonly onProgress?: ((comparison: Comparison) => void) | undefined;
}

/** How some strategies did on the same dice. It is plain JSON. */
export interface Comparison {
  /** How many sessions each strategy has played. */
  readonly played: number;
  readonly unit: number;
  /** With a session's dice, these options make `playStrategy` play that session again. */
  readonly terms: Omit<StrategyOptions, 'dice' | 'onEvent'>;
  /** In the order given. */
  readonly strategies: readonly StrategyScore[];
}

const ROLLS_PER_PROGRESS = 100_000;

const { rail, rules, stop, atStop } = strategyOptionsSchema.shape;
const optionsSchema = fields({
  ...{ rail, rules, stop, atStop },
  unit: z.optional(amountSchema),
  sessions: wholeNumber(1),
  seed: z.optional(z.unknown()),
  firstSession: z.optional(wholeNumber(0)),
  rolls: z.optional(z.unknown()),
  onProgress: z.optional(functionSchema),
});

/**
 * Plays strategies, given by name, on the same dice, and scores each. Its memory does not grow
 * with the sessions.
 * @param contenders Each is a strategy, or has a `create(unit)` as the entries of `strategies` do.
 * A `Map` keeps its order even where names are numbers.
 * @throws `CrapsError` `INVALID_CONFIG`, `INVALID_SEED`, `INVALID_ROLL`, or `INVALID_STRATEGY` with
 * the strategy's name and the session.
 */
export function compareStrategies(
  contenders: Readonly<Record<string, Contender>> | ReadonlyMap<string, Contender>,
  options: ComparisonOptions,
): Comparison {
  const named = byName(contenders);
  parse(optionsSchema, options, 'INVALID_CONFIG', 'options');
  const { sessions, firstSession = 0, onProgress } = options;
  const dice = readDiceSource(options);
  const terms = settleTerms(options, 'rolls' in dice);
  const entrants = [...named].map(([name, contender]) => enter(name, contender, terms));
  const play = onSameDice(entrants, terms, dice);
  const worths = entrants.map(({ name, strategy }) => ({
    name,
    ...exactWorth(strategy, terms.rules),
  }));
  const board = new Scoreboard(worths, terms, firstSession);
  const inForce = { unit: terms.unit, terms: sessionOptions(terms) };
  for (;;) {
    for (let rolls = 0; rolls < ROLLS_PER_PROGRESS && board.played < sessions;) {
      const outcomes = play(firstSession + board.played);
      board.add(outcomes);
      for (const outcome of outcomes) rolls += Math.max(outcome.rolls, 1);
    }
    const soFar = { ...inForce, played: board.played, strategies: board.toScores() };
    onProgress?.(soFar);
    if (board.played === sessions) return soFar;
  }
}

function byName(input: unknown): ReadonlyMap<string, Contender> {
  const entries = isObject(input) && !Array.isArray(input) ? Object.entries(input) : [];
  const named = input instanceof Map ? input : new Map(entries);
  if (named.size > 0) return named as Map<string, Contender>;
  throw invalid('INVALID_STRATEGY', 'strategies', 'one or more by name, as in { mine }', input);
}

function enter(name: string, contender: Contender, { unit, rules }: Terms): Entrant {
  const isMaker = isObject(contender) && typeof contender.create === 'function';
  const strategy = (isMaker ? contender.create(unit) : contender) as AnyStrategy;
  checkStrategy(strategy, `strategies.${name}`);
  const blame: Entrant['blame'] = (fault, cause) =>
    new CrapsError('INVALID_STRATEGY', `${name}: ${fault}`, { cause });
  try {
    checkHouse(strategy, rules);
  } catch (error) {
    throw blame((error as CrapsError).message, error);
  }
  return { name, strategy, blame };
}

function readDiceSource({ seed, rolls, sessions, firstSession }: ComparisonOptions): DiceSource {
  if (rolls === undefined) return { seed: readSeed(seed) };
  if ((seed ?? firstSession) !== undefined) {
    throw new CrapsError('INVALID_CONFIG', 'options.rolls cannot go with a seed or a firstSession');
  }
  // A bad roll is named by its place in the whole list, before any play.
  scriptedDice(rolls);
  if (sessions <= rolls.length) return { rolls, parts: sessions };
  const allowed = `at most the number of rolls, ${rolls.length}`;
  throw invalid('INVALID_CONFIG', 'options.sessions', allowed, sessions);
}
