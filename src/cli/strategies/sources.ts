import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { closestMatch } from 'leven';
import { quote } from '../../core/errors.js';
import type { StrategySource } from '../../parallel/load-strategy.js';
import { strategies, type StrategyName } from '../../strategy/built-in.js';
import { fileError, readInput } from '../files.js';
import { UsageError } from '../status.js';

export const BUILT_IN = Object.keys(strategies) as StrategyName[];

/** Only a file with such a name is ever run. */
const MODULE = /\.[cm]?[jt]s$/;

/** An editor may add one to a name, and a desktop may hide it. */
const ENDINGS = ['.yaml', '.yml', '.json', '.txt', '.yaml.txt'];

/** "Iron Cross", "iron_cross" and "don't pass" are as good as the names in the list. */
const lettersOf = (name: string) => name.toLowerCase().replace(/[\s_'’-]/g, '');

/** The strategy that an argument means: a built-in one, or else a module or a strategy file. */
export async function findStrategy(word: string): Promise<StrategySource> {
  const name = BUILT_IN.find((each) => lettersOf(each) === lettersOf(word));
  if (name) return { name };
  if (MODULE.test(word)) return { name: word, url: moduleAt(word) };
  const saved = !existsSync(word) && ENDINGS.map((ending) => word + ending).find(existsSync);
  if (saved) throw new UsageError(`${word}: no such file (did you mean ${saved}?)`);
  if (/[./\\]/.test(word) || existsSync(word)) {
    // The parser is large, and most runs need none.
    const { parseStrategy } = await import('../../strategy/definition/parse-strategy.js');
    return { name: word, definition: (await readInput(word, parseStrategy)).definition };
  }
  throw new UsageError(
    `unknown strategy ${quote(word)}${didYouMean(word)}: give one from "simcraps strategies", or a file such as mine.yaml`,
  );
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

/** A name may be misspelt, or be only one word of a name, as "molly" is. */
function didYouMean(word: string): string {
  const spellings = (name: string) => [lettersOf(name), ...name.split('-')];
  const maxDistance = Math.min(Math.floor(word.length / 2.5), 4);
  const nearest = closestMatch(lettersOf(word), BUILT_IN.flatMap(spellings), { maxDistance });
  const guess = nearest && BUILT_IN.find((name) => spellings(name).includes(nearest));
  return guess ? ` (did you mean ${guess}?)` : '';
}

function moduleAt(path: string): string {
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    throw fileError(path, error);
  }
  if (statSync(path).isDirectory()) throw new UsageError(`${path}: it is a folder, not a file`);
  return pathToFileURL(realpathSync(path)).href;
}
