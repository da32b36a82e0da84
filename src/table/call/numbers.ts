// Numbers as they are typed, and as they are spoken.
import { GROUPS } from './words.js';

export const SMALL_NUMBERS = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen ' +
  'sixteen seventeen eighteen nineteen'
).split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = new Map(Object.entries({ hundred: 100, thousand: 1000, grand: 1000 }));
const COINS = new Map(
  Object.entries({ cent: 0.01, dollar: 1, buck: 1, nickel: 5, dime: 10, quarter: 25 }),
);
const MULTIPLES = ['single', 'double', 'triple'];

/** A value, and how many words it takes. */
type Read<Value> = [value: Value, length: number];

function valueOf(word = ''): number {
  const tens = TENS.indexOf(word);
  return tens < 0 ? SMALL_NUMBERS.indexOf(word) : 20 + 10 * tens;
}

/** "thirty six and eight" is $30 on the 6 and 8. */
const startsPair = ([low, and, high]: readonly string[]) =>
  `${valueOf(low)} ${and} ${valueOf(high)}` in GROUPS;

/** "forty four", "two hundred and ten" */
function readCount(words: readonly string[]): Read<number> {
  const isTyped = /^\.?\d/.test(words[0] ?? '');
  let [count, length] = isTyped ? [Number(words[0]?.replaceAll(',', '')), 1] : [0, 0];
  // What comes next has to fit below this: "twenty" leaves room for "five", and "five" for nothing.
  let room = isTyped ? 0 : Infinity;
  for (;;) {
    const at = length + Number(length > 0 && room >= 100 && words[length] === 'and');
    const value = valueOf(words[at]);
    const scale = SCALES.get(words[length] ?? '');
    if (scale && (length === 0 || count % 1000 > 0) && count % 1000 < scale) {
      const last = length === 0 ? 1 : count % 1000;
      [count, room, length] = [count - (count % 1000) + last * scale, scale, length + 1];
    } else if (value > 0 && value < room && !(length > 0 && startsPair(words.slice(at)))) {
      [count, room, length] = [count + value, value < 20 ? 0 : 10, at + 1];
    } else return [count, length];
  }
}

/** An amount in dollars (`$`), or units (`u`), a multiple for odds (`x`), or maybe a total (`n`). */
export function readNumber(words: readonly string[]): Read<{ sign: string; value: number }> | null {
  const [first = '', second] = words;
  if (MULTIPLES.includes(first) && second === 'odds') {
    return [{ sign: 'x', value: MULTIPLES.indexOf(first) + 1 }, 1];
  }
  const plural = SMALL_NUMBERS.indexOf(first.replace(/(?<=x)es$|s$/, ''));
  if (first.endsWith('s') && plural > 1 && plural <= 12) return [{ sign: 'n', value: plural }, 1];

  const marks = Number(first === '$');
  const [value, length] = readCount(words.slice(marks));
  const end = marks + length;
  const next = words[end] ?? '';
  if (!marks && (next === 'unit' || (next === 'units' && length > 0))) {
    // In "press the 6 unit", the 6 is no count.
    if (length === 0) return [{ sign: 'u', value: 1 }, 1];
    if (value === 1 || next === 'units') return [{ sign: 'u', value }, end + 1];
  }
  const coin = COINS.get(next.replace(/s$/, ''));
  if (length === 0)
    return coin && !marks && !next.endsWith('s') ? [{ sign: '$', value: coin }, 1] : null;
  if (!marks && /^(x|×|times)$/.test(next)) return [{ sign: 'x', value }, end + 1];
  // "two nickels" is $10, but "hard four nickel" is $5.
  if (coin && (coin <= 1 || (!marks && (value === 1 || next.endsWith('s'))))) {
    return [{ sign: '$', value: value * coin }, end + 1];
  }
  const isTotal = !marks && Number.isInteger(value) && value >= 1 && value <= 12;
  return [{ sign: isTotal ? 'n' : '$', value }, end];
}
