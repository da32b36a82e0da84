import { CrapsError } from '../../core/errors.js';
import type { Roll, Total } from '../../core/roll.js';
import { decodeText, type TextInput } from '../decode.js';
import { countLineEnds } from '../lines.js';
import { findHeader } from './header.js';
import { readJson } from './json.js';
import { readList, withoutComments } from './list.js';
import { readTable } from './table.js';
import { MAX_ROLLS, tooManyRolls } from './tokens.js';

/** Room for the most rolls as indented JSON, where a pair takes four lines. */
const MAX_LINES = 5 * MAX_ROLLS;

/**
 * The rolls in a roll file, ready for `scriptedDice`: a list of totals and pairs, a JSON array, or
 * a table with a header. The limit is 1,000,000 rolls, in 5,000,000 lines and 64 MiB.
 * @throws `CrapsError` `INVALID_ROLL_FILE` with the line and the value, `INVALID_TEXT` or `LIMIT_EXCEEDED`.
 */
export function parseRolls(text: TextInput): (Roll | Total)[] {
  const rolls: (Roll | Total)[] = [];
  for (const roll of rollsIn(decodeText(text))) {
    if (rolls.push(roll) > MAX_ROLLS) throw tooManyRolls();
  }
  if (rolls.length > 0) return rolls;
  throw new CrapsError(
    'INVALID_ROLL_FILE',
    'it holds no rolls: write totals such as 7, or pairs such as 3-4',
  );
}

function rollsIn(text: string): Iterable<Roll | Total> {
  if (countLineEnds(text, 0, text.length) > MAX_LINES) {
    throw new CrapsError('LIMIT_EXCEEDED', 'it is over the limit of 5,000,000 lines');
  }
  // Excel may name its delimiter on a first line.
  text = text.replace(/^sep=.$/m, '');
  const header = findHeader(text);
  if (header) return readTable(text, header);
  const bare = withoutComments(text);
  return readJson(bare) ?? readList(bare);
}
