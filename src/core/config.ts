import * as z from 'zod/mini';
import { MAX_AMOUNT } from './money.js';
import { amountSchema, fields, parse, requirements, stringSchema, wholeNumber } from './schema.js';
import { withoutBlanks } from './schema.js';

/** When to walk away before the money is gone. Each is looked at after every game. */
export interface StopRules {
  /** Stop after this many games. */
  readonly maxGames?: number | undefined;
  /** Stop at this balance or above. */
  readonly target?: number | undefined;
  /** Stop at this balance or below. */
  readonly floor?: number | undefined;
}

/** How a simulation starts. It needs 1 ≤ bet ≤ balance and floor < balance < target. */
export interface ConfigInput {
  /** Any string. Empty by default. */
  readonly name?: string | undefined;
  /** A whole number from 1 to 1,000,000,000,000. */
  readonly balance: number;
  readonly bet: number;
  readonly stop?: StopRules | undefined;
}

/** A checked {@link ConfigInput}, with its defaults filled in. */
export interface Config extends ConfigInput {
  readonly name: string;
  readonly stop: StopRules;
}

export const stopSchema = fields({
  maxGames: z.optional(wholeNumber(1)),
  target: z.optional(amountSchema),
  floor: z.optional(wholeNumber(0, MAX_AMOUNT)),
});

/** A zod schema for a config: the check that `Simulation.create` makes. */
export const configSchema: z.ZodMiniType<Config, ConfigInput> = fields({
  name: z._default(stringSchema, ''),
  balance: amountSchema,
  bet: amountSchema,
  stop: z._default(stopSchema, {}),
}).check(
  requirements<Config>(({ balance, bet, stop: { target = Infinity, floor = 0 } }) => [
    ['bet', bet <= balance, `at most the balance of ${balance}`],
    ['stop.target', target > balance, `above the balance of ${balance}`],
    ['stop.floor', floor < balance, `below the balance of ${balance}`],
  ]),
);

export function readConfig(input: unknown): Config {
  const config = parse(configSchema, input, 'INVALID_CONFIG', 'config');
  return { ...config, stop: withoutBlanks(config.stop) };
}

export const STOP_REASONS = ['broke', 'target', 'floor', 'maxGames'] as const;

/** Why the rules of a config end a session. */
export type StopReason = (typeof STOP_REASONS)[number];

/** The first rule that ends play after a game, if any does. */
export function stopReason(stop: StopRules, balance: number, games: number): StopReason | null {
  if (balance === 0) return 'broke';
  if (balance >= (stop.target ?? Infinity)) return 'target';
  if (balance <= (stop.floor ?? 0)) return 'floor';
  return games >= (stop.maxGames ?? Infinity) ? 'maxGames' : null;
}
