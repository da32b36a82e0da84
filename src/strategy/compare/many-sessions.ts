// What `compareStrategies` and `strategyOutlook` share: their options, and the loop of play.
import * as z from 'zod/mini';
import { readSeed, scriptedDice } from '../../core/dice.js';
import { CrapsError, invalid, isObject } from '../../core/errors.js';
import type { RollInput } from '../../core/roll.js';
import { amountSchema, fields, functionSchema, parse, wholeNumber } from '../../core/schema.js';
import { checkHouse } from '../house-check.js';
import { strategyOptionsSchema, type StrategyOptions } from '../session-types.js';
import { checkStrategy, type AnyStrategy } from '../strategy.js';
import { onSameDice, type DiceSource, type Entrant, type Outcome } from './same-dice.js';
import { sessionOptions, settleTerms, type Terms, type TermsInput } from './terms.js';

export type Contender = AnyStrategy | { readonly create: (unit: number) => AnyStrategy };

/** How many sessions are played, and on which dice. It needs either `seed` or `rolls`. */
export interface ManySessionsOptions<Result> extends TermsInput {
  readonly sessions: number;
  /** Session `i` is played with `seededDice(seed, i)`. */
  readonly seed?: number | string | undefined;
  /** The number of the first seeded session. 0 by default. */
  readonly firstSession?: number | undefined;
  /** Recorded rolls, which are cut into an equal part for each session. */
  readonly rolls?: readonly RollInput[] | undefined;
  /** Gets the result so far, about every 100,000 rolls and at the end. */
  readonly onProgress?: ((soFar: Result) => void) | undefined;
}

/** What was played. */
export interface Played {
  /** How many sessions each strategy has played. */
  readonly played: number;
  readonly unit: number;
  /** With a session's dice, these options make `playStrategy` play that session again. */
  readonly terms: Omit<StrategyOptions, 'dice' | 'onEvent'>;
}

/** Adds up sessions, which it is given in order. */
export interface Board<Findings> {
  readonly played: number;
  /** Whether its outcomes must have a `railNeeded`. */
  readonly findsBankroll?: true;
  add(outcomes: readonly Outcome[]): void;
  toFindings(): Findings;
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

export function playMany<Findings>(
  named: ReadonlyMap<string, Contender>,
  options: ManySessionsOptions<Played & NoInfer<Findings>>,
  openBoard: (entrants: readonly Entrant[], terms: Terms, firstSession: number) => Board<Findings>,
): Played & Findings {
  parse(optionsSchema, options, 'INVALID_CONFIG', 'options');
  const { sessions, firstSession = 0, onProgress } = options;
  const dice = readDiceSource(options);
  const terms = settleTerms(options, 'rolls' in dice);
  const entrants = [...named].map(([name, contender]) => enter(name, contender, terms));
  const board = openBoard(entrants, terms, firstSession);
  const play = onSameDice(entrants, terms, dice, board.findsBankroll);
  const inForce = { unit: terms.unit, terms: sessionOptions(terms) };
  for (;;) {
    for (let rolls = 0; rolls < ROLLS_PER_PROGRESS && board.played < sessions;) {
      const outcomes = play(firstSession + board.played);
      board.add(outcomes);
      for (const outcome of outcomes) rolls += Math.max(outcome.rolls, 1);
    }
    const soFar = { ...inForce, played: board.played, ...board.toFindings() };
    onProgress?.(soFar);
    if (board.played === sessions) return soFar;
  }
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

function readDiceSource(options: Omit<ManySessionsOptions<unknown>, 'onProgress'>): DiceSource {
  const { seed, rolls, sessions, firstSession } = options;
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
