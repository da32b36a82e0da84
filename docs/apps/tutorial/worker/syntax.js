// A browser says what it did not expect. A learner needs to hear what to change.
import { tokensOf } from '../tokens.js';
import { findSlips } from './slips.js';

const CLOSERS = { '(': ')', '[': ']', '{': '}' };
const LOOK_AROUND =
  'Look at that line, and at the end of the one before it, for a missing or a stray character.';

/** Habits from elsewhere, and typos, that show on the line itself, once its strings and comments are taken out. */
const MISWRITTEN = [
  [/[‘’“”]/, 'Those are curly quotes, as a word processor makes them. Type plain ones: \' or ".'],
  [/['"`]/, 'A quote is opened on this line, and never closed.'],
  [/^\s*(import|export)\b/, 'Leave out import and export: the page finds your code by its name.'],
  [
    /\b(int|boolean|double|String|void|public|private)\s+\w/,
    'That looks like Java. JavaScript names no types: declare a variable with let or const.',
  ],
  [/\b(and|or|elif)\b/, 'JavaScript writes && for "and", || for "or", and else if for "elif".'],
  [/\b(if|while|for)\s+[^\s(]/, 'A condition goes in round brackets: if (total === 7) { … }'],
];

/** Advice on a syntax error that the browser found on this line, unless a slip explains it. */
export function explainSyntax(code, line) {
  const tokens = tokensOf(code).filter(({ kind }) => kind !== 'string' && kind !== 'comment');
  const text = tokens.flatMap((token) => (token.line === line ? token.text : [])).join('');
  return (
    MISWRITTEN.find(([pattern]) => pattern.test(text))?.[1] ??
    unmatchedBracket(tokens) ??
    (findSlips(code).length === 0 ? LOOK_AROUND : undefined)
  );
}

function unmatchedBracket(tokens) {
  const open = [];
  for (const token of tokens.filter(({ kind }) => kind === 'mark')) {
    if (token.text in CLOSERS) open.push(token);
    if (!Object.values(CLOSERS).includes(token.text)) continue;
    if (open.length === 0) return `The ${token.text} on line ${token.line} has nothing to close.`;
    const { text, line } = open.pop();
    if (CLOSERS[text] === token.text) continue;
    return `The ${text} on line ${line} is still open at the ${token.text} on line ${token.line}. Brackets come in pairs.`;
  }
  if (open.length === 0) return undefined;
  const { text, line } = open.pop();
  return `The ${text} on line ${line} is never closed: a ${CLOSERS[text]} is missing somewhere after it.`;
}
