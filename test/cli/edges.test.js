import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { addHouseRuleFlags, houseRulesFromFlags } from '../../src/cli/house-rules.js';
import { houseRulesSchema } from '../../src/entries/table.js';
import { runCli, temporaryFolder } from '../support/cli.js';

async function rulesOf(args, content) {
  const list = args.split(' ').filter(Boolean);
  if (content !== undefined) {
    list.push('--rules', join(temporaryFolder(), 'casino.json'));
    writeFileSync(list.at(-1), content);
  }
  const command = new Command().exitOverride().configureOutput({ outputError() {} });
  return houseRulesFromFlags(addHouseRuleFlags(command).parse(list, { from: 'user' }).opts());
}

describe('simcraps edges', () => {
  test('prints one row for the spots that share an edge', async () => {
    const { status, stdout, stderr } = await runCli('edges --field-12 3');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout.split('\n').map((line) => line.split(/ {2,}/))).toEqual(
      expect.arrayContaining([
        ['Pass', '1.414%', '7/495'],
        ["Don't come odds", '0.000%', '0'],
        ['Place 6, 8', '1.515%', '1/66'],
        ['Field', '2.778%', '1/36'],
        ['Hop, a double', '13.889%', '5/36'],
        ['Hop, any other', '11.111%', '1/9'],
        ['Fire', '20.763%', '(see --json)'],
        // 7/495 over 1 + 25/9, and 3/220 over 1 + 4.
        ['Pass with full odds', '0.374%', '7/1870'],
        ["Don't pass with full odds", '0.273%', '3/1100'],
      ]),
    );
  });

  test('--json gives the rules in force and every spot', async () => {
    const { stdout } = await runCli('edges --json --rules -', { input: '{"variant":"crapless"}' });
    const { rules, edges, withFullOdds } = JSON.parse(stdout);
    expect(rules).toEqual(houseRulesSchema.parse({ variant: 'crapless' }));
    expect(edges).toContainEqual({
      name: 'Place 2',
      spot: { kind: 'place', number: 2 },
      edge: { fraction: '1/14', value: 1 / 14 },
    });
    expect([edges.length, withFullOdds.length]).toEqual([113, 1]);
  });

  test('bad rules end it with one line and status 2', async () => {
    expect(await runCli('edges --rules missing.json')).toEqual({
      status: 2,
      stdout: '',
      stderr: 'simcraps: missing.json: no such file or directory\n',
    });
  });
});

describe('the flags for house rules', () => {
  test.each([
    ['', {}],
    ['--crapless --vig-on-win', { variant: 'crapless', vigOnWin: true }],
    ['--table-min $10 --table-max 5,000', { limits: { min: 10, max: 5000 } }],
    ['--odds 10x --lay-odds 0', { odds: 10, layOdds: 0 }],
    ['--odds 1-2-3', { odds: { 4: 1, 5: 2, 6: 3, 8: 3, 9: 2, 10: 1 } }],
    ['--odds 3X/4X/5X', {}],
    ['--odds 345x', {}],
    ['--field-2 3 --field-12 4', { field: { 2: 3, 12: 4 } }],
    ['--barred 2 --vig-percent 0', { barred: 2, vigPercent: 0 }],
  ])('%j', async (args, rules) => {
    expect(await rulesOf(args)).toEqual(houseRulesSchema.parse(rules));
  });

  test('outrank the file, and keep the rest of it', async () => {
    const file =
      '{ "limits": { "min": 5, "max": 90 }, "field": { "2": 3 }, "odds": 1, "barred": 2 }';
    expect(await rulesOf('--table-min 25 --field-12 4 --odds 2', file)).toMatchObject({
      limits: { min: 25, max: 90 },
      propLimits: { min: 25, max: 90 },
      field: { 2: 3, 12: 4 },
      odds: { 4: 2 },
      barred: 2,
    });
  });

  test.each([
    ['--odds 3-4', /from 0 to 1000, or three of them/],
    ['--odds -1', /from 0 to 1000/],
    ['--odds 1001', /from 0 to 1000/],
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
    ['as JavaScript', "{ variant: 'crapless', field: { 12: [5, 2,], }, }"],
  ])('reads the same %s', async (_, content) => {
    expect(await rulesOf('', content)).toEqual(houseRulesSchema.parse(JSON.parse(clean)));
  });

  test.each([
    ['', /casino.json: it is empty/],
    ['/* a\nb */ {\n"odds": 2\n"barred": 2 }', /casino.json: line 4: Expected ','/],
    ['{ "odds": two }', /Unexpected token/],
    [
      '{ "field": { "2": 3 },\n"odds": { "2": 3 },\n"field": {} }',
      /line 3: "field" is given twice/,
    ],
    ['{ "vigOnwin": true }', /rules may hold only .*vigOnWin.*, not "vigOnwin"/],
    ['{ "limits": { "min": "10" } }', /rules.limits.min must be a whole number .*, not "10"/],
    ['null', /rules must be an object/],
    [' '.repeat(2 ** 20 + 1), /over the limit of 1 MiB/],
  ])('is refused with its cause (%#)', async (content, message) => {
    await expect(rulesOf('', content)).rejects.toThrow(message);
  });
});
