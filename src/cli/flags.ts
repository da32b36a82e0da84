import { randomInt } from 'node:crypto';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { readConfig, type Config } from '../core/config.js';
import { MAX_AMOUNT } from '../core/money.js';
import { isWhole } from '../core/roll.js';
import { parseAmount } from '../text/amount.js';
import { inFlagWords, UsageError } from './status.js';
import { note } from './terminal.js';

type Typed<Usage, Value> = Option & { readonly flags: Usage; readonly gives?: Value };

/** Commander's name for a flag: "--win-goal <dollars>" is `winGoal`. Of two, the last counts. */
type NameIn<Usage> = Usage extends `${string}--${infer Rest}`
  ? NameIn<Rest>
  : Usage extends `${infer Head}-${infer Tail}`
    ? `${Head}${Capitalize<NameIn<Tail>>}`
    : Usage extends `${infer Name} ${string}`
      ? Name
      : Usage;

/** What a list of options gives to a command, so that each flag is written once. */
export type FlagsOf<Options extends readonly Typed<string, unknown>[]> = {
  readonly [Each in Options[number] as NameIn<Each['flags']>]?: Each['gives'];
};

export function option<Usage extends string, Value = Usage extends `${string}>` ? string : boolean>(
  usage: Usage,
  help: string,
  parse?: (text: string) => Value,
): Typed<Usage, NoInfer<Value>> {
  const plain = new Option(usage, help);
  return (parse ? plain.argParser(parse) : plain) as Typed<Usage, Value>;
}

export function withOptions(command: Command, options: readonly Option[]): Command {
  return options.reduce((soFar, next) => soFar.addOption(next), command);
}

/** A flag that takes a whole number, written as people type them. */
export function wholeOption<Usage extends string>(
  usage: Usage,
  help: string,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
) {
  return option(usage, help, (text) => {
    const value = parseAmount(text);
    if (isWhole(value, min, max)) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  });
}

export function amountOption<Usage extends string>(usage: Usage, help: string, min = 1) {
  return wholeOption(usage, help, min, MAX_AMOUNT);
}

/** Where money ends a session: at a balance, or at a distance from the first one. */
export const moneyStopOptions = () => [
  amountOption('--target <dollars>', 'stop at this balance or above', 2),
  amountOption('--floor <dollars>', 'stop at this balance or below', 0),
  amountOption('--win-goal <dollars>', 'stop when this much ahead'),
  amountOption('--loss-limit <dollars>', 'stop when this much behind'),
];

export const STOP_OPTIONS = [
  wholeOption('--max-games <count>', 'stop after this many games', 1),
  ...moneyStopOptions(),
];

export const SESSION_OPTIONS = [
  amountOption('--balance <dollars>', 'the money brought to the table'),
  amountOption('--bet <dollars>', 'the bet on each game'),
  ...STOP_OPTIONS,
];

export type SessionFlags = FlagsOf<typeof SESSION_OPTIONS>;

/** Each stop in both spellings, from whichever was given. Where both were, they must agree. */
export function moneyStops(balance: number, flags: FlagsOf<typeof STOP_OPTIONS>) {
  const { target, floor, winGoal, lossLimit } = flags;
  const goal = winGoal === undefined ? target : balance + winGoal;
  const limit = lossLimit === undefined ? floor : Math.max(balance - lossLimit, 0);
  const start = `the balance of ${balance}`;
  const fault = [
    target !== undefined && target <= balance && `--target must be above ${start}, not ${target}`,
    floor !== undefined && floor >= balance && `--floor must be below ${start}, not ${floor}`,
    (target ?? goal) !== goal &&
      `--win-goal ${winGoal} on ${start} means --target ${goal}, not ${target}: give only one`,
    (floor ?? limit) !== limit &&
      `--loss-limit ${lossLimit} on ${start} means --floor ${limit}, not ${floor}: give only one`,
  ].find(Boolean);
  if (fault) throw new UsageError(fault);
  return {
    target: goal,
    floor: limit,
    winGoal: goal === undefined ? undefined : goal - balance,
    lossLimit: lossLimit ?? (floor === undefined ? undefined : balance - floor),
  };
}

/** The config that the flags spell. An error names the flag, not the field. */
export function configFromFlags({ balance, bet, maxGames, ...flags }: SessionFlags): Config {
  if (balance === undefined || bet === undefined) {
    throw new UsageError('give both --balance and --bet, as in --balance 1000 --bet 100');
  }
  const { target, floor } = moneyStops(balance, flags);
  if (target !== undefined && target > MAX_AMOUNT) {
    throw new UsageError(`the balance and --win-goal may come to at most ${MAX_AMOUNT}`);
  }
  const config = { balance, bet, stop: { maxGames, target, floor } };
  return inFlagWords({ 'config.stop.': '--', 'config.': '--' }, () => readConfig(config));
}

export function seedOption(help = 'the same seed gives the same dice (default: a fresh one)') {
  return option('--seed <text>', help, (seed) => {
    // An unset shell variable would otherwise give the same dice every time.
    if (seed === '') throw new InvalidArgumentError('It must not be empty.');
    return seed;
  });
}

/** The given seed, or a fresh one, which is shown so that the run can be repeated. */
export function seedOrFresh(seed: string | undefined): string {
  if (seed !== undefined) return seed;
  const fresh = String(randomInt(1e9, 1e10));
  note(`Seed: ${fresh} (repeat this run with --seed ${fresh})`);
  return fresh;
}

/** `--session` picks a stream of the seed, so a fresh seed would give another one each time. */
export function checkSessionHasSeed(flags: { session?: unknown; seed?: unknown }): void {
  if (flags.session !== undefined && flags.seed === undefined) {
    throw new UsageError('--session needs the --seed that it belongs to');
  }
}
