import { describe, expect, test } from 'vitest';
import { checkTranscript } from '../../src/entries/text.js';
import { example } from './dialogue.js';

const WINDOWS = { '€': '\x80', '’': '\x92', '–': '\x96' };
const windows = (text) =>
  Buffer.from(
    text.replace(/[€’–]/g, (it) => WINDOWS[it]),
    'latin1',
  );
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe.each([
  ['an accented name', /Ada/g, 'Renée'],
  ['curly apostrophes', /'s/g, '’s'],
  ['pounds', /\$/g, '£'],
  ['euros after the amount', /\$(\d+)/g, '$1 €'],
  ['dashes', /! You/g, ' – you'],
  ['no-break spaces', /Rolled a /g, 'Rolled\xa0a\xa0'],
  ["jGRASP's margin", /^(?=.)/gm, 'ÏÏ§Ï'],
])('%s', (_, pattern, by) => {
  test.each(['right/plain', 'wrong/bet-not-restored'])('in %s, however it is saved', (path) => {
    const text = example(path).toString().replace(pattern, by);
    const report = checkTranscript(text);
    expect(report.ok).toBe(path === 'right/plain');
    for (const bytes of [windows(text), utf16(`\ufeff${text}`).swap16(), utf16(`\ufeff${text}`)]) {
      expect(checkTranscript(bytes)).toEqual(report);
    }
  });
});
