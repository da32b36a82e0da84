import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { describeRules } from '../../../src/cli/rule-words.js';
import { termsFromFlags } from '../../../src/cli/compare/terms.js';
import { seededDice } from '../../../src/entries/index.js';
import { compareStrategies, playStrategy, strategies } from '../../../src/entries/strategy.js';
import { layingToWin, readRules } from '../../../src/table/rules-schema.js';
import { folderWith, runCli, startCli } from '../../support/cli.js';
import { refusalOf } from '../refusal.js';

const sum = (values) => values.reduce((all, value) => all + value, 0);
const betting = (bet) => `(_, { id }) => [{ type: 'bet', player: id, bet: ${bet} }]`;

test('every figure is that of playStrategy on the same dice, on any number of threads', async () => {
  const names = ['martingale', 'three-point-molly'];
  const command =
    `compare ${names.join(' ')} --balance 60 --unit 5 --max-rolls 40 --max-shooters 5 --win-goal 90 ` +
    '--odds 2 --table-min 5 --seed 7 --first-session 3 --sessions 200 --json --threads';
  const [one, three] = await Promise.all([1, 3].map((threads) => runCli(`${command} ${threads}`)));
  expect(three).toEqual({ status: 0, stdout: one.stdout, stderr: '' });

  const stop = { maxRolls: 40, maxShooters: 5, winGoal: 90 };
  const rules = {
    odds: 2,
    layOdds: layingToWin(readRules({ odds: 2 }).odds),
    limits: { min: 5 },
    propLimits: { min: 1 },
  };
  const options = { rail: 60, stop, rules };
  const play = (name) =>
    Array.from({ length: 200 }, (_, index) =>
      playStrategy(strategies[name].create(5), { ...options, dice: seededDice(7, 3 + index) }),
    );
  const report = JSON.parse(one.stdout);
  expect(report).toMatchObject({
    ...options,
    rules: { odds: { 4: 2 } },
    played: 200,
    partial: false,
  });
  const named = new Map(names.map((name) => [name, strategies[name]]));
  const range = { unit: 5, seed: 7, firstSession: 3, sessions: 200 };
  expect(compareStrategies(named, { ...options, ...range })).toMatchObject({
    ranking: report.ranking,
    strategies: report.strategies,
  });
  const first = play(names[0]);
  for (const [index, name] of names.entries()) {
    const results = play(name);
    const mean = (of) => expect.closeTo(sum(results.map(of)) / 200, 9);
    const nets = results.map(({ net }) => net).sort((a, b) => a - b);
    const value = sum(nets) / 200;
    const margin = 1.97196 * Math.sqrt(sum(nets.map((net) => (net - value) ** 2)) / 199 / 200);
    const bets = results.flatMap(({ openBets }) => openBets);
    expect(report.strategies[index]).toMatchObject({
      name,
      result: {
        mean: { interval: [expect.closeTo(value - margin, 3), expect.closeTo(value + margin, 3)] },
        min: nets[0],
        max: nets[199],
        quantiles: { p5: nets[9], p50: nets[99], p95: nets[189] },
      },
      againstFirst: { value: mean(({ net }, session) => net - first[session].net) },
      ahead: { value: mean(({ net }) => net > 0) },
      ruin: { value: mean(({ rail }) => rail < 5) },
      edge: { value: -sum(nets) / sum(results.map(({ wagered }) => wagered)) },
      meanWagered: mean(({ wagered }) => wagered),
      meanRolls: mean(({ rolls }) => rolls),
      reasons: { winGoal: results.filter(({ reason }) => reason === 'winGoal').length },
      openBets: {
        meanAmount: sum(bets.map(({ bet }) => bet.amount)) / 200,
        lost: bets.filter(({ fate }) => fate === 'lost').length,
      },
    });
    expect(report.strategies[index].ruin.value).toBeGreaterThan(0);
  }
});

