// Code that may not parse, cut up far enough to look for slips in it.
import { tokensOf } from '../tokens.js';

const OPENERS = ['(', '[', '{'];
const CLOSERS = [')', ']', '}'];

/**
 * The words of the code, as one phrase for the whole and one for the inside of each bracket. In the
 * phrase around it, a bracket is one word: its opener, with the `inside`. A word `isSpaced` where a
 * space comes before it, and is `within` the opener of its bracket.
 */
export function phrasesOf(code) {
  const phrases = [[]];
  const open = [];
  const tokens = tokensOf(code);
  for (const [at, token] of tokens.entries()) {
    if (token.kind === 'space' || token.kind === 'comment') continue;
    if (CLOSERS.includes(token.text)) {
      open.pop();
      continue;
    }
    token.isSpaced = tokens[at - 1]?.kind === 'space';
    token.within = open.at(-1);
    (token.within?.inside ?? phrases[0]).push(token);
    if (!OPENERS.includes(token.text)) continue;
    phrases.push((token.inside = []));
    open.push(token);
  }
  return phrases;
}

/** The parts of a phrase between each of these marks. */
export function split(words, mark) {
  const parts = [[]];
  for (const word of words) {
    if (word.text === mark) parts.push([]);
    else parts.at(-1).push(word);
  }
  return parts;
}

export const isAny = (word, ...texts) => texts.includes(word?.text);

export const isLiteral = (word) =>
  word?.kind === 'number' || word?.kind === 'string' || isAny(word, 'true', 'false');

/** The words of a name or a value, such as `event.won` or `7`, as text. Otherwise undefined. */
export function plainText(words) {
  const isPlain = (word) => word.kind === 'name' || isLiteral(word) || isAny(word, '.', 'this');
  return words.length > 0 && words.every(isPlain)
    ? words.map(({ text }) => text).join('')
    : undefined;
}
