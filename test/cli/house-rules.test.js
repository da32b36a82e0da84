import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { withOptions } from '../../src/cli/flags.js';
import { HOUSE_RULE_OPTIONS, houseRulesFromFlags } from '../../src/cli/house-rules.js';
import { houseRulesSchema } from '../../src/entries/table.js';
import { runCli, temporaryFolder } from '../support/cli.js';

async function rulesOf(args, content) {
  const list = args.split(' ').filter(Boolean);
  if (content !== undefined) {
    list.push('--rules', join(temporaryFolder(), 'casino.json'));
    writeFileSync(list.at(-1), content);
  }
  const command = new Command().exitOverride().configureOutput({ outputError() {} });
  return houseRulesFromFlags(
    withOptions(command, HOUSE_RULE_OPTIONS).parse(list, { from: 'user' }).opts(),
  );
}

/** By point from 2 to 6, and the same from 12 down to 8. */
const layOdds = (...times) =>
  Object.fromEntries(times.flatMap((each, at) => [2 + at, 12 - at].map((point) => [point, each])));

describe('the flags for house rules', () => {
  test.each([
    ['', {}],
    ['--vig-rounding down', { vigRounding: 'down' }],
    ['--crapless --vig-on-win', { variant: 'crapless', vigOnWin: true }],
    [
      '--table-min $10 --table-max 5,000',
      { limits: { min: 10, max: 5000 }, propLimits: { min: 1 } },
    ],
    ['--table-min 15 --prop-min 5', { limits: { min: 15 }, propLimits: { min: 5 } }],
    ['--odds 10', { odds: 10, layOdds: layOdds(60, 30, 20, 15, 12) }],
    ['--odds 10x --lay-odds 0', { odds: 10, layOdds: 0 }],
    [
      '--odds 1-2-3',
      { odds: { 4: 1, 5: 2, 6: 3, 8: 3, 9: 2, 10: 1 }, layOdds: layOdds(6, 6, 2, 3, 3.6) },
    ],
    ['--odds 3X/4X/5X', {}],
    ['--odds 345x', {}],
    ['--field-2 3 --field-12 4', { field: { 2: 3, 12: 4 } }],
    ['--max-payout $5,000', { maxPayout: 5000 }],
    [
      "--not-offered Hardways,don't-pass --not-offered any7,pass",
      { notOffered: ['hardway', 'dontPass', 'any7', 'pass'] },
    ],
    ['--barred 2 --vig-percent 0', { barred: 2, vigPercent: 0 }],
  ])('%j', async (args, rules) => {
    expect(await rulesOf(args)).toEqual(houseRulesSchema.parse(rules));
  });

  test('outrank the file, and keep the rest of it', async () => {
    const file =
      '{ "limits": { "min": 5, "max": 90 }, "field": { "2": 3 }, "odds": 1, "barred": 2 }';
    expect(await rulesOf('--table-min 25 --field-12 4 --odds 2', file)).toMatchObject({
      limits: { min: 25, max: 90 },
      propLimits: { min: 1, max: 90 },
      field: { 2: 3, 12: 4 },
      odds: { 4: 2 },
      barred: 2,
    });
  });

  test.each([
    ['--odds 3-4', /from 0 to 1000, or three of them/],
    ['--odds -1', /from 0 to 1000/],
    ['--odds 1001', /from 0 to 1000/],
    ['--prop-min 50 --table-max 20', /^--prop-min must be at most the maximum of 20, not 50$/],
    ['--barred 3', /2, 12/],
    ['--field-2 0', /from 1 to 1000000/],
    ['--table-min 50 --table-max 20', /^--table-min must be at most the maximum of 20, not 50$/],
  ])('%s is refused', async (args, message) => {
    await expect(rulesOf(args)).rejects.toThrow(message);
  });
});