test('a roll file is one session, and what the table refused or handed back is told', async () => {
  const cwd = folderWith({
    'rolls.txt': '7 4 4 6',
    'late&.mjs': `console.log('hello'); export default ${betting("{ kind: 'come', amount: 5 }")}`,
    'hard.cjs': `exports.create = (amount) => ${betting("{ kind: 'hardway', number: 4, amount }")}`,
  });
  const args = 'compare pass late&.mjs hard.cjs --rolls rolls.txt --svg a.svg --details';
  const { status, stdout, stderr } = await runCli(args, { cwd });
  expect([status, stderr]).toEqual([0, 'hello\n']);
  expect(stdout).toMatch(/^1 +pass +\+\$20 +4 +\$20 +-100\.00% +out of rolls$/m);
  expect(stdout).toMatch(/^pass +\$10 +0 +0 +0 +1$/m);
  expect(stdout).toContain(
    'late&.mjs: the table rejected 3 actions.\n  3 × POINT_IS_OFF, first before roll 1 of session 0: ',
  );
  expect(stdout).toContain('hard.cjs: 1 session ended early, at a bare total');
  const svg = fs.readFileSync(join(cwd, 'a.svg'), 'utf8');
  expect(svg).toMatch(/>\* The table rejected.*>late&#38;\.mjs \*</s);
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
});

test('a file plays as the built-in one that it spells, beside its exact worth', async () => {
  const cwd = folderWith({ mine: Buffer.from('\ufeffPass: 1 unit\r\n', 'utf16le') });
  const args = 'compare pass mine martingale --unit 28 --seed 7 --sessions 5 --threads 1';
  const { stdout } = await runCli(`${args} --max-shooters 1 --details`, { cwd });
  const row = (name) =>
    new RegExp(`^${name}( +-\\$1\\.00 .* 1\\.41%)$`, 'm').exec(stdout)[1].trim();
  expect(row('mine')).toBe(row('pass'));
  expect(stdout).toMatch(/^martingale has no exact worth.* a bet can rise without end/m);
});

test('it leads with the ranking, and keeps the other tables for --details', async () => {
  const cwd = folderWith({ 'no.mjs': `export default ${betting("{ kind: 'pass', amount: 0 }")}` });
  const args =
    'compare no.mjs iron-cross pass dont-pass --seed 7 --sessions 300 --max-rolls 100 --loss-limit 200';
  const { stdout } = await runCli(args, { cwd });
  expect(stdout).toMatch(/\n\nRanking .*\n1 .*pass .*\n2 .*pass .*\n3 +iron-cross .*\n- +no.mjs /);
  expect(stdout).toMatch(/^These sessions cannot tell \S*pass from \S*pass/m);
  expect(stdout).toMatch(/^iron-cross: \d+ sessions overshot the loss limit, by \$.* at most/m);
  expect(stdout).not.toContain('Spread');
});

test('Ctrl-C gives the sessions that are done, marked as partial', async () => {
  // It hangs in the 300th session, by when the first chunks have been counted.
  const cwd = folderWith({
    'stuck.mjs': `
      import { writeFileSync } from 'node:fs';
      let turns = 0;
      export default () => {
        if (++turns < 3000) return [];
        writeFileSync('stuck', '');
        for (;;);
      };`,
  });
  const args = 'compare pass stuck.mjs --max-rolls 10 --seed 7 --threads 1 --json --svg a.svg';
  const { child, finished } = startCli(args.split(' '), { cwd });
  try {
    await vi.waitUntil(() => fs.existsSync(join(cwd, 'stuck')), { timeout: 30_000 });
  } finally {
    child.kill('SIGINT');
  }
  const { status, stdout, stderr } = await finished;
  const { partial, played, strategies: scores } = JSON.parse(stdout);
  expect([status, partial, stderr]).toEqual([130, true, `Interrupted after ${played} sessions.\n`]);
  expect(scores.map(({ reasons }) => reasons.maxRolls)).toEqual([played, played]);
  const svg = fs.readFileSync(join(cwd, 'a.svg'), 'utf8');
  expect(svg).toContain(`>Partial: ${played} of 10,000 sessions`);
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
});

test('a strategy that throws gives one line, with the first session that it threw in', async () => {
  const source = `export default ({ point }) => {\n  if (point === 10) throw new Error('no');\n  return [];\n};`;
  const cwd = folderWith({ 'mine.mjs': source });
  await runCli('compare pass --sessions 2 --svg a.svg', { cwd });
  const earlier = fs.readFileSync(join(cwd, 'a.svg'), 'utf8');
  const args = 'compare pass mine.mjs --max-rolls 2 --seed 7 --threads 2 --svg a.svg';
  const reachesTen = (session) => {
    const points = [];
    const options = { rail: 1, dice: seededDice(7, session), stop: { maxRolls: 2 } };
    playStrategy(({ point }) => (points.push(point), []), options);
    return points.includes(10);
  };
  const session = [...Array(200).keys()].find(reachesTen);
  expect(await runCli(args, { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr: `simcraps: mine.mjs:2: in session ${session}, the strategy threw: no\n`,
  });
  expect(fs.readdirSync(cwd).sort()).toEqual(['a.svg', 'mine.mjs']);
  expect(fs.readFileSync(join(cwd, 'a.svg'), 'utf8')).toBe(earlier);
});

test.each([
  ['export default (', /^simcraps: mine.mjs: it cannot be loaded: syntax error: .*\n$/],
  ['\nnothing();', /^simcraps: mine.mjs:2: it cannot be loaded: nothing is not defined\n$/],
  ['await new Promise(() => {});', /^simcraps: mine.mjs: it cannot be loaded: it awaits .*\n$/],
  ['export default (_, p) => (p.rail++, [])', /^simcraps: mine.mjs: .* changed the player's .*\n$/],
  ['export const mine = () => [];', /^simcraps: mine.mjs: it must export a strategy .*\n$/],
  ['export const create = () => 5;', /^simcraps: mine.mjs: create\(10\) must return .* not 5\n$/],
])('the module %j is refused', async (source, message) => {
  const cwd = folderWith({ 'mine.mjs': source });
  const result = await runCli('compare mine.mjs --seed 7 --threads 1', { cwd });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test.each([
  ['', /name some strategies/],
  ['pass --not-offered fire,fier', /"fier" is not one of pass, /],
  ['mine.yaml --svg mine.yaml', /--svg would overwrite mine.yaml/],
  ['pass --rolls rolls.txt --svg ./rolls.txt', /--svg would overwrite .\/rolls.txt/],
  ['pass --rolls rolls.txt --sessions 3', /--rolls has 2 rolls, too few for --sessions 3/],
])('compare %s is refused', async (args, message) => {
  const cwd = folderWith({ 'rolls.txt': '7 7', 'mine.yaml': 'pass: 5' });
  expect(await refusalOf(`compare ${args}`, cwd)).toMatch(message);
});

test('--list names every built-in strategy', async () => {
  const { stdout } = await runCli('compare --list');
  expect(stdout.match(/^\S+/gm)).toEqual(Object.keys(strategies));
});

test.each([
  [{}, { unit: 10, stop: { maxRolls: 200 }, atStop: 'playOut' }],
  [
    { rail: 4, atStop: 'refund' },
    { unit: 4, atStop: 'refund' },
  ],
  [{ tableMin: 25 }, { unit: 25 }],
  [{ lossLimit: 50 }, { stop: { maxRolls: 100_000, lossLimit: 50 } }],
  [{ maxShooters: 3 }, { stop: { maxRolls: undefined } }],
])('the flags %j give the terms %j', async (flags, terms) => {
  expect(await termsFromFlags({ rail: 1000, ...flags })).toMatchObject(terms);
});

test.each([
  [{ rail: 5, unit: 6 }, '--unit (or --bet) must be at most the rail, 5, not 6'],
  [
    { rail: 5, tableMin: 10 },
    '--rail (or --balance) must be at least the table minimum, 10, not 5',
  ],
])('the flags %j are refused', async (flags, message) => {
  await expect(termsFromFlags(flags)).rejects.toThrow(message);
});

test.each([
  [{}, 'standard'],
  [
    { maxPayout: 5000, notOffered: ['fire', 'dontCome'] },
    "$5,000 maximum payout, no fire or don't come bets",
  ],
  [{ odds: { 4: 1, 5: 2, 6: 3, 8: 3, 9: 2, 10: 1 } }, '1-2-3× odds'],
  [{ odds: { 8: 0, 10: 100 } }, '(3× on 4, 4× on 5, 5× on 6, 0× on 8, 4× on 9, 100× on 10) odds'],
  [{ variant: 'crapless', limits: { min: 15 }, odds: 10 }, 'crapless, $15 minimum, 10× odds'],
  [{ field: { 12: 3 }, pays: { place: { 4: [2, 1] } } }, 'field pays 3:1 on 12, pays.place.4 2:1'],
])('the rules %j read as %j', (rules, words) => {
  const asFlagsDo = { layOdds: layingToWin(readRules(rules).odds), propLimits: { min: 1 } };
  expect(describeRules(readRules({ ...rules, ...asFlagsDo }))).toBe(words);
});
