// What somebody probably meant by a word or a value that the grammar lacks.
import { quote } from '../../core/errors.js';
import { nearestWord } from '../../text/spelling.js';
import { respellKey } from './respell.js';
import { definitionSchema } from './schema.js';
import { BET_WORDS } from './words.js';

type Advice = readonly (readonly [pattern: RegExp, advice: string])[];

const ofTheSession = (term: string) =>
  `it belongs to the session, so take this line out and set the ${term} instead`;

const ON_WORDS: Advice = [
  [/^(starting )?(bank ?roll|buy.?in|balance|budget|rail|money)$/i, ofTheSession('bankroll')],
  [/^((base|betting) )?unit( size)?$/i, ofTheSession('betting unit')],
  [/^(stop.?loss|loss.?limit|max.?loss)$/i, ofTheSession('loss limit')],
  [/^(stop.?win|win.?(goal|limit)|goal|target)$/i, ofTheSession('win goal')],
  [/^table.?min(imum)?$/i, ofTheSession('table minimum')],
  [/^table.?max(imum)?$/i, ofTheSession('table maximum')],
  [/^((max|number of) )?rolls$/i, ofTheSession('number of rolls')],
  [/^(stage|step) ?\d+$/i, 'write stages: once, and under it start each stage with a dash'],
];

const ON_MOVES: Advice = [
  [/^(press|regress)( all)? \d+$/, 'say what the number counts, as in press $6 or press 1 unit'],
  [
    /^(press|regress) to/,
    'for a cap write press up to $60, and for set amounts a list, as in [12, 30, 60]',
  ],
  [/parlay|(power|half) press/, 'only on win has winnings to add'],
  [/triple|\dx/, 'list the amounts, as in pass: [10, 30, 90], and move with next'],
];

const ON_AMOUNTS: Advice = [
  [/^\$?\d+([ ,]+\$?\d+)+( units?)?$/, 'a list has brackets and commas, as in [10, 20, 40]'],
  [/odds/, 'odds have a line of their own, as in odds: 2x'],
];

const adviceIn = (advice: Advice, text: string) =>
  advice.find(([pattern]) => pattern.test(text))?.[1];

export function adviceOnWord(word: string, allowed: string): string {
  const choices = allowed.split(/, | or /);
  const [, name = 'place', numbers] =
    /^(?:([a-z]+) (?:the )?)?(\d[\d-]*(?: (?:and|&) \d+)?|inside|outside|across)$/i.exec(word) ??
    [];
  const bet = respellKey(name);
  const keys = BET_WORDS.get(bet)?.spotsByKey?.map(([key]) => key);
  if (numbers && keys && choices.includes(bet)) {
    const known = [numbers.replace('&', 'and'), '6', ...keys].find((key) => keys.includes(key));
    return `a number goes inside its bet, as in ${bet}: { ${known ?? numbers}: 12 }`;
  }
  if (word in definitionSchema.shape && !(word in {})) return 'indent it less, or move it up';
  // Only a crapless table has these beside the box numbers, so they are taken but not offered.
  const usual = allowed.replace(/\$schema, |2, 3, (?=4, 5)|(?<=9, 10, )11, 12, /g, '');
  return adviceIn(ON_WORDS, word) ?? guess(word, choices) ?? `use ${usual}`;
}

/** `complaint` says what the value must be. */
export function adviceOnValue(
  value: string,
  complaint: string,
  choices: readonly string[],
): string | undefined {
  const advice = complaint.includes('be an amount')
    ? ON_AMOUNTS
    : choices.includes('next')
      ? ON_MOVES
      : [];
  return adviceIn(advice, value) ?? guess(value, choices);
}

/** Another number is another bet, and no slip of the pen. */
function guess(word: string, choices: readonly string[]): string | undefined {
  const digitsOf = (text: string) => text.replace(/\D/g, '');
  const alike = choices.filter(
    (choice) => !digitsOf(choice) || digitsOf(choice) === digitsOf(word),
  );
  const nearest = nearestWord(word, alike);
  return nearest && `did you mean ${quote(nearest)}?`;
}
