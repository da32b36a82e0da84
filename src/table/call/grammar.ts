// Splits a line into calls, in every way that it can be read. The patterns match signs of tokens.
import { quote } from '../../core/errors.js';
import { ask } from './question.js';
import type { Token } from './tokens.js';
import { GROUPS } from './words.js';

export type Verb = 'bet' | 'takeDown' | 'press' | 'make' | 'turn' | 'repeat' | 'end' | 'unfinished';

export interface Call {
  readonly verb: Verb;
  readonly tokens: readonly Token[];
  /** "place" in "place $12 on the 6" */
  readonly lead: Token | undefined;
  readonly amount: Token | undefined;
  /** The bets that it names: "hard 6 and 8, and the field" has two. */
  readonly items: readonly (readonly Token[])[];
}

const BETS = '(?<bets>[nygpkcKho*](?:[nygpkcKho*&@b]*[nygpkcKho*])?)';
const AMOUNT = '(?<amount>[$n])';

const FORMS = (
  [
    ['bet', `t?(?<amount>[$nx])[@>]?${BETS}[w@]?`],
    ['bet', `(?<lead>[Kh])(?<amount>[$nx])(?:@|(?<=[$x])|(?=[Kco]))${BETS}[w@]?`],
    ['bet', `t?(?<amount>[$nx])(?<bets>bc)`],
    ['bet', `t?@?${BETS}(?:f|(?=[$])|(?<=[kcyo])(?=n))${AMOUNT}w?`],
    ['takeDown', `t?d@?${BETS}`],
    ['takeDown', `t?${BETS}d`],
    ['takeDown', 't?(?:id|di)'],
    ['takeDown', `t?d${AMOUNT}(?:[@v]|w@?)${BETS}`],
    ['takeDown', `t${AMOUNT}(?:d?v|d@|w@?)${BETS}`],
    ['takeDown', `t?${BETS}d(?:f|(?=[$]))${AMOUNT}`],
    ['takeDown', `d${BETS}f${AMOUNT}`],
    ['press', `[PW](?:i|${BETS})?`],
    ['press', `P(?:i|${BETS})?(?:f|(?=[$u])|(?<=i))(?<amount>[$nu])`],
    ['press', `P(?<amount>[$nu])@${BETS}`],
    ['make', `(?:[Pmt]|t?d)(?:i|${BETS})d?>${AMOUNT}`],
    ['make', `m(?:i|${BETS})(?<amount>[$])`],
    ['make', `(?:P|t?d)i?>${AMOUNT}@?${BETS}`],
    ['turn', `${BETS}[w@]`],
    ['turn', `[w@]${BETS}`],
    ['repeat', 's'],
    ['end', 'r'],
    ['unfinished', `[t@]?${BETS}`],
  ] satisfies [Verb, string][]
).map(([verb, form]) => [verb, `^${form}$`] as const);

const NUMBERS = '(?:[nygp](?:&[nygp]|(?<=n)n)*)';
const ITEM = [
  `K?c?o(?:[@b](?:[cK](?:@?${NUMBERS})?|${NUMBERS}|[*]))?`,
  'bc',
  `[Kh]@?${NUMBERS}`,
  `c@?${NUMBERS}`,
  `${NUMBERS}(?:@?h)?`,
  '[kcK*]',
].join('|');

export const signsOf = (tokens: readonly Token[]) => tokens.map(({ sign }) => sign).join('');

export const says = ({ tokens }: Call, word: string) => tokens.some((token) => token.word === word);

export const wordsOf = (tokens: readonly Token[]) =>
  quote(
    tokens
      .map(({ said }) => said)
      .join(' ')
      .replace(/ (?=[,;.!?])/g, ''),
  );

const isBox = (token?: Token) => token?.sign === 'n' && GROUPS.across?.includes(token.value ?? 0);

/** Numbers with no word between them rise, as in "5 6 8". "6 10 5" may have an amount in it. */
function isInOrder(item: readonly Token[]): boolean {
  const numbers = item.filter(({ sign }) => sign === 'n').map(({ value = 0 }) => value);
  const isLoose = signsOf(item).includes('nn') && !item.some(({ kind }) => kind === 'hop');
  return !isLoose || numbers.every((number, at) => number > (numbers[at - 1] ?? 0));
}

