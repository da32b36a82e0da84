// Rolls with no header over them: totals and pairs, rows that each tell one roll, or JSON.
import { quote } from '../../core/errors.js';
import { isRoll, readRoll, totalOf, type Roll, type Total } from '../../core/roll.js';
import { lineAt, linesOf, type Line } from '../lines.js';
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
const PAIR_AND_TOTAL = new RegExp(
  `^[${SEPARATORS}]*(${ROLL})[${SEPARATORS}]+(${ROLL})[${SEPARATORS}]*$`,
);
const CONTENT = new RegExp(`[^${SEPARATORS}]`);
const FOUR_NUMBERS = /^(?:\D*\d+\b){4}/;
/** What may part the groups of "3,4 5,2" or "3 4; 5 2". */
const BETWEEN_GROUPS = [
  /[;,](?= ?")/,
  /;(?= *\d)/,
  /,(?= *\d)/,
  /(?<=[\d")\]])\s+(?=[\d"([])/,
  /(?<=\d)(?:\t|\s\s+)(?=\d)/,
];

const FACES = 'two faces from 1 to 6, alone or with their total';
const TWO_READINGS =
  'each row could be the faces of one roll, or several totals: for faces, write 3-4 or add ' +
  'the header "die1,die2"; for totals, put one on each line, or only spaces between them on one line';

type Lines = () => Iterable<Pick<Line, 'number' | 'text'>>;

export function withoutComments(text: string): string {
  return text.replace(new RegExp(`${COMMENT}.*`, 'g'), '');
}

export function readWithoutHeader(text: string): Iterable<Roll | Total> {
  const bare = withoutComments(text);
  // In "[3, 4] [6, 6]", the first bracket only opens a pair.
  const isArray = /^\s*\[(?![^[\]]*\]\s*\S)/.test(bare);
  return isArray ? readArray(bare) : readList(() => linesOf(bare));
}

/** The lines must be without their comments. They are gone through twice. */
export function* readList(lines: Lines): Generator<Roll | Total> {
  const read = holdsRowsOfFaces(lines) ? facesOn : rollsOn;
  for (const { number, text } of lines()) if (CONTENT.test(text)) yield* read(number, text);
}

function* facesOn(line: number, text: string): Generator<Roll> {
  for (const row of rowsIn(text)) {
    const faces = facesInRow(row);
    if (!faces) throw badLine(line, `${quote(row.trim())} is not ${FACES}`);
    yield faces;
  }
}

function* rollsOn(line: number, text: string): Generator<Roll | Total> {
  for (const [token] of text.matchAll(TOKEN)) {
    const roll = rollIn(token);
    if (roll === null) throw notARoll(line, token);
    yield roll;
  }
}

/** Whether a line holds rolls, as against a title or a header. */
export function startsWithRolls(line: string): boolean {
  const tokens = line.slice(0, 200).replaceAll('\ufffd', ' ').match(TOKEN) ?? [];
  if (!/\p{L}/u.test(line) && tokens.some(rollIn)) return true;
  return tokens.length > 0 && tokens.slice(0, 3).every((token) => token === '1' || rollIn(token));
}

/** The groups of a line, if each is the faces of a roll. Otherwise the line is one row. */
function rowsIn(line: string): string[] {
  if (!FOUR_NUMBERS.test(line)) return [line];
  for (const between of BETWEEN_GROUPS) {
    const groups = line.split(between, MAX_ROLLS + 1);
    if (groups.length > 1 && groups.every(facesInRow)) return groups;
  }
  return [line];
}

/** The faces in a row such as "3, 4" or, with their total, "3, 4, 7", "3-4, 7" or "7 (3, 4)". */
function facesInRow(row: string): Roll | null {
  if (!BARE_ROW.test(row)) {
    const [one, other] = PAIR_AND_TOTAL.exec(row)?.slice(1).map(rollIn) ?? [];
    const [pair, total] = typeof one === 'number' ? [other, one] : [one, other];
    return pair && typeof pair !== 'number' && totalOf(pair) === total ? pair : null;
  }
  const [first = 0, second = 0, total = first + second] = numbersIn(row);
  const faces = [first, second];
  return total === first + second && isRoll(faces) ? (readRoll(faces) as Roll) : null;
}

/** Rows of faces look like rows of totals, but no total is 1. Throws where both readings remain. */
function holdsRowsOfFaces(lines: Lines): boolean {
  let rows = 0;
  let faceRows = 0;
  let holdsOne = false;
  let holdsPair = false;
  let allInTwos = true;
  let firstLine = 0;
  for (const line of lines()) {
    if (!CONTENT.test(line.text)) continue;
    if (rows > MAX_ROLLS) break;
    for (const row of rowsIn(line.text)) {
      rows++;
      const faces = facesInRow(row);
      allInTwos &&= faces !== null || (PAIR_AND_TOTAL.test(row) && !BARE_ROW.test(row));
      if (!faces) continue;
      faceRows++;
      if (BARE_ROW.test(row)) holdsOne ||= faces.includes(1);
      else holdsPair = true;
      firstLine ||= line.number;
    }
  }
  if (rows < 2) return false;
  // A few rows that do not fit are slips, and are named when they are read.
  if (holdsOne || (holdsPair && allInTwos)) return faceRows >= rows / 2;
  if (holdsPair) return faceRows > rows / 2;
  if (faceRows < rows) return false;
  throw badLine(firstLine, TWO_READINGS);
}

/** A pair, a string, whatever else stands up to a comma, or a comma where a roll is missing. */
const ITEM = /\[[^[\]]*\]|"[^"]*"|[^,\s][^,]*|,\s*,/g;

/** Reading item by item gives an error its line, and meets the limit before the memory is spent. */
function* readArray(text: string): Generator<Roll | Total> {
  const end = text.trimEnd().length - 1;
  if (text[end] !== ']') throw badLine(lineAt(text, end), 'a "[" is never closed');
  for (const { 0: item, index } of text.slice(0, end).replace('[', ' ').matchAll(ITEM)) {
    const roll = rollIn(item.replace(/[\s"]+/g, ' ').trim());
    if (roll === null) throw notARoll(lineAt(text, index), item.trim());
    yield roll;
  }
}
