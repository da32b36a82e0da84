// From the words of a call to tokens, each with a one-letter sign that the grammar's patterns match.
import { quote } from '../../core/errors.js';
import { definitionOf } from '../bets/index.js';
import type { BetKind } from '../spot.js';
import { readNumber, SMALL_NUMBERS } from './numbers.js';
import { ask } from './question.js';
import { BET_WORDS, FOLLOWERS, GROUPS, NICKNAMES } from './words.js';

/**
 * The signs for bets are `k` for a plain one, `c` for one that travels, `K` for one that takes
 * numbers, `h` for one that may also follow them, `y` for one on a total, `g` for a group of
 * numbers, and `p` for the point or its sister. `n` is a number that may be a total or an amount,
 * `$` is an amount, and `u` a count of units. The other signs stand in `DEALERS_WORDS`.
 */
export interface Token {
  readonly sign: string;
  /** As it was written. */
  readonly said: string;
  /** The first of the ways to say it. */
  readonly word?: string;
  readonly kind?: BetKind;
  readonly value?: number;
}

type Meaning = Omit<Token, 'said'>;

/** Each entry is a sign, and then the ways to say one thing. The sign `_` adds nothing to a call. */
const DEALERS_WORDS = [
  '_ the,a,an,my,me,i,please,pls,thanks,thank you,dealer,sir,hey,hi,hello,ok,okay,just,now,for me',
  '_ thank you very much,thanks a lot,good luck',
  "_ give,gimme,get,can,could,may,would,will,you,have,want,want to,like,like to,i'd,i'll,let,let's",
  '_ bet,put,throw,toss,throw in,toss in,add,turn,call,are,is,up,of,all the,all my,both',
  '& and,then,also,plus,with',
  '@ on,turn on',
  '@ in',
  'v from',
  'b behind',
  'f for,by,at',
  '> to,look like',
  'o odds,free odds',
  'x full,max,maximum',
  '* everything,everythings,bets,all bets,all my bets,all of my bets,all the bets',
  '* all',
  'i it,that',
  'e each,apiece,each way',
  'e total,in all,in total,split',
  'e with the point,including the point,include the point,point included',
  'e without the point,except the point,but the point,not the point,but not the point,excluding the point',
  'e on the come out,for the come out,on come out',
  'e always',
  'e more,another',
  'e dash',
  't take,taking,bring',
  'd down,remove,pull,pull down',
  'd reduce,regress,lower',
  'm make',
  'P press,full press,pressure,double',
  'P raise,increase',
  'W power press',
  'W half press',
  'W parlay,let it ride',
  'w off,not working,no action on',
  'w working,work,back on',
  's same bet,same bets,same again',
  'r roll,shoot,roll the dice,throw the dice,roll em',
  'r color me up,color up,cash out,cash me out',
];

/** What is said only at a table, where the rest of the call makes it plain. */
const SHORT_NAMES: Readonly<Record<string, readonly string[]>> = {
  pass: ['line', 'front line'],
  "don't pass": ['back line', 'dp'],
  "don't come": ['dc'],
  put: ['put bet', 'put the'],
  lay: ['no', 'against', 'laying'],
  hop: ['hopping', 'hops'],
  'any craps': ['craps', 'crap check', 'craps check'],
  eleven: ['yo eleven', 'yo leven'],
  all: ['the all', 'all bet', 'make em all'],
  small: ['all small'],
  tall: ['all tall'],
};

function wordsIn(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’`]/g, '')
    .replace(/(\d)\$(?!\d)/g, '$1 dollars')
    .replace(/(?<=\b[1-6])[-–/](?=[1-6]\b)/g, ' dash ')
    .replace(/&|(?<=\d)[-–/](?=\d)/g, ' and ')
    .replace(/(?<=\w)-(?=[a-z])|(?<!\S)[-–—](?!\S)/g, ' ');
  return (
    plain.match(
      /(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?<=\$)(?=\.\d))(?:\.\d+)?|\.\d+|\p{L}+|[\S\n]/gu,
    ) ?? []
  );
}

/** "hard way" is "hardway", and "any seven" is "any 7". */
const keyOf = (words: readonly string[]) =>
  words.map((word) => (SMALL_NUMBERS.includes(word) ? SMALL_NUMBERS.indexOf(word) : word)).join('');

function meaningOf(word: string, kind: BetKind, takesNumbers: boolean): Meaning {
  const value = SMALL_NUMBERS.indexOf(word);
  if (value > 0) return { sign: 'y', kind, value };
  if (takesNumbers) return { sign: kind === 'hardway' || kind === 'hop' ? 'h' : 'K', kind };
  return { sign: definitionOf({ kind }).fields.travels ? 'c' : 'k', kind };
}

function makeLexicon(): Map<string, Meaning> {
  const lexicon = new Map<string, Meaning>();
  const learn = (phrases: readonly string[], meaning: Meaning) => {
    for (const phrase of phrases) lexicon.set(keyOf(wordsIn(phrase)), meaning);
  };
  const waysToSay = (word: string) => [word, NICKNAMES[word] ?? [], SHORT_NAMES[word] ?? []].flat();
  for (const [word, { kind, spotsByKey }] of BET_WORDS) {
    learn(waysToSay(word), meaningOf(word, kind, spotsByKey !== undefined));
  }
  for (const word of Object.keys(GROUPS)) {
    if (!/\d/.test(word)) learn([word, `${word} numbers`], { sign: 'g', word });
  }
  learn(['numbers', 'box numbers'], { sign: 'g', word: 'across' });
  for (const word of Object.keys(FOLLOWERS)) learn(waysToSay(word), { sign: 'p', word });
  learn(['hardways'], { sign: 'K', kind: 'hardway' });
  learn(["don't"], { sign: 'c', word: "don't" });
  for (const entry of DEALERS_WORDS) {
    const phrases = entry.slice(2).split(',');
    learn(phrases, { sign: entry.charAt(0), word: phrases[0] });
  }
  return lexicon;
}

const LONGEST_PHRASE = 4;
let lexicon: Map<string, Meaning> | undefined;

/** The meaning of the first words, and how many they are. */
function readFirst(words: readonly string[]): [Meaning, number] {
  const [first = ''] = words;
  const number = readNumber(words);
  if (number) return number;
  if (/[,;.!?\n]/.test(first)) return [{ sign: '&' }, 1];
  lexicon ??= makeLexicon();
  for (let length = Math.min(LONGEST_PHRASE, words.length); length > 0; length--) {
    const meaning = lexicon.get(keyOf(words.slice(0, length)));
    if (meaning) return [meaning, length];
  }
  return ask(`I don't know the word ${quote(first)}.`);
}

/** As "bets" in "place bets off", and "all" in "all odds down". */
function addsNothing({ sign, word }: Token, before = '', after = ''): boolean {
  if (sign === '&') return before === '&' || (after === 'e' && before !== '');
  return sign === '*' && (word === 'all' ? /[oKhgc]/.test(after) : /[okKhgc]/.test(before));
}

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const words = wordsIn(text); words.length > 0;) {
    const [meaning, length] = readFirst(words);
    const said = words.splice(0, length).join(' ').replace('$ ', '$');
    // "on each hardway" needs no number.
    const isEvery = meaning.kind === 'hardway' && tokens.at(-1)?.word === 'each' && said !== 'hard';
    if (meaning.sign !== '_') tokens.push({ ...meaning, said, ...(isEvery && { sign: 'K' }) });
  }
  return tokens.filter(
    (token, at) => !addsNothing(token, tokens[at - 1]?.sign, tokens[at + 1]?.sign),
  );
}