function itemsIn(bets: readonly Token[]): Token[][] | null {
  const signs = signsOf(bets);
  const found = [...signs.matchAll(new RegExp(`(?:^|&@?)(${ITEM})`, 'gy'))];
  if (found.map(([all]) => all).join('') !== signs) return null;
  const items = found.map(({ index, 0: all, 1: item = '' }) =>
    bets.slice(index + all.length - item.length, index + all.length),
  );
  return items.every(isInOrder) ? items : null;
}

/** Whether a call that fits its form is also one that somebody would make, before `next`. */
function isSayable({ verb, tokens, amount, items }: Call, next: readonly Token[]): boolean {
  const signs = signsOf(tokens);
  const after = signsOf(next);
  // "press" and "on" take what follows them, and the "and" of "6 and 8" ends no call.
  if (/[PW@]$/.test(signs) && /^[^&]/.test(after) && !(signs.endsWith('@') && after[0] === '$'))
    return false;
  if (signs.endsWith('n') && tokens.at(-1) !== amount && /^(&n[wd@]($|&)|nn)/.test(after))
    return false;
  // "odds on the come 8" is not odds, and then $8 on the come.
  if (signs.endsWith('o') && after.startsWith('@cn')) return false;
  if (tokens.at(-1)?.word === 'in') return false;
  // "on the 6" is not "turn on the 6".
  if (verb === 'turn' && signs.startsWith('@') && !tokens[0]?.said.includes('turn')) return false;
  if (verb !== 'bet') return true;
  const [first = []] = items;
  // "6 8" and "5 6 and 8" may as well be numbers alone, but "10 5 and 9" has an amount.
  const [sum = 0, number = 0] = [amount?.value, first[0]?.value];
  const isBare = /^nn[n&]*$/.test(signs) && isBox(amount) && isBox(first[0]);
  if (isBare && (sum < number || (sum > number && first.length === 1))) return false;
  return items.every((item) => {
    const own = signsOf(item);
    return /o|^b/.test(own) || (amount?.sign !== 'x' && !/^c./.test(own));
  });
}

let patterns: (readonly [Verb, RegExp])[] | undefined;

/** Each way to read some tokens as one call. Words such as "each" may stand anywhere in it. */
function callsIn(tokens: readonly Token[], next: readonly Token[]): Call[] {
  const core = tokens.filter(({ sign }) => sign !== 'e');
  const signs = signsOf(core);
  patterns ??= FORMS.map(([verb, form]) => [verb, new RegExp(form, 'd')]);
  return patterns.flatMap(([verb, pattern]) => {
    const match = pattern.exec(signs);
    if (!match) return [];
    const part = (name: string) => core.slice(...(match.indices?.groups?.[name] ?? [0, 0]));
    const items = itemsIn(part('bets'));
    const call = items && { verb, tokens, lead: part('lead')[0], amount: part('amount')[0], items };
    return call && isSayable(call, next) ? [call] : [];
  });
}

const unfinishedIn = (calls: readonly Call[]) =>
  calls.filter(({ verb }) => verb === 'unfinished').length;

/** The calls of a line, if it has just one reading that leaves the fewest of them unfinished. */
export function callsOf(tokens: readonly Token[]): Call[] {
  // For each place, the best two readings of all that comes before it.
  const readings: Call[][][] = [[[]]];
  for (let end = 1; end <= tokens.length; end++) {
    const next = tokens.slice(end);
    const all = readings.flatMap((before, start) => {
      if (before.length === 0 || (next[0]?.sign === 'e' && tokens[end - 1]?.sign !== '&'))
        return [];
      if (tokens[end - 1]?.sign === '&') return start === end - 1 ? before : [];
      const calls = callsIn(tokens.slice(start, end), next);
      return calls.flatMap((call) => before.map((earlier) => [...earlier, call]));
    });
    const fewest = Math.min(...all.map(unfinishedIn));
    readings.push(all.filter((calls) => unfinishedIn(calls) === fewest).slice(0, 2));
  }
  const [one, other] = readings.at(-1) ?? [];
  if (!one)
    return ask(`I don't follow ${wordsOf(tokens)}. Say an amount and a bet, as in "$12 on the 6".`);
  if (one.length === 0) ask('What would you like to bet?');
  if (!other || unfinishedIn(one) > 0) return one;
  const [first, second] = [one, other].map((calls) =>
    calls.map((call) => wordsOf(call.tokens)).join(' and '),
  );
  return ask(
    `Is that ${first}, or ${second}? Put a $ before each amount, or make one call at a time.`,
  );
}
