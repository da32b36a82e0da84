import { describe, expect, test } from 'vitest';
import { houseRulesSchema } from '../../../src/entries/table.js';
import { runCli } from '../../support/cli.js';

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
    expect([edges.length, withFullOdds.length]).toEqual([123, 1]);
  });

  test('bad rules end it with one line and status 2', async () => {
    expect(await runCli('edges --rules missing.json')).toEqual({
      status: 2,
      stdout: '',
      stderr: 'simcraps: missing.json: no such file or directory\n',
    });
  });
});
