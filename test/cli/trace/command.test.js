import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { stepsOf } from '../../../src/cli/trace/steps.js';
import { Story } from '../../../src/cli/trace/story.js';
import { scriptedDice } from '../../../src/entries/index.js';
import { parseStrategy } from '../../../src/entries/strategy.js';
import { readRules } from '../../../src/table/rules-schema.js';
import { CLI, folderWith, runCli, startCli } from '../../support/cli.js';
import { refusalOf } from '../refusal.js';

test.each([
  ['a seed', ['--seed', "it's 7", '--first-session', '9', '--max-rolls', '20']],
  ['a roll file', ['--rolls', 'rolls.txt']],
])("compare's line for the worst session of %s gives that result in a shell", async (_, dice) => {
  const cwd = folderWith({
    'my way': 'pass: 1 unit\nodds: full\nfield: 5',
    'rolls.txt': '4 4 12 5 5 2 6 8 7 4 9 9',
  });
  const terms = '--sessions 4 --threads 1 --bet $25 --odds 10x --vig-on-win'.split(' ');
  const { stdout } = await runCli(['compare', 'my way', ...dice, ...terms], { cwd });
  const [, loss, line] = /worst session \(-(\$[\d,]+)\).*\n(.*)/.exec(stdout);
  const script = `simcraps() { "$NODE" "$CLI" "$@"; }; ${line}`;
  const env = { NODE: process.execPath, CLI };
  const story = execFileSync('/bin/sh', ['-c', script], { cwd, env, encoding: 'utf8' });
  expect(story.split(': ').at(-1)).toBe(`${loss} behind.\n`);
});

test('a session is told to its player, with the bets that are played out after the stop', () => {
  const terms = { rail: 100, rules: readRules(), stop: { maxRolls: 2 } };
  const strategy = parseStrategy('pass: 10\nplace: { 6: 12 }\nwhen: always');
  const story = new Story(terms);
  const steps = [...stepsOf(strategy, { ...terms, dice: scriptedDice([4, 6, 7]) })];
  const lines = steps.flatMap((step) => story.tell(step)).filter(Boolean);
  expect(lines.slice(-12).map((line) => line.replace(/─/g, '').trim())).toEqual([
    'Your $12 place bet on 6 wins $14, as 6 came before 7. The bet stays up.',
    'Layout: $10 pass on 4, $12 place 6',
    'Rail:   $92, and $22 on the layout ($14 ahead)',
    'No more bets: those under way are played out',
    'Roll 3    You take $12 down from the place bet on 6.',
    'Seven before the point of 4: seven out.',
    'Your $10 pass bet on 4 loses, as 7 came before 4.',
    'Layout: empty',
    'Rail:   $104 ($4 ahead)',
    'The end',
    'You reached your limit of rolls. You wagered $22 in 3 rolls.',
    'You leave with $104: $4 ahead.',
  ]);
});

test("an endless session streams, apart from a module's prints, until the pipe is closed", async () => {
  const cwd = folderWith({ 'idle.mjs': 'console.log("hello"); export default () => [];' });
  const args = 'trace idle.mjs --seed 7 --max-rolls 1000000000000 --json'.split(' ');
  const { child, finished } = startCli(args, { cwd });
  const [text] = await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(JSON.parse(text.split('\n')[0])).toMatchObject({ number: 1, roll: [5, 6], rail: 1000 });
  expect(await finished).toMatchObject({ status: 0, stderr: 'hello\n' });
});

test('a session number without its seed is refused', async () => {
  expect(await refusalOf('trace pass --session 3')).toBe(
    'simcraps: --session needs the --seed that it belongs to',
  );
});
