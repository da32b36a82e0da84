import { quote } from '../../core/errors.js';
import { isRoll, readRoll, ROLL_FORMS, type Roll, type Total } from '../../core/roll.js';
import { lineAt } from '../lines.js';
import { badLine, MAX_ROLLS, rollIn, tooManyRolls } from './tokens.js';

/** The rolls of a text without comments that is one JSON array, or null for any other. */
export function readJson(text: string): (Roll | Total)[] | null {
  const starts = itemStarts(text);
  if (!starts) return null;
  return starts.flatMap((start, index) => {
    const source = text.slice(start, (starts[index + 1] ?? text.lastIndexOf(']') + 1) - 1);
    const item = source.trim();
    // A comma after the last roll is no JSON, but its meaning is plain.
    if (item === '' && index === starts.length - 1) return [];
    const value = parseOrNull(item);
    if (isRoll(value)) return [readRoll(value)];
    const spelt = item.length <= LONGEST_ITEM && rollIn(item.replaceAll('"', ''));
    if (spelt) return [spelt];
    const line = lineAt(text, start + source.indexOf(item));
    throw badLine(line, `${quote(item)} is not a roll: in a JSON array, a roll is ${ROLL_FORMS}`);
  });
}

/**
 * Where each item starts, if one pair of brackets holds the whole text. Parsing item by item
 * gives an error its line, and meets the limit before the memory is spent.
 */
function itemStarts(text: string): number[] | null {
  if (!text.trimStart().startsWith('[')) return null;
  const starts: number[] = [];
  let depth = 0;
  for (let index = text.indexOf('['); index < text.length; index++) {
    const character = text[index];
    if (character === '[') depth++;
    if (depth === 1 && (character === '[' || character === ',')) starts.push(index + 1);
    if (starts.length > MAX_ROLLS + 1) throw tooManyRolls();
    if (character === ']' && --depth === 0) {
      return text.slice(index + 1).trim() === '' ? starts : null;
    }
  }
  throw badLine(lineAt(text, text.trimEnd().length), 'a "[" is never closed');
}

/** Room for a pair however it is indented. */
const LONGEST_ITEM = 1000;

function parseOrNull(item: string): unknown {
  try {
    return item.length > LONGEST_ITEM ? null : JSON.parse(item);
  } catch {
    return null;
  }
}
