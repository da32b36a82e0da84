// Rolls with no header over them: totals and pairs, or rows of bare faces.
import { quote } from '../../core/errors.js';
import { isRoll, readRoll, type Roll, type Total } from '../../core/roll.js';
import { linesOf } from '../lines.js';
import {
  badLine,
  COMMENT,
  MAX_ROLLS,
  notARoll,
  NUMBER,
  numbersIn,
  ROLL,
  rollIn,
} from './tokens.js';

const SEPARATORS = String.raw`\s,;"`;
const TOKEN = new RegExp(
  String.raw`(?:${ROLL})(?![^${SEPARATORS}(\[])|\([^()]{0,40}\)|\[[^[\]]{0,40}\]|[^${SEPARATORS}]+`,
  'g',
);
const BARE_ROW = new RegExp(
  `^[${SEPARATORS}]*${NUMBER}(?:[${SEPARATORS}]+${NUMBER}){1,2}[${SEPARATORS}]*$`,
);
const CONTENT = new RegExp(`[^${SEPARATORS}]`);

export function withoutComments(text: string): string {
  return text.replace(new RegExp(`${COMMENT}.*`, 'g'), '');
}

/** The text must be without its comments. */
export function* readList(text: string): Generator<Roll | Total> {
  const rowsAreFaces = holdsRowsOfFaces(text);
  for (const line of linesOf(text)) {
    if (!CONTENT.test(line.text)) continue;
    if (rowsAreFaces) {
      const faces = facesInRow(line.text);
      if (faces) yield faces;
      else throw badLine(line.number, `${quote(line.text.trim())} is not two faces from 1 to 6`);
      continue;
    }
    for (const [token] of line.text.matchAll(TOKEN)) {
      const roll = rollIn(token);
      if (roll === null) throw notARoll(line.number, token);
      yield roll;
    }
  }
}

/** Whether a line holds rolls, as against a title or a header. */
export function startsWithRolls(line: string): boolean {
  const tokens = line.slice(0, 200).match(TOKEN) ?? [];
  return tokens.length > 0 && tokens.slice(0, 3).every((token) => token === '1' || rollIn(token));
}

/** The faces in a row such as "3, 4" or, with their total, "3, 4, 7". */
function facesInRow(row: string): Roll | null {
  if (!BARE_ROW.test(row)) return null;
  const [first = 0, second = 0, total = first + second] = numbersIn(row);
  const faces = [first, second];
  return total === first + second && isRoll(faces) ? (readRoll(faces) as Roll) : null;
}

/** Rows of faces look like rows of totals, but no total is 1. Throws where both readings remain. */
function holdsRowsOfFaces(text: string): boolean {
  let rows = 0;
  let faceRows = 0;
  let holdsOne = false;
  let firstLine = 0;
  for (const line of linesOf(text)) {
    if (!CONTENT.test(line.text)) continue;
    if (++rows > MAX_ROLLS) break;
    const faces = facesInRow(line.text);
    if (!faces) continue;
    faceRows++;
    holdsOne ||= faces.includes(1);
    firstLine ||= line.number;
  }
  if (rows < 2) return false;
  // A few rows that do not fit are slips, and are named when they are read.
  if (holdsOne) return faceRows >= rows / 2;
  if (faceRows < rows) return false;
  throw badLine(
    firstLine,
    'each row could be the faces of one roll, or several totals: for faces, write 3-4 or add ' +
      'the header "die1,die2"; for totals, put them all on one line or one on each',
  );
}
