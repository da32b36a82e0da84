import { NAMED_AMOUNT, numberPattern } from './notation.js';
import { createVocabulary, type Meaning } from './vocabulary.js';

/** `spelt` is a number in letters; `stop` ends a sentence. */
export type Kind = Meaning | 'number' | 'spelt' | 'stop' | ':' | '?' | '>' | '=' | ',' | '(' | ')';

export interface Token {
  readonly kind: Kind;
  /** Of a number. */
  readonly value: number;
  readonly isMoney: boolean;
  /** Where the token ends in its line. */
  readonly end: number;
}

/** "No win", "did not win" and "didn't lose" are each one word, which tells no result. */
const DENIED = String.raw`(?:[Nn]ot?|NOT?|[tT]|didnt) (?:a )?(?:[Ww]in(?:ner)?|WIN|[Ll]os[se])\b`;
const WORD = String.raw`(?!${NAMED_AMOUNT})(${DENIED}|\p{L}+)`;
const MARK = String.raw`\.{2,}|[.!;|:?>=,()[\]]`;
const SPELT = 'two three four five six seven eight nine ten eleven twelve';
/** Far past any amount that is exact, yet sums of it stay finite. */
const LARGEST = 1e21;

/**
 * Cuts lines into words, by meaning, and numbers. Percentages and ornaments are left out. The
 * whole `transcript` settles how a doubtful number is written.
 */
export function createTokenizer(transcript = ''): (text: string) => Token[] {
  const token = new RegExp(`${WORD}|${numberPattern(transcript)}|${MARK}`, 'gu');
  const meaningOf = createVocabulary();
  const spelt = new Map(SPELT.split(' ').map((word, index) => [word, index + 2]));

  function addWord(tokens: Token[], word: string, end: number): void {
    const lower = word.toLowerCase();
    const value = spelt.get(lower);
    const kind = value === undefined ? meaningOf(lower) : 'spelt';
    // "Come out" is one word for a roll, and nobody is out.
    if (kind === 'out' && is(tokens.at(-1), 'roll')) return;
    if (kind === 'unknown' && /[a-z][A-Z]/.test(word)) {
      for (const part of word.split(/(?<=[a-z])(?=[A-Z])/)) addWord(tokens, part, end);
    } else tokens.push({ kind, value: value ?? 0, isMoney: false, end });
  }

  return (text) => {
    const tokens: Token[] = [];
    token.lastIndex = 0;
    for (let match = token.exec(text); match; match = token.exec(text)) {
      const [whole, word, sign = '', digits, decimals = '', unit = ''] = match;
      const end = token.lastIndex;
      if (word !== undefined) addWord(tokens, word, end);
      else if (digits === undefined) {
        tokens.push({ kind: kindOfMark(whole), value: 0, isMoney: false, end });
      } else if (!unit.endsWith('%')) {
        const size = Number(digits.replace(/\D/g, '') + decimals.replace(',', '.'));
        const value = Math.min(size, LARGEST) * (/[-−]/.test(sign) && size > 0 ? -1 : 1);
        tokens.push({ kind: 'number', value, isMoney: /[^-−]/.test(sign + unit), end });
      }
    }
    return tokens;
  };
}

function kindOfMark(mark: string): Kind {
  if (mark.length > 1) return '=';
  if (mark === '[') return '(';
  if (mark === ']') return ')';
  return '.!;|'.includes(mark) ? 'stop' : (mark as Kind);
}

export function has(tokens: readonly Token[], ...kinds: Kind[]): boolean {
  return tokens.some(({ kind }) => kinds.includes(kind));
}

export function is(token: Token | undefined, ...kinds: Kind[]): boolean {
  return token !== undefined && kinds.includes(token.kind);
}

export function numbersIn(tokens: readonly Token[]): number[] {
  return tokens.filter(({ kind }) => kind === 'number').map(({ value }) => value);
}
