// Rolls under a header, as a spreadsheet saves them.
import { quote } from '../../core/errors.js';
import { isWhole, readRoll, totalOf, type Roll, type Total } from '../../core/roll.js';
import { columnName, type ColumnName, type Header } from './header.js';
import { readList, withoutComments } from './list.js';
import { rowsOf, type Row } from './rows.js';
import { badLine, COMMENT, notARoll, NUMBER, rollIn } from './tokens.js';

/** The indexes of the columns to read. */
interface Layout {
  readonly dice: readonly number[];
  readonly total: number | undefined;
}

export function* readTable(text: string, header: Header): Generator<Roll | Total> {
  const { number, offset, text: headerText } = header.line;
  const body = text.slice(offset + headerText.length);
  const [first, ...others] = header.columns;
  if (others.length === 0 && first !== 'die1' && first !== 'die2') {
    yield* readList('\n'.repeat(number - 1) + withoutComments(body));
    return;
  }
  let layout: Layout | undefined;
  for (const { line, cells } of rowsOf(body, header.delimiter, number)) {
    if (holdsNoRoll(cells, header)) continue;
    const row = { line, cells: cells.map((cell) => cell.replace(/(^|\s)#\s.*/, '').trim()) };
    layout ??= layoutOf(header, row);
    const roll = readRow(row, layout);
    if (roll !== null) yield roll;
  }
}

// "#3" numbers a row.
const COMMENT_CELL = new RegExp(String.raw`^${COMMENT}(?!\d+$)`);

/** An empty row, a comment, a rule of dashes, or the header again where files were joined. */
function holdsNoRoll(cells: readonly string[], { columns }: Header): boolean {
  if (COMMENT_CELL.test(cells[0] ?? '')) return true;
  return columns.every((name, index) => {
    const cell = cells[index] ?? '';
    return name === null || /^(:?-{2,}:?)?$/.test(cell) || columnName(cell) === name;
  });
}

function layoutOf({ columns, line }: Header, firstRow: Row): Layout {
  const all = (name: ColumnName) => columns.flatMap((it, index) => (it === name ? [index] : []));
  const only = (name: string, indexes: number[]) => {
    if (indexes.length <= 1) return indexes[0];
    const numbers = indexes.map((index) => index + 1).join(' and ');
    throw badLine(line.number, `columns ${numbers} could each be the ${name}: rename all but one`);
  };
  const [die1, die2, total] = (['die1', 'die2', 'total'] as const).map((name) =>
    only(name, all(name)),
  );
  if (die1 !== undefined && die2 !== undefined) return { dice: [die1, die2], total };
  if (total !== undefined) return { dice: [], total };
  if (die1 !== die2)
    throw badLine(line.number, 'the header names one die: name die1 and die2, or total');
  const readable = all('roll').filter((index) => rollIn(firstRow.cells[index] ?? '') !== null);
  return { dice: [], total: only('roll', readable) ?? all('roll').at(-1) };
}

function readRow({ line, cells }: Row, layout: Layout): Roll | Total | null {
  const faces = layout.dice.map((index) => cells[index] ?? '');
  const totalCell = cells[layout.total ?? -1] ?? '';
  const pair = faces.some(Boolean) ? readRoll(faces.map((face) => readFace(line, face))) : null;
  if (totalCell === '') return pair;
  const total = rollIn(totalCell);
  if (total === null) throw notARoll(line, totalCell);
  if (pair === null || totalOf(pair) === totalOf(total)) return pair ?? total;
  throw badLine(line, `the dice show ${faces.join(' and ')}, but the total is ${quote(totalCell)}`);
}

const WHOLE_NUMBER = new RegExp(`^${NUMBER}$`);

function readFace(line: number, cell: string): number {
  if (WHOLE_NUMBER.test(cell) && isWhole(Number(cell), 1, 6)) return Number(cell);
  throw badLine(line, `${cell === '' ? 'an empty cell' : quote(cell)} is not a face from 1 to 6`);
}
