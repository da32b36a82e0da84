// Which columns of a table hold the rolls, by its header and its first rows.
import { quote } from '../../core/errors.js';
import type { ColumnName, Header } from './header.js';
import { rowsOf, type Delimiter, type Row } from './rows.js';
import { badLine, rollIn } from './tokens.js';

/** Columns are told by their indexes, and -1 is none. */
export interface Layout {
  readonly dice: readonly number[];
  readonly total: number;
  /** They may hold the count of rolls, so only a pair is read there. */
  readonly pairs: readonly number[];
  /** The rolls come last, and a row may hold any number of them. */
  readonly runsOn: boolean;
  readonly named: readonly boolean[];
}

/** R and pandas start each row with its name, in quotes or in the margin, and head it with nothing. */
export function withRowNames(header: Header, body: string): Header {
  const { line, delimiter, cells, columns } = header;
  const start = /^[\r\n]*(.{0,10000})/.exec(body)?.[1]?.trimEnd() ?? '';
  const isQuoted = line.text.startsWith('"') && /^"[^"]+"(?: |[\t,;][^"])/.test(start);
  const isInMargin = line.text.startsWith(' ') && /^\d+ /.test(start);
  const afterName = (/^"[^"]+"([\t,;])/.exec(start)?.[1] ?? ' ') as Delimiter;
  const parted = cells.length === 1 ? afterName : delimiter;
  const [row] = rowsOf(start, parted, 0);
  const isNamed = isQuoted || (isInMargin && parted === ' ' && columns.join() !== 'roll');
  if (!isNamed || row?.cells.length !== cells.length + 1 || row.cells.at(-1) === '') return header;
  return { line, delimiter: parted, cells: ['#', ...cells], columns: [null, ...columns] };
}

/** Words that head a column, and are no part of a title such as "Rolls from Monday". */
const OTHER_COLUMN =
  /^(?:#|n|no|nr|num|number|id|index|game|round|turn|trial|bet|wager|stake|point|balance)\W*$/i;
const SAMPLE_ROWS = 20;

export function layoutOf({ cells, columns, delimiter, line }: Header, rows: Iterable<Row>): Layout {
  const sample: (readonly string[])[] = [];
  for (const row of rows) if (sample.push(row.cells) === SAMPLE_ROWS) break;
  const all = (name: ColumnName) => columns.flatMap((it, index) => (it === name ? [index] : []));
  const only = (name: string, indexes: number[]) => {
    if (indexes.length <= 1) return indexes[0];
    const numbers = indexes.map((index) => index + 1).join(' and ');
    throw badLine(line.number, `columns ${numbers} could each be the ${name}: rename all but one`);
  };
  const [die1, die2, total] = (['die1', 'die2', 'total'] as const).map((name) =>
    only(name, all(name)),
  );
  // Unnamed columns at the left number the rows.
  const named = columns.map(
    (name, at) => name !== 'unnamed' || !cells.slice(0, at + 1).some(Boolean),
  );
  const layout = { dice: [], total: total ?? -1, pairs: all('roll'), runsOn: false, named };
  if (die1 !== undefined && die2 !== undefined) return { ...layout, dice: [die1, die2] };

  const word = cells.find(
    (cell, at) => columns[at] === null && !OTHER_COLUMN.test(cell) && sample.some((row) => row[at]),
  );
  const holdsRolls = (cell: string) => cell.split(/[,;]/).every((it) => !it || rollIn(it));
  if (delimiter === ' ' && word && sample.flat().every(holdsRolls)) {
    const fix = 'put commas between columns, or # before a title';
    throw badLine(line.number, `${quote(word)} could head a column, or be part of a title: ${fix}`);
  }
  if (total !== undefined) return layout;
  if (die1 !== die2)
    throw badLine(line.number, 'the header names one die: name die1 and die2, or total');
  const readable = all('roll').filter((index) => rollIn(sample[0]?.[index] ?? '') !== null);
  const roll = only('roll', readable) ?? all('roll').at(-1) ?? -1;
  const runsOn = /s$/i.test(cells[roll] ?? '') && !cells.slice(roll + 1).some(Boolean);
  return { ...layout, total: roll, pairs: runsOn ? [] : [roll], runsOn };
}