describe('a file of house rules', () => {
  const clean = '{\n  "variant": "crapless",\n  "field": { "12": [5, 2] }\n}\n';

  test.each([
    ['with a mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['with comments', `// Ann's "casino"\n/* one,\n two: */ ${clean} # end`],
    ['from a word processor', clean.replace(/"(\w+)"/g, '“$1”').replaceAll(' ', '\u00a0')],
    [
      'in Windows-1252',
      Buffer.from('{\x93variant\x94:\xa0\x93crapless\x94, field: {12: [5, 2]}}', 'latin1'),
    ],
    ['in a code fence', '```json\n' + clean + '```\n'],
    ['with no spaces', '{variant:"crapless",field:{12:[5,2]}}'],
    ['with tabs and CR', clean.replaceAll('  ', '\t').replaceAll('\n', ' // note\r')],
    ['as YAML', 'variant: crapless\nfield:\n  12: [5, 2]\n'],
    ['as on a sign', 'Variant: Crapless.\nField:\n  12: 5:2\n'],
    ['in words', 'variant: crapless,\nfield: { 12: 5 to 2 }'],
    ['as JavaScript', "{ variant: 'crapless', field: { 12: [5, 2,], }, }"],
  ])('reads the same %s', async (_, content) => {
    expect(await rulesOf('', content)).toEqual(houseRulesSchema.parse(JSON.parse(clean)));
  });

  test.each(['3-4-5', '345x', '3X/4X/5X', '1-2-3', '10×', '2'])(
    'spells odds of %j as the flags do',
    async (odds) => {
      const file = JSON.stringify({ odds, layOdds: odds });
      expect(await rulesOf('', file)).toEqual(await rulesOf(`--odds ${odds} --lay-odds ${odds}`));
    },
  );

  test('takes signs and words as the flags do', async () => {
    const file = `Vig percent: 4%\nvig_on_win: yes\nVig rounding: Up\nbarred: "2"\nlimits: { Min: $10, max: "5,000" }\nnot offered: Fire, don't come`;
    const flags =
      '--vig-percent 4 --vig-on-win --vig-rounding up --barred 2 --prop-min 10 --table-min 10 --table-max 5000';
    expect(await rulesOf('', file)).toEqual(await rulesOf(`${flags} --not-offered fire,dontCome`));
  });

  test('refuses a number that may be a thousand times more', async () => {
    const { status, stderr } = await runCli('edges --rules -', { input: 'maxPayout: 5.000' });
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining('line 1: 5.000 may be 5 or 5000'),
    ]);
  });

  test.each([
    ['', '{"odds":345}'],
    ['', 'lay odds: "345"'],
    ['--odds 345', undefined],
  ])('%s %s is refused, with both ways to write it', async (args, content) => {
    await expect(rulesOf(args, content)).rejects.toThrow(/write 3-4-5, or 345 times/);
  });

  test.each([
    ['', /casino.json: it is empty/],
    [
      '/* a\nb */ {\n"odds": 2\n"barred": 2 }',
      /casino.json: line 3: a comma or a colon is missing/,
    ],
    ['{ "odds": two }', /rules.odds must be .* as in 3-4-5, not "two"/],
    ['{ "layOdds": "3-4" }', /rules.layOdds must be/],
    ['{\n"odds": 2', /line 1: its { must end with a }/],
    ['{ "field": { 2: 3, "2": 4 } }', /line 1: "2" stands twice/],
    ['{ "field": { "2": 3 },\n"odds": { "2": 3 },\n"field": {} }', /line 3: "field" stands twice/],
    ['{ "vigOnwim": true }', /rules may hold only .*vigOnWin.*, not "vigOnwim"/],
    ['maxPayout: 50%', /rules.maxPayout must be a whole number .*, not "50%"/],
    ['vigPercent: $1', /rules.vigPercent must be a whole number .*, not "\$1"/],
    ['odds: 2\nOdds: 3', /names odds twice/],
    ['odds = 2', /a colon must follow each name/],
    ['null', /rules must be an object/],
    [' '.repeat(2 ** 20 + 1), /over the limit of 1 MiB/],
  ])('is refused with its cause (%#)', async (content, message) => {
    await expect(rulesOf('', content)).rejects.toThrow(message);
  });
});
