import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CrapsError, isObject, quote } from '../core/errors.js';
import { strategies, type StrategyName } from '../strategy/built-in.js';
import type { Terms } from '../strategy/compare/terms.js';
import { defineStrategy } from '../strategy/definition/define-strategy.js';
import type { StrategyDefinition } from '../strategy/definition/types.js';
import { checkHouse } from '../strategy/house-check.js';
import type { AnyStrategy } from '../strategy/strategy.js';

/** A built-in strategy, or a user's file or module under the name that they gave for it. */
export type StrategySource =
  | { readonly name: StrategyName; readonly definition?: undefined; readonly url?: undefined }
  | { readonly name: string; readonly definition: StrategyDefinition; readonly url?: undefined }
  | { readonly name: string; readonly definition?: undefined; readonly url: string };

/**
 * A module's default export is a strategy, or it has a `create(unit)` as the built-in ones do.
 * @throws `CrapsError` `INVALID_STRATEGY`, also for a file that the house cannot take as written.
 */
export async function loadStrategy(
  source: StrategySource,
  { unit, rules }: Pick<Terms, 'unit' | 'rules'>,
): Promise<AnyStrategy> {
  const strategy = await strategyFrom(source, unit);
  try {
    checkHouse(strategy, rules);
  } catch (error) {
    throw blame(source, (error as CrapsError).message);
  }
  return strategy;
}

async function strategyFrom(source: StrategySource, unit: number): Promise<AnyStrategy> {
  if (source.definition) return defineStrategy(source.definition, { unit });
  if (source.url === undefined) return strategies[source.name].create(unit);
  printToStandardError();
  return strategyIn(await load(source.url, source), source, unit);
}

async function load(url: string, source: StrategySource): Promise<unknown> {
  // A thread whose module awaits what never comes would end without a word.
  const loaded = new AbortController();
  const stalled = once(process, 'beforeExit', { signal: loaded.signal }).then(() => {
    throw new Error('it awaits something that never comes');
  });
  try {
    return await Promise.race([import(url), stalled]);
  } catch (error) {
    throw blame(source, `it cannot be loaded: ${describe(error)}`, error);
  } finally {
    loaded.abort();
  }
}

function strategyIn(exported: unknown, source: StrategySource, unit: number): AnyStrategy {
  // CommonJS that was compiled from an ES module has its default export one level further down.
  for (let depth = 0; depth < 3; depth++) {
    if (typeof exported === 'function') return exported as AnyStrategy;
    if (!isObject(exported)) break;
    if (typeof exported.create === 'function') return create(source, exported as Maker, unit);
    exported = exported.default;
  }
  throw blame(source, 'it must export a strategy as its default, or a function create(unit)');
}

type Maker = Record<'create', (unit: number) => unknown>;

function create(source: StrategySource, maker: Maker, unit: number): AnyStrategy {
  let strategy: unknown;
  try {
    strategy = maker.create(unit);
  } catch (error) {
    throw blame(source, `create(${unit}) threw: ${describe(error)}`, error);
  }
  if (typeof strategy === 'function') return strategy as AnyStrategy;
  const found = strategy instanceof Promise ? 'a promise' : quote(strategy);
  throw blame(source, `create(${unit}) must return a strategy, which is a function, not ${found}`);
}

/** An error that names the strategy, and the line of its module that `cause` came through. */
export function blame({ name, url }: StrategySource, fault: string, cause?: unknown): CrapsError {
  const stack = cause instanceof Error ? (cause.stack ?? '') : '';
  const places = url === undefined ? [] : [url, fileURLToPath(url)];
  const [line = ''] = places.flatMap((place) => /^:\d+/.exec(stack.split(place)[1] ?? '') ?? []);
  return new CrapsError('INVALID_STRATEGY', `${name}${line}: ${fault}`);
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return quote(error);
  const [message = ''] = error.message.split('\n');
  return error.name === 'SyntaxError' ? `syntax error: ${message}` : message;
}

/** What a module prints must not spoil the report, nor wait in a thread that may be stopped. */
function printToStandardError(): void {
  process.stdout.write = process.stderr.write = (text: string | Uint8Array) => {
    writeSync(2, Buffer.from(text));
    return true;
  };
}
