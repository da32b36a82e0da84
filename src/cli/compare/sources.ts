import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { quote } from '../../core/errors.js';
import { listOf } from '../../core/schema.js';
import type { StrategySource } from '../../parallel/load-strategy.js';
import { strategies, type StrategyName } from '../../strategy/built-in.js';
import { fileError } from '../files.js';
import { UsageError } from '../status.js';

export const BUILT_IN = Object.keys(strategies) as StrategyName[];

/** "Iron Cross", "iron_cross" and "don't pass" are as good as the names in the list. */
const lettersOf = (name: string) => name.toLowerCase().replace(/[\s_'’-]/g, '');

/** The strategy that an argument means. One with a dot or a slash is the path of a module. */
export function findStrategy(word: string): StrategySource {
  if (/[./\\]/.test(word)) return { name: word, url: moduleAt(word) };
  const letters = lettersOf(word);
  const name = BUILT_IN.find((each) => lettersOf(each) === letters);
  if (name) return { name };
  const near = BUILT_IN.filter(
    (each) =>
      letters.length >= 3 &&
      (lettersOf(each).includes(letters) || lettersOf(each).startsWith(letters.slice(0, 4))),
  );
  const guess = near.length > 0 ? ` (did you mean ${listOf(near)}?)` : '';
  throw new UsageError(
    `unknown strategy ${quote(word)}${guess}: give one from --list, or a path such as ./mine.mjs`,
  );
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
