import { execFileSync } from 'node:child_process';
import { passLineChances, sessionChances } from 'simcraps/analysis';
import { summarizeInParallel } from 'simcraps/parallel';
import { report } from './measure.js';

const TO_RUIN = { balance: 1000, bet: 100 };
const EVERY_RULE = { balance: 1050, bet: 100, stop: { target: 2000, floor: 20, maxGames: 150 } };

/** Plays a batch in a process of its own, whose time and peak memory are then the batch's alone. */
function measure(sessions) {
  const script = `
    import { playSessions, summarize } from 'simcraps/analysis';
    const start = process.cpuUsage();
    const summary = summarize(playSessions(${JSON.stringify({ ...TO_RUIN, seed: 'bench', sessions })}));
    const { user, system } = process.cpuUsage(start);
    const megabytes = process.resourceUsage().maxRSS / 1024;
    console.log(JSON.stringify({ summary, seconds: (user + system) / 1e6, megabytes }));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
}

const [small, large] = [100_000, 1_000_000].map(measure);
for (const [name, key, unit, most] of [
  ['CPU time', 'seconds', 's', 12],
  ['peak memory', 'megabytes', 'MiB', 1.25],
]) {
  const ratio = large[key] / small[key];
  report({
    name: `1,000,000 sessions against 100,000, ${name}`,
    result: `${ratio.toPrecision(3)} × (${large[key].toFixed(1)} against ${small[key].toFixed(1)} ${unit})`,
    target: `at most ${most}`,
    met: ratio <= most,
  });
}

/** In standard errors, of which a 95% interval spans 3.92. What is certain must be met exactly. */
function distance({ value, interval: [low, high] }, exact) {
  return value === exact ? 0 : Math.abs(value - exact) / ((high - low) / 3.92);
}

function reportAgreement(name, config, summary) {
  const { chances, expectedGames, expectedBalance } = sessionChances(config);
  const { totalWins, totalGames, games, balance } = summary;
  const win = passLineChances().win.value;
  const distances = [
    ...Object.keys(chances).map((reason) => distance(summary.chances[reason], chances[reason])),
    distance(games.mean, expectedGames),
    distance(balance.mean, expectedBalance),
    Math.abs(totalWins - win * totalGames) / Math.sqrt(totalGames * win * (1 - win)),
  ];
  const worst = Math.max(...distances);
  report({
    name: `1,000,000 sessions ${name}`,
    result: `${games.mean.value.toFixed(2)} games (exact ${expectedGames.toFixed(2)}); the worst of ${distances.length} figures is ${worst.toFixed(2)} standard errors from the exact one`,
    target: 'at most 3',
    met: worst <= 3,
  });
}

reportAgreement('to ruin', TO_RUIN, large.summary);
reportAgreement(
  'with every stop rule',
  EVERY_RULE,
  await summarizeInParallel({ ...EVERY_RULE, seed: 'bench', sessions: 1_000_000 }),
);
