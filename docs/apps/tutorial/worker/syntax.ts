// A parser says what it did not expect. A learner needs to hear what to change.
import { type Position, type Token, tokenizer, tokTypes } from 'acorn';
import type { Outcome } from '../outcome.ts';
import { ELSE_IF, STORES } from './condition-slips.ts';
import { capitalsAdvice, KEYWORDS } from './name-slips.ts';
import { lineOf, SYNTAX } from './tree.ts';

const CLOSERS: Partial<Record<string, string>> = { '(': ')', '[': ']', '{': '}', '${': '}' };
const TEXTS = [tokTypes.string, tokTypes.template, tokTypes.regexp];
const LOOK_AROUND =
  'Look at that line, and at the end of the one before it, for a missing or a stray character.';

/** By the parser's message. */
const TOLD: [RegExp, string][] = [
  [/[‘’“”]/, 'Those are curly quotes, as a word processor makes them. Type plain ones: \' or ".'],
  [/^Unexpected character/, 'That character has no use here. A comment starts with //.'],
  [/^Assigning to rvalue/, STORES],
  [/^Unterminated (string|template)/, 'A quote is opened on this line, and never closed.'],
  [/'import' and 'export'/, 'Leave out import and export: the page finds your code by its name.'],
  [/'return' outside/, 'A } above this line closes the function too early, or a { is missing.'],
  [
    /already been declared/,
    'Write let or const only the first time. To change the value, leave it out.',
  ],
];

/** Habits from elsewhere, and typos, by the words of the line with a space between each two. */
const MISWRITTEN: [RegExp, string][] = [
  [
    /^(int|boolean|double|String|void|public|private) \w/,
    'That looks like Java. JavaScript names no types: declare a variable with let or const.',
  ],
  [/\b(and|or|elif)\b/i, 'JavaScript writes && for "and", || for "or", and else if for "elif".'],
  [/\b(if|while|for) [^(]/, 'A condition goes in round brackets: if (total === 7) { … }'],
  [
    /\b(if|while) \( [^()]* \) (\|\||&&)/,
    'The whole condition goes in one pair of brackets: if (a === 1 || a === 2) { … }',
  ],
  [/\b(else|elseif|elsif) \(/, ELSE_IF],
  [/< >|= = !|!== =/, 'JavaScript writes "is not" as !==.'],
  [/= </, 'JavaScript writes "at most" as <=, with the = last.'],
  [/(\|\||&&) [=!]==? /, 'Write each comparison in full: a === 1 || a === 2.'],
  [
    /\bfor \( [^;]* , [^;]* , [^;]*$/,
    'The three parts of a for are set apart by ; and not by commas.',
  ],
];

/** The outcome of code that acorn refused with this error. */
export function explainSyntax(code: string, error: unknown): Outcome {
  const { loc, pos, message } = error as SyntaxError & { loc?: Position; pos: number };
  if (!loc) throw error;
  const tokens = tokensOf(code);
  const onLine = tokens.filter((token) => lineOf(token) === loc.line);
  const words = onLine.map(({ type, start, end }) =>
    TEXTS.includes(type) ? "''" : code.slice(start, end),
  );
  const at = onLine.findIndex(({ start }) => start === pos);
  const advice =
    words.map((word) => capitalsAdvice(word, KEYWORDS)).find((each) => each !== false) ??
    MISWRITTEN.find(([pattern]) => pattern.test(words.join(' ')))?.[1] ??
    TOLD.find(([pattern]) => pattern.test(message))?.[1] ??
    unmatchedBracket(tokens, code) ??
    wordsInARow(words[at - 1], words[at]);
  const said = `SyntaxError: ${message.replace(/ \(.*$/, '')}`;
  return { title: `A syntax error on line ${loc.line}`, line: loc.line, message: said, advice };
}

/** As far as the code can be cut into any. If that is all of it, the last is its end. */
function tokensOf(code: string): Token[] {
  const tokens: Token[] = [];
  const reader = tokenizer(code, SYNTAX);
  try {
    while (tokens.at(-1)?.type !== tokTypes.eof) tokens.push(reader.getToken());
  } catch {
    // The parser has told of this fault, or of an earlier one.
  }
  return tokens;
}

function unmatchedBracket(tokens: readonly Token[], code: string): string | undefined {
  const indents = code.split('\n').map((line) => line.search(/\S/));
  const indentAt = (token: Token) => indents[lineOf(token) - 1] ?? 0;
  const name = (token: Token) => `${token.type.label} on line ${lineOf(token)}`;
  const open: Token[] = [];
  /** The first bracket to be closed from further out, by a closer that was meant for another. */
  let suspect: Token | undefined;
  for (const token of tokens) {
    const { label } = token.type;
    if (CLOSERS[label]) open.push(token);
    if (!Object.values(CLOSERS).includes(label)) continue;
    const opener = open.pop();
    if (!opener) return `The ${name(token)} has nothing to close.`;
    if (indentAt(token) < indentAt(opener)) suspect ??= opener;
    if (CLOSERS[opener.type.label] === label) continue;
    return `The ${name(opener)} is still open at the ${name(token)}. Brackets come in pairs.`;
  }
  const last = open.pop();
  if (!last || tokens.at(-1)?.type !== tokTypes.eof) return undefined;
  return `The ${name(suspect ?? last)} is never closed: its partner is missing somewhere after it.`;
}

/** Advice on the `unexpected` word, by the one `before` it. */
function wordsInARow(before = '', unexpected = ''): string {
  if (!/^[a-z]/i.test(before) || !/^[\w']/.test(unexpected)) return LOOK_AROUND;
  if (/^(function|let|const|var)$/.test(before)) return `Inside a class, leave out ${before}.`;
  if (KEYWORDS.includes(before)) return LOOK_AROUND;
  return `Check the spelling of ${before}. If it is right, a sign or a pair of quotes is missing beside it.`;
}
