import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { quote } from '../../core/errors.js';
import type { StrategySource } from '../../parallel/load-strategy.js';
import { strategies, type StrategyName } from '../../strategy/built-in.js';
import { nearestWord, sameWord } from '../../text/spelling.js';
import { readInput } from '../files.js';
import { UsageError } from '../status.js';
import { writeJson, writeLines } from '../terminal.js';

const BUILT_IN = Object.keys(strategies) as StrategyName[];

/** An editor may add one to a name, and a desktop may hide it. */
const ENDINGS = ['.yaml', '.yml', '.json', '.txt', '.yaml.txt'];

const didYouMean = (guess?: string) => (guess ? ` (did you mean ${guess}?)` : '');

/** The strategy that an argument means: a built-in one, or else a module or a strategy file. */
export async function findStrategy(word: string): Promise<StrategySource> {
  const name = sameWord(word, BUILT_IN);
  if (name) return { name };
  const saved = !existsSync(word) && ENDINGS.map((ending) => word + ending).find(existsSync);
  if (saved) throw new UsageError(`${word}: no such file${didYouMean(saved)}`);
  if (!/[./\\]/.test(word) && !existsSync(word)) {
    throw new UsageError(
      `unknown strategy ${quote(word)}${didYouMean(nearestWord(word, BUILT_IN))}: give one from "simcraps strategies", or a file such as mine.yaml`,
    );
  }
  // Only the name says that a file is to be run, so a stranger's strategy file never is.
  if (/\.[cm]?[jt]s$/.test(word)) {
    return readInput(word, () => ({ name: word, url: pathToFileURL(word).href }));
  }
  // The parser is large, and most runs need none.
  const { parseStrategy } = await import('../../strategy/definition/parse-strategy.js');
  return { name: word, definition: (await readInput(word, parseStrategy)).definition };
}

/** A file that is named twice is read once, as it may be a pipe. */
export async function findStrategies(words: readonly string[]): Promise<StrategySource[]> {
  const found = new Map<string, StrategySource>();
  for (const word of new Set(words)) found.set(word, await findStrategy(word));
  return words.map((word) => found.get(word) as StrategySource);
}

export function isBuiltIn({ url, definition }: StrategySource): boolean {
  return !url && !definition;
}

export function listStrategies(json = false): Promise<void> {
  const all = BUILT_IN.map((name) => ({ name, description: strategies[name].description }));
  if (json) return writeJson(all);
  const width = Math.max(...BUILT_IN.map((name) => name.length));
  return writeLines(all.map(({ name, description }) => `${name.padEnd(width)}  ${description}`));
}
