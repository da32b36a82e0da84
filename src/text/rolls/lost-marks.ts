// A dash or a no-break space that was not UTF-8 comes as U+FFFD. Between two faces it may be either,
// and 3–4 is one roll where 3 4 may be two, so the file is read both ways.
import { CrapsError } from '../../core/errors.js';
import type { Roll, Total } from '../../core/roll.js';
import { lineAt } from '../lines.js';
import { TWO_READINGS, withoutComments } from './list.js';
import { badLine } from './tokens.js';

type Rolls = (Roll | Total)[];

const FACE = String.raw`\b0?[1-6](?:\.0{1,9})?\b`;
/** As any sign in a pair, it has spaces on both sides or on neither. */
const MARK = String.raw`(?:\ufffd|[ \ufffd]{1,9}\ufffd[ \ufffd]{1,9})`;
const PAIR = new RegExp(`(${FACE})${MARK}(${FACE})`, 'g');
/** Of three faces in a row, either two may be the pair. */
const CHAIN = new RegExp(`${FACE}(?:${MARK}${FACE}){2}`);
const OUTSIDE_WORDS = /(?<![a-z\ufffd])\ufffd+(?![a-z\ufffd])/gi;

/** The rolls, where both readings give the same, or the other cannot be meant. */
export function readDespiteLostMarks(text: string, read: (text: string) => Rolls): Rolls {
  if (!text.includes('\ufffd')) return read(text);
  const readWithSpaces = (some: string) => read(some.replace(OUTSIDE_WORDS, ' '));
  const bare = withoutComments(text);
  const doubt = bare.search(PAIR);
  if (doubt < 0) return readWithSpaces(text);

  const readings = [text.replace(PAIR, '$1-$2'), text].map((some) =>
    orFault(() => readWithSpaces(some)),
  );
  const possible = readings.filter(
    (reading) => Array.isArray(reading) || reading.message.endsWith(TWO_READINGS),
  );
  const left = possible.length === 1 && !CHAIN.test(bare) ? possible : readings;
  const [first] = left as [Rolls | CrapsError];
  if (new Set(left.map(fingerprintOf)).size > 1) {
    throw badLine(
      lineAt(bare, doubt),
      'a character between two faces was lost, and may be a dash or a space: save the file as UTF-8',
    );
  }
  if (first instanceof CrapsError) throw first;
  return first;
}

const fingerprintOf = (reading: Rolls | CrapsError) =>
  reading instanceof CrapsError ? reading.message : JSON.stringify(reading);

function orFault(read: () => Rolls): Rolls | CrapsError {
  try {
    return read();
  } catch (error) {
    if (error instanceof CrapsError && error.code === 'INVALID_ROLL_FILE') return error;
    throw error;
  }
}
