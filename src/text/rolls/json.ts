// Rolls as one JSON array. Reading item by item gives an error its line, and meets the limit early.
import type { Roll, Total } from '../../core/roll.js';
import { lineAt } from '../lines.js';
import { badLine, notARoll, rollIn } from './tokens.js';

/** In "[3, 4] [6, 6]", the first bracket only opens a pair. */
export const isArray = (text: string) => /^\s*\[(?![^[\]]*\]\s*\S)/.test(text);

const ITEM = /\[[^[\]]*\]|"[^"]*"|[^,\s][^,]*/g;

/** The text must be without its comments. */
export function* readArray(text: string): Generator<Roll | Total> {
  const end = text.trimEnd().length - 1;
  if (text[end] !== ']') throw badLine(lineAt(text, end), 'a "[" is never closed');
  for (const { 0: item, index } of text.slice(0, end).replace('[', ' ').matchAll(ITEM)) {
    const roll = rollIn(item.replace(/[\s"]+/g, ' ').trim());
    if (roll === null) throw notARoll(lineAt(text, index), item.trim());
    yield roll;
  }
}
