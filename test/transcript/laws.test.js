import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CrapsError } from '../../src/entries/index.js';
import { checkTranscript } from '../../src/entries/text.js';
import { dialogue, faultsOf, PLAIN, session } from './dialogue.js';
import { learnersRun } from './learner.js';

const configs = fc
  .record({
    name: fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })).map((name) => name.trim()),
    bet: fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 1e11 })),
    bets: fc.double({ min: 1, max: 5, noNaN: true }),
    seed: fc.nat(),
    fixSpelling: fc.boolean(),
  })
  .map(({ bets, ...config }) => ({ ...config, balance: Math.round(config.bet * bets) }));

const badBets = fc.array(
  fc.oneof(
    fc.constantFrom(
      '',
      '0',
      '-2',
      '1.5',
      '1e99',
      'Rolled a 7',
      'Ada bets $5',
      'y',
      'bet: 5?',
      '(;',
    ),
    fc.string().filter((text) => !/\d/.test(text)),
  ),
  { maxLength: 3 },
);

const STOP = { maxGames: 20 };
const RUNS = Number(process.env.RUNS ?? 60);

test('every complete dialogue passes, strictly and with nothing to note', () => {
  const sessions = fc.array(fc.tuple(configs, badBets), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(sessions, fc.boolean(), (list, echo) => {
      const text = list.map(([config, refused], at) => {
        const replay = at < list.length - 1 ? 'y' : 'n';
        return dialogue({
          ...config,
          seed: `${config.seed} ${at}`,
          stop: STOP,
          echo,
          refused,
          replay,
        });
      });
      expect(checkTranscript(text.join(''), { strict: true, stop: STOP })).toMatchObject({
        findings: [],
        sessions: list.length,
      });
    }),
    { numRuns: RUNS },
  );
});

test('every session without questions passes', () => {
  fc.assert(
    fc.property(configs, (config) => {
      const stop = { ...STOP, target: 2 * config.balance, floor: Math.floor(config.balance / 3) };
      const text = session({ ...config, stop });
      expect(checkTranscript(text, { strict: true, stop }).findings).toEqual([]);
    }),
    { numRuns: RUNS },
  );
});

test('an independent right solution passes', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 100, max: 500 }), (seed, start) => {
      const text = learnersRun({ seed, start, games: 20 });
      expect(checkTranscript(text, { strict: true, stop: STOP }).findings).toEqual([]);
    }),
  );
});

const RESULTS = [
  ...['Natural! You win!', 'Craps! You loose.'],
  ...['Rolled the point! You win!', 'Crap out! You loose.'],
];
const CLAIM =
  /(?<=bets \$|balance: \$?|^(?:Games|Max|Natural C|Craps C).*: |game )\d+|(?<=^\*{5})\w[^*]+/gm;

function changeOne(text, pick, by) {
  const claims = [...text.matchAll(CLAIM)];
  const { 0: was, index } = claims[pick % claims.length];
  const others = RESULTS.filter((result) => result !== was);
  const now = /^\d/.test(was) ? Number(was) + by : others[Math.abs(by) % 3];
  const changed = text.slice(0, index) + now + text.slice(index + was.length);
  return { changed, line: text.slice(0, index).split('\n').length };
}

const changes = fc.oneof(
  fc.constantFrom(-1, 1),
  fc.integer({ min: -200, max: 200 }).filter(Boolean),
);

test('changing any one bet, balance, result or statistic is one fault, on its line', () => {
  fc.assert(
    fc.property(configs, fc.nat(), changes, (config, pick, by) => {
      const text = dialogue({ ...config, name: 'Ada', fixSpelling: false, stop: STOP });
      const { changed, line } = changeOne(text, pick, by);
      expect(faultsOf(changed, { strict: true, stop: STOP })).toMatchObject([{ line }]);
    }),
    { numRuns: 4 * RUNS },
  );
});

test('it is one fault too where the money and the bet have to be inferred', () => {
  fc.assert(
    fc.property(configs, fc.nat(), changes, fc.boolean(), (config, pick, by, asks) => {
      const settings = { ...config, name: 'Ada', fixSpelling: false, stop: STOP };
      const text = asks ? dialogue({ ...settings, echo: false }) : session(settings);
      const faults = faultsOf(changeOne(text, pick, by).changed, { strict: true, stop: STOP });
      expect(faults).toHaveLength(1);
    }),
    { numRuns: 4 * RUNS },
  );
});

test('any text gives a report in plain JSON, or a CrapsError', () => {
  const lines = fc.constantFrom(...PLAIN.split('\n'));
  const words = fc.constantFrom(
    ...PLAIN.split(/\s/),
    '9'.repeat(400),
    '-0',
    '0.1',
    '\x1b[2J',
    '\x9b',
  );
  const scraps = fc.oneof(
    { arbitrary: lines, weight: 4 },
    fc.array(words).map((list) => list.join(' ')),
    fc.tuple(lines, words).map(([line, word]) => line.replace(/\d+/, () => word)),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(scraps, { size: 'medium' }), (list) => {
      let report;
      try {
        report = checkTranscript(list.join('\n'));
      } catch (error) {
        if (error instanceof CrapsError) return;
        throw error;
      }
      expect(JSON.parse(JSON.stringify(report))).toEqual(report);
      for (const { message } of report.findings)
        expect(message).not.toMatch(/\p{Cc}|NaN|undefined/u);
    }),
    { numRuns: 2 * RUNS },
  );
});
