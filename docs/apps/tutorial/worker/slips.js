// A beginner's slips, most of which are valid JavaScript that means something else. A rule looks at
// one place in a phrase, and gives the cause, or `{ line, cause }` where it lies further on.
import { CONDITION_SLIPS } from './condition-slips.js';
import { isAny, phrasesOf } from './phrases.js';

const MOST_SLIPS = 3;
const KEYWORDS = `break case class const continue do else false for function if let new null
  return switch this true var while`.split(/\s+/);
/** What the reader's code may use without defining it. */
const GIVEN = ['Math', 'console', 'comeOut', 'playGame'];

const RULES = [
  ...CONDITION_SLIPS,
  emptyBody,
  conditionOnElse,
  loneReturn,
  unstored,
  signAfterStore,
];

/** The first few slips in the code, as `{ line, cause }`. `message` is that of its error, if any. */
export function findSlips(code, message = '') {
  const phrases = phrasesOf(code);
  const rules = [...RULES, wrongCapitals(phrases, message)];
  const slips = new Map();
  for (const words of phrases) {
    for (const [at, { line }] of words.entries()) {
      if (isAny(words[at - 1], '.')) continue;
      for (const found of rules.flatMap((rule) => rule(words, at) ?? [])) {
        const slip = typeof found === 'string' ? { line, cause: found } : found;
        slips.set(`${slip.line} ${slip.cause}`, slip);
      }
    }
  }
  return [...slips.values()].sort((a, b) => a.line - b.line).slice(0, MOST_SLIPS);
}

/** `while (…);`, `if (…);`, `for (…);` and `else;` */
function emptyBody(words, at) {
  const { text } = words[at];
  const hasHead = isAny(words[at], 'if', 'while', 'for') && isAny(words[at + 1], '(');
  if (!hasHead && text !== 'else') return;
  const [end, next] = words.slice(at + (hasHead ? 2 : 1), at + 4);
  if (!isAny(end, ';') || (text === 'while' && endsDo(words, at))) return;
  const isLoop = text === 'while' || text === 'for';
  // A loop may do all its work in its head: `while ((total = roll()) !== 7);`
  if (isLoop && !isAny(next, '{') && words[at + 1].inside.some(mayAct)) return;
  const effect = isLoop ? 'is not repeated' : 'runs in any case';
  const cause = `The ; after ${text}${hasHead ? ' (…)' : ''} ends it there, so what follows ${effect}. Take the ; out.`;
  return { line: end.line, cause };
}

const mayAct = (word) => isAny(word, '(', '=', '+=', '-=', '++', '--');

function endsDo(words, at) {
  let before = at - 1;
  while (before >= 0 && !isAny(words[before], 'do', 'while')) before--;
  return isAny(words[before], 'do');
}

/** `else (total === 2) {` and `elseif (…) {` */
function conditionOnElse(words, at) {
  const [keyword, head, body] = words.slice(at, at + 3);
  if (isAny(keyword, 'else', 'elseif', 'elsif') && isAny(head, '(') && isAny(body, '{', 'return')) {
    return 'To test another condition, write else if (…), as two words.';
  }
}

/** `return`, with its value on the next line. */
function loneReturn(words, at) {
  const [keyword, value] = words.slice(at, at + 2);
  if (!isAny(keyword, 'return') || !value || value.line === keyword.line) return;
  // After `if (…) return`, the next line is rightly a statement of its own.
  if (isAny(words[at - 1], '(', 'else') && value.kind !== 'string') return;
  if (value.kind === 'keyword' && !isAny(value, 'true', 'false')) return;
  return 'A return at the end of a line returns nothing. Put its value on the same line.';
}

/** `total === roll();` as a whole statement. */
function unstored(words, at) {
  if (!isAny(words[at], '==', '===') || isAny(words[at].within, '(')) return;
  let from = at - 1;
  while (isAny(words[from - 1], '.')) from -= 2;
  const [before, [value, call, end]] = [words[from - 1], words.slice(at + 1, at + 4)];
  const isWhole = value && (isAny(call, ';') || (isAny(call, '(') && isAny(end, ';')));
  if (isWhole && (!before || isAny(before, ';', '{'))) {
    return `${words[at].text} compares two values, and changes nothing. To store one, write a single =.`;
  }
}

/** `balance =+ stake` */
function signAfterStore(words, at) {
  const [store, sign, value] = words.slice(at, at + 3);
  if (!isAny(store, '=') || !isAny(sign, '+', '-') || sign.isSpaced || !value?.isSpaced) return;
  return `=${sign.text} replaces the old value. To change it by an amount, write ${sign.text}=.`;
}

/** `If` and `Return`, and a name that is not defined, where only its capitals are wrong. */
function wrongCapitals(phrases, message) {
  const [, missing] = /([\w$]+) is not defined/.exec(message) ?? [];
  const names = phrases.flatMap((words) =>
    words.filter(({ kind }, at) => kind === 'name' && !isAny(words[at - 1], '.')),
  );
  const declared = phrases.flatMap((words) =>
    words.filter((_, at) => isAny(words[at - 1], 'const', 'let', 'var', 'function', 'class')),
  );
  const own = new Set(declared.map(({ text }) => text));
  const known = [...GIVEN, ...names.map(({ text }) => text)];
  const twinIn = (list, text) =>
    list.find((each) => each !== text && each.toLowerCase() === text.toLowerCase());
  const meant = missing && twinIn(known, missing);

  return (words, at) => {
    const { kind, text } = words[at];
    if (kind !== 'name' || own.has(text) || isAny(words[at + 1], ':')) return;
    // `Function` is a name of JavaScript's own, too.
    if (text === 'Function' && words[at + 1]?.kind !== 'name') return;
    const right = twinIn(KEYWORDS, text) ?? (text === missing && meant);
    if (right) return `Capitals count in JavaScript: write ${right}, not ${text}.`;
  };
}
