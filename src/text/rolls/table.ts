// Rolls under a header, as a spreadsheet saves them.
import { quote } from '../../core/errors.js';
import { isWhole, readRoll, totalOf, type Roll, type Total } from '../../core/roll.js';
import { refuseUnreadable } from '../decode.js';
import { linesOf } from '../lines.js';
import { columnName, type Header } from './header.js';
import { layoutOf, withRowNames, type Layout } from './layout.js';
import { readList, withoutComments } from './list.js';
import { rowsOf, type Row } from './rows.js';
import { badLine, COMMENT, notARoll, NUMBER, numbersIn, rollIn } from './tokens.js';

/** What a row of units says of a die or a total: "pips", "(1-6)", "[-]". */
const UNIT =
  /^[([]?(?:1\D{1,4}6|2\D{1,4}12|(?:pip|dot|spot|eye|point|pt|count|number|integer|int|face|value|unit)s?|-)[)\]]?$|^[([]\D*[)\]]$/i;

export function* readTable(text: string, written: Header): Generator<Roll | Total> {
  const { number, offset, text: headerText } = written.line;
  const body = text.slice(offset + headerText.length);
  const header = withRowNames(written, body);
  const bare = '\n'.repeat(number - 1) + withoutComments(body);
  // A lost character may be a no-break space, which would part two columns.
  if (header.delimiter === ' ') refuseUnreadable(bare);
  const [name] = header.columns;
  if ((name === 'total' || name === 'roll') && !header.cells.slice(1).some(Boolean)) {
    const list = bare.replace(/\S.*/, (row) => (isUnit(row.trim()) ? '' : row));
    yield* readList(() => linesOf(list));
    return;
  }
  const rows = () => dataRows(body, header);
  const layout = layoutOf(header, rows());
  if (layout.runsOn) {
    yield* readList(function* () {
      for (const { line, cells } of rows()) {
        refuseStrays({ line, cells: cells.slice(0, layout.total + 1) }, layout, null);
        const rolls = cells.slice(layout.total).filter((cell, at) => at === 0 || !isRemark(cell));
        yield { number: line, text: rolls.join(header.delimiter === ' ' ? ' ' : ',') };
      }
    });
    return;
  }
  for (const row of rows()) {
    const roll = readRow(row, layout);
    refuseStrays(row, layout, roll);
    if (roll !== null) yield roll;
  }
}

function isUnit(cell: string, isDie = false): boolean {
  return UNIT.test(cell) && (isDie || rollIn(cell) === null);
}

function isRemark(cell: string): boolean {
  return /^\p{L}{2}/u.test(cell);
}

// "#3" numbers a row.
const COMMENT_CELL = new RegExp(String.raw`^${COMMENT}(?!\d+$)`);
const COMMENT_INSIDE = new RegExp(String.raw`(?:^|\s)${COMMENT}`);

/** Without comments, units, rules of dashes, and the header again where files were joined. */
function* dataRows(body: string, { columns, delimiter, line: top }: Header): Generator<Row> {
  const last = columns.findLastIndex((name) => name !== null && name !== 'unnamed');
  let isFirst = true;
  for (const { line, cells: written } of rowsOf(body, delimiter, top.number)) {
    const isUnits = isFirst && written.some((cell) => UNIT.test(cell));
    if (COMMENT_CELL.test(written[0] ?? '') && !(isUnits && written[0] === '#')) continue;
    // After the rolls, a comment takes the rest of the row. So do words, where spaces part the cells.
    const end = written.findIndex(
      (cell, at) =>
        at >= last &&
        (COMMENT_INSIDE.test(cell) || (delimiter === ' ' && at > last && isRemark(cell))),
    );
    const cells = written
      .slice(0, end < 0 ? undefined : end + 1)
      .map((cell) => cell.replace(/(^|\s)#(\s.*|$)/, '').trim());
    const isBlank = cells.every((cell, at) => {
      const name = at < columns.length ? columns[at] : 'unnamed';
      if (name === null) return cells.length > last || rollIn(cell) === null;
      if (name === 'unnamed') return !isStray(cell);
      if (isUnits && isUnit(cell, name !== 'roll')) return true;
      return /^(:?-{2,}:?)?$/.test(cell) || (isNaN(Number(cell)) && columnName(cell) === name);
    });
    if (isBlank) continue;
    isFirst = false;
    yield { line, cells };
  }
}

/** The dice, the total, and any pair beside them must all tell the same roll. */
function readRow({ line, cells }: Row, layout: Layout): Roll | Total | null {
  const faces = layout.dice.map((index) => cells[index] ?? '');
  let roll = faces.some(Boolean) ? readRoll(faces.map((face) => readFace(line, face))) : null;
  const pairs = layout.pairs
    .map((index) => cells[index] ?? '')
    .filter((it) => TWO_NUMBERS.test(it));
  for (const cell of [...pairs, cells[layout.total] ?? '']) {
    if (cell === '') continue;
    const told = rollIn(cell) ?? (pairs.includes(cell) ? rollIn(`(${cell})`) : null);
    if (told === null) throw notARoll(line, cell);
    if (roll !== null && totalOf(roll) !== totalOf(told)) {
      const shown = String(roll).replace(',', ' and ');
      throw badLine(line, `the dice show ${shown}, but the total is ${quote(cell)}`);
    }
    roll ??= told;
  }
  return roll;
}

const WHOLE_NUMBER = new RegExp(`^${NUMBER}$`);
const TWO_NUMBERS = /^[([]? *\d[^\d.:]{1,3}\d *[)\]]?$/;

function readFace(line: number, cell: string): number {
  if (WHOLE_NUMBER.test(cell) && isWhole(Number(cell), 1, 6)) return Number(cell);
  throw badLine(line, `${cell === '' ? 'an empty cell' : quote(cell)} is not a face from 1 to 6`);
}

function isStray(cell: string): boolean {
  return /\d/.test(cell) && !isRemark(cell) && !COMMENT_INSIDE.test(cell.slice(0, 9).trimEnd());
}

/** A number under no name may only repeat the row's roll, as its total or its faces. */
function refuseStrays({ line, cells }: Row, layout: Layout, roll: Roll | Total | null): void {
  const isShort = roll === null && cells.length <= Math.max(layout.total, ...layout.dice);
  const strays = cells.filter((cell, at) => (isShort || !layout.named[at]) && isStray(cell));
  if (/^(?:total|sum|mean|average|median|count):?$/i.test(cells[0] ?? '') && roll !== null) {
    throw badLine(line, `the row ${quote(cells[0])} sums up the others: take it out`);
  }
  if (strays.length === 0) return;
  // "Dice" may head two cells.
  const halves =
    typeof roll === 'number' && strays.length === 1 ? layout.pairs.map((at) => cells[at]) : [];
  const told = rollIn(numbersIn([...halves, ...strays].join(' ')).join('-'));
  if (roll && told && typeof told !== typeof roll && totalOf(told) === totalOf(roll)) return;
  const fix = 'give each column a name, and each row one roll in its column';
  throw badLine(line, `${quote(strays[0])} would be lost: ${fix}`);
}
