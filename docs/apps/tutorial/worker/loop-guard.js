// The page can end a worker that hangs, but cannot say where it hung, and a loop that fills an
// array may take the whole tab down first. So each loop of the reader's counts its turns.
import { tokensOf } from '../tokens.js';

export const MOST_TURNS = 200_000;

export class EndlessLoop extends Error {
  constructor(line) {
    super(`the loop on line ${line} does not end`);
    this.line = line;
  }
}

let turns = new Map();

/** Each call of the reader's code starts the count again. */
export function resetTurns() {
  turns = new Map();
}

self.$turn = (line) => {
  turns.set(line, (turns.get(line) ?? 0) + 1);
  if (turns.get(line) > MOST_TURNS) throw new EndlessLoop(line);
  return true;
};

/** The same code on the same lines, with `$turn(line)` at the head of each loop's condition. */
export function guardLoops(code) {
  const tokens = tokensOf(code);
  const words = tokens.filter(({ kind }) => kind !== 'space' && kind !== 'comment');
  for (const [at, { text, line }] of words.entries()) {
    if ((text !== 'while' && text !== 'for') || words[at + 1]?.text !== '(') continue;
    if (words[at - 1]?.text === '.') continue;
    const before = text === 'while' ? at + 1 : firstSemicolon(words, at + 2);
    if (before < 0) continue;
    words[before].guard = `$turn(${line})${words[before + 1]?.text === ';' ? '' : ','}`;
  }
  return tokens.map(({ text, guard = '' }) => text + guard).join('');
}

/** In the head of a `for`, or -1 where it is a `for … of`. */
function firstSemicolon(words, from) {
  for (let at = from, depth = 0; at < words.length && depth >= 0; at++) {
    const { text } = words[at];
    if (text === ';' && depth === 0) return at;
    depth += Number('([{'.includes(text)) - Number(')]}'.includes(text));
  }
  return -1;
}
