// Kinds of bet in a player's words, which are those of a strategy file.
import { InvalidArgumentError } from 'commander';
import { quote } from '../core/errors.js';
import { listOf } from '../core/schema.js';
import { BET_WORDS } from '../strategy/definition/words.js';
import { KINDS } from '../table/bets/index.js';

type Kind = (typeof KINDS)[number];

export function wordForKind(kind: Kind): string {
  return [...BET_WORDS].find(([, word]) => word.kind === kind)?.[0] ?? kind;
}

/** "don't pass", `dontPass` and "dont-pass" are one, and so are "hardway" and "hardways". */
const lettersOf = (word: string) =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z\d]|s+\s*$/g, '');

export const kindFor = (word: string) => KINDS.find((kind) => lettersOf(kind) === lettersOf(word));

/** The kinds in a list such as "fire, hop", after those that the same flag gave earlier. */
export function parseKinds(list: string, earlier: readonly Kind[] = []): Kind[] {
  const kinds = list.split(',').map((word) => {
    const kind = kindFor(word);
    if (kind) return kind;
    const allowed = listOf(KINDS.map(wordForKind));
    throw new InvalidArgumentError(`${quote(word.trim())} is not one of ${allowed}.`);
  });
  return [...new Set([...earlier, ...kinds])];
}
