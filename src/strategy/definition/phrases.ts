// What else players say for the grammar's values. Each rule rewrites what the one before it left.
import { readMultiples } from '../../text/odds.js';

type Rules = readonly (readonly [pattern: RegExp, own: string])[];

const NUMERALS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMERAL = new RegExp(`\\b(${NUMERALS.join('|')})(e?s)?\\b(?![- ]outs?\\b)`, 'g');

const ANYWHERE: Rules = [
  [/\$ /g, '$'],
  [/(?<![$\d,.])([\d,.]*\d) ?(?:\$|dollars?)(?!\d)/g, '$$$1'],
  [/^(the )?point is (on|off)$/, 'point $2'],
  [/^(on the )?come[- ]?out$/, 'point off'],
  [/\b(an?|one) unit\b/, '1 unit'],
];

const MOVE: Rules = [
  [/ (it|up(?! to)|by|(the|my) bets?)\b/g, ''],
  [/^(start over|restart|reset)$/, 'start again'],
  [/^(take |come )?down$|^quit$/, 'stop'],
  [/^go to (stage \d+)$/, '$1'],
  [/^(same( bet)?|take( the)? (win|winnings|profit))$/, 'collect'],
  [/^let ride$/, 'parlay'],
  [/^full[- ]press$/, 'press'],
  [/^(power|half)-?press$/, '$1 press'],
  [/^press half$/, 'half press'],
  [/^(back to base|regress to base)( bet)?$/, 'regress'],
  [/^(add|raise|increase|up) (?=[$\d])/, 'press '],
  [/^(subtract|lower|decrease|down) (?=[$\d])/, 'regress '],
  [/^(press|regress) (both|everything)/, '$1 all'],
  [/^double (all|both)$/, 'press all'],
  [/(\d)u$/, '$1 units'],
];

const COUNT: Rules = [
  [/^(until|for) /, ''],
  [/^(an?|any|the (next|first)) /, '1 '],
  [/^(\d+) (consecutive|straight) (.*)/, '$1 $3 in a row'],
  [/(\d)['’]s/g, '$1s'],
  [/\bhit(s?)\b/, 'win$1'],
  [/\b(shooter|hand|(?:7|seven)[- ]?out)(s?)\b/, 'seven-out$2'],
  [/\b(point|place) number/, 'box number'],
  [/\bmade (points?)|(points?) made/, '$1$2'],
  [/\bno[nt]?[- ]?field/, 'non-field'],
  [/\b(field|horn)(?: roll)?(s?)(?=$| in a row)/, '$1 number$2'],
  [/(\ds?) (?:and|&) (?=\d)/, '$1 or '],
];

const TAKE_DOWN: Rules = [
  [/\b(the|my) /g, ''],
  [/^don['’]?ts?(?: bets?| side)?(?=$| on )/, "don't bets"],
  [/^don['’]?t ?(pass|come)(?: line| bets?)?/, "don't $1"],
  [/ (or|&) /, ' and '],
];

const rewritten = (text: string, rules: Rules) =>
  rules.reduce((done, [pattern, own]) => done.replace(pattern, own), text);

const withDigits = (text: string) =>
  text.replace(
    NUMERAL,
    (_, name: string, many?: string) => `${NUMERALS.indexOf(name) + 1}${many ? 's' : ''}`,
  );

/** "press twice, then collect" and "alternate press and collect" are lists. */
function movesIn(text: string): string | string[] {
  const cycle = text.replace(/^alternate (.*) (?:and|with) (.*)/, '$1, $2, repeat');
  const moves = cycle.split(/(?:,? and|,)? then |,? and (?=repeat)|, /).flatMap((said) => {
    const [, move = said, often = 'once'] = /^(.*) (once|twice|[1-9] times)$/.exec(said) ?? [];
    const times = { once: 1, twice: 2 }[often] ?? parseInt(often);
    return Array<string>(times).fill(rewritten(move, MOVE));
  });
  return moves.length === 1 ? (moves[0] as string) : moves;
}

function oddsIn(text: string): string | number {
  if (/^\d+\.\d+$/.test(text)) return Number(text);
  if (/^max(imum)?$/.test(text)) return 'full';
  const times = readMultiples(text);
  if (times?.length === 3) return times.join('-');
  return times && !/^\d/.test(text) ? `${times[0]}x` : text;
}

/** `words` are in lower case and singly spaced, and `keys` lead to them. */
export function respellPhrase(words: string, keys: readonly string[]): unknown {
  const text = rewritten(words, ANYWHERE);
  const key = keys.at(-1) ?? '';
  if (keys.includes('odds')) return oddsIn(text);
  if (/^(yes|true|no|false)$/.test(text)) return text === 'yes' || text === 'true';
  if (key === 'lasts') return rewritten(withDigits(text), COUNT);
  if (key === 'take down') return rewritten(text, TAKE_DOWN);
  return /^(on |after |at the cap|then)/.test(key) ? movesIn(withDigits(text)) : text;
}
