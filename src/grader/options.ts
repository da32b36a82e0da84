import * as z from 'zod/mini';
import { readSeed } from '../core/dice.js';
import { booleanSchema, fields, oneOf, parse, wholeNumber } from '../core/schema.js';
import {
  ASSIGNMENTS,
  EXERCISES,
  readExercise,
  type Assignment,
  type Exercise,
  type OwnExercise,
} from './assignment.js';

/** How to run a submission, and what to ask of it. */
export interface GradeOptions {
  /** An exercise's name, one of your own, or `auto` to recognise it. The default is `simulation`. */
  readonly assignment?: Assignment | 'auto' | OwnExercise | undefined;
  /** The file or Java class to start at, in a submission that has it. */
  readonly main?: string | undefined;
  /** A shell command that starts the program, in a copy of its folder. It rolls its own dice. */
  readonly run?: string | undefined;
  /** A command to put before each build and run, in place of bubblewrap. `{dir}` is the copy's folder. */
  readonly wrap?: string | undefined;
  /** Does without bubblewrap, so that the program can do whatever you can. */
  readonly unconfined?: boolean | undefined;
  /** The most time from one question or die to the next: 3000 by default, and 10000 with `run`. */
  readonly timeoutMs?: number | undefined;
  /** The maximum balance must count the start, and name the first game of a tie. */
  readonly strict?: boolean | undefined;
  /** Chooses the random scenarios. The default is 1, so that a grade can be repeated. */
  readonly seed?: number | string | undefined;
  /** Stops the program, and removes its copy. */
  readonly signal?: AbortSignal | undefined;
}

export const DEFAULT_SEED = 1;
export const MAX_TIMEOUT_MS = 3_600_000;

const NOT_A_COMMAND = 'must be a command';
const commandSchema = z.string(NOT_A_COMMAND).check(z.regex(/\S/, NOT_A_COMMAND));

const optionsSchema = fields({
  assignment: z._default(z.unknown(), 'simulation'),
  main: z.optional(z.string('must be the name of a file or a class')),
  run: z.optional(commandSchema),
  wrap: z.optional(commandSchema),
  unconfined: z._default(booleanSchema, false),
  timeoutMs: z.optional(wholeNumber(1, MAX_TIMEOUT_MS)),
  strict: z._default(booleanSchema, false),
  seed: z._default(z.unknown(), DEFAULT_SEED),
  signal: z.optional(z.instanceof(AbortSignal, { error: 'must be an AbortSignal' })),
});

/** The options, checked and filled in. */
export function readOptions(input: unknown) {
  const { assignment, ...options } = parse(optionsSchema, input, 'INVALID_ARGUMENT', 'options');
  return { ...options, exercise: exerciseOf(assignment), seed: readSeed(options.seed) };
}

/** Null for `auto`. */
export function exerciseOf(assignment: unknown): Exercise | null {
  const field = 'options.assignment';
  if (typeof assignment === 'object') return readExercise(assignment, field);
  const name = parse(oneOf([...ASSIGNMENTS, 'auto']), assignment, 'INVALID_ARGUMENT', field);
  return name === 'auto' ? null : EXERCISES[name];
}
