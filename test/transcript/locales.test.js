import { describe, expect, test } from 'vitest';
import { checkTranscript } from '../../src/entries/text.js';
import { codesOf, dialogue, faultsOf } from './dialogue.js';

const cents = { minimumFractionDigits: 2 };
const format = (locale, options) => new Intl.NumberFormat(locale, options).format;
const currency = (locale, code) => format(locale, { style: 'currency', currency: code });
const dollars = (write) => (amount) => `$${write(amount)}`;
const french = (mark, options) => (amount) => format('fr', options)(amount).replace(/\s/g, mark);

describe.each(
  [
    dollars(format('de', cents)),
    format('de', cents),
    dollars(format('de')),
    format('de', { ...cents, useGrouping: false }),
    currency('de', 'EUR'),
    currency('de-AT', 'EUR'),
    dollars(format('fr', cents)),
    currency('fr', 'EUR'),
    dollars(french(' ', cents)),
    dollars(french(' ')),
    dollars(french('?', cents)),
    dollars(format('de-CH', cents)),
    currency('de-CH', 'CHF'),
    currency('fr-CH', 'CHF'),
    (amount) => `Fr. ${format('en', cents)(amount).replaceAll(',', "'")}`,
    (amount) => `$${amount.toFixed(3)}`,
  ].map((write) => [write(1500), write]),
)('amounts such as %s', (_, write) => {
  const run = (config, scale = 1) =>
    dialogue(config).replace(/(?<=and |bets |balance: )\$?(\d+)/g, (_, n) => write(n * scale));

  test.each([
    { balance: 1500, bet: 400 },
    { balance: 1500, bet: 400, echo: false },
    { balance: 2_500_000, bet: 999_000 },
  ])('pass with %j', (config) => {
    expect(checkTranscript(run(config)).findings).toEqual([]);
  });

  test('keep their cents', () => {
    const scale = write(0.5).includes('50') ? 0.5 : 1;
    expect(codesOf(run({ balance: 3001, bet: 801, echo: false }, scale))).toEqual([]);
  });

  test('show a slip at its true size', () => {
    const text = run({ balance: 1500, bet: 400 });
    const wrong = text.replace(/(?<=Maximum balance: ).*(?= during)/, () => write(98_765));
    expect(faultsOf(wrong)).toMatchObject([{ code: 'WRONG_STATISTIC', actual: 98_765 }]);
  });
});

test('a comma between dice or rolls is no decimal comma', () => {
  expect(codesOf('You rolled 3,4\nYou win')).toEqual([]);
  expect(codesOf('Rolls: [6,10,11,6]\nYou win')).toEqual([]);
});
