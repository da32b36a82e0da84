import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatStrategy } from '../../../src/strategy/definition/format-strategy.js';
import { findStrategy } from '../../../src/cli/strategies/sources.js';
import { seededDice } from '../../../src/entries/index.js';
import { parseStrategy, playStrategy, strategies } from '../../../src/entries/strategy.js';
import { folderWith, runCli } from '../../support/cli.js';

const printable = Object.entries(strategies).filter(([, { definition }]) => definition);

test.each(printable)('%s plays the same from its file', (_, { definition, create }) => {
  const fromFile = parseStrategy(formatStrategy(definition), { unit: 15 });
  const options = { rail: 5000, dice: seededDice(7), stop: { maxRolls: 40 } };
  expect(fromFile.definition).toEqual(definition);
  expect(playStrategy(fromFile, options)).toEqual(playStrategy(create(15), options));
});

test('a name prints as a file with its worth, and that file is checked', async () => {
  const { stdout } = await runCli('strategies pass --unit 28');
  expect(stdout).toMatch(
    /^# Bet 1 unit on the pass line.*\n# Exact worth: -\$1\.00 a shooter.*\npass: 1 unit\n$/s,
  );
  const cwd = folderWith({ 'mine.txt': stdout });
  expect((await runCli('strategies mine.txt --unit 56', { cwd })).stdout).toMatch(
    /^mine.txt is a valid strategy.\n\nBet 1 unit .*\nTake no odds.\n\nExact worth: -\$2\.00 a shooter/,
  );
});

test('a progression is priced in the long run, and its first shooter is named', async () => {
  expect((await runCli('strategies dalembert')).stdout).toMatch(
    /Exact worth: -\$2\.05 a shooter.*first shooter is worth -\$0\.40/s,
  );
  expect((await runCli('strategies pass')).stdout).not.toContain('first shooter');
});

test.each([
  ['Iron Cross', 'iron-cross'],
  ["don't_pass", 'dont-pass'],
])('%j is %s', async (word, name) => {
  expect(await findStrategy(word)).toEqual({ name });
});

test.each([
  ['molly', 'unknown strategy "molly" (did you mean three-point-molly?)'],
  ['martingail', '(did you mean martingale?)'],
  ['constructor', 'unknown strategy "constructor": '],
  ['./missing.mjs', './missing.mjs: no such file or directory'],
  ['missing.yaml', 'missing.yaml: no such file or directory'],
  ['./src', './src: it is a folder'],
])('%s is no strategy', async (word, message) => {
  await expect(findStrategy(word)).rejects.toThrow(message);
});

test.each([
  ['mine.yml', 'pass: 5\nfeild: 5', /mine.yml: line 2: .*"field"/],
  ['mine.yaml', 'export default () => [];', /mine.yaml: line 1: /],
  ['mine', '// module.exports = 5\npass: 5\nfeild: 5', /mine: line 3: /],
  ['mine', 'export: 5\ndescription: module.exports', /mine: line 1: /],
  ['mine', 'Mine\ndescription: module.exports', /mine: line 1: /],
  ['mine', 'pass = 5', /mine: line 1: /],
])('the mistake in %s names the file and the line', async (name, text, message) => {
  await expect(findStrategy(join(folderWith({ [name]: text }), name))).rejects.toThrow(message);
});

test.each([
  ['mine', 'mine.yaml'],
  ['mine.yaml', 'mine.yaml.txt'],
])('%s leads to a file that was saved as %s', async (typed, saved) => {
  const folder = folderWith({ [saved]: 'pass: 5' });
  await expect(findStrategy(join(folder, typed))).rejects.toThrow(`${saved}?)`);
});

test.each(['system', 'link.yaml'])('%s is never run, whatever it holds', async (name) => {
  const cwd = folderWith({ system: 'export default () => [];', 'a.mjs': 'export default 1' });
  symlinkSync('a.mjs', join(cwd, 'link.yaml'));
  await expect(findStrategy(join(cwd, name))).rejects.toThrow(name);
  expect((await findStrategy(join(cwd, 'a.mjs'))).url).toMatch(/a\.mjs$/);
});
