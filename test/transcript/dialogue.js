import { readFileSync } from 'node:fs';
import { seededDice, Simulation } from '../../src/entries/index.js';
import { checkTranscript, formatEvent, formatStatistics } from '../../src/entries/text.js';
import { fixture } from '../support/cli.js';

export const example = (path) => readFileSync(fixture(`transcripts/${path}.txt`));

/** Ada brings $250 and bets $100. She has $350 after games 1, 3 and 5, and $50 near the end. */
export const PLAIN = example('right/plain').toString();

export const faultsOf = (text, options) =>
  checkTranscript(text, options).findings.filter(({ severity }) => severity === 'fault');

export const codesOf = (text, options) => faultsOf(text, options).map(({ code }) => code);

/** A session from its first bet to its statistics, as `simcraps --balance --bet` prints it. */
export function session({ seed = 0, fixSpelling, dice = seededDice(seed), ...config }) {
  const start = Simulation.create({ ...config, dice });
  const style = { name: config.name, fixSpelling };
  const lines = [...Simulation.stream(start)].flatMap((event) => formatEvent(event, style));
  return [...lines, '', ...formatStatistics(Simulation.run(start).metrics, style), ''].join('\n');
}

/** The same with its questions. `refused` are bad bets that come before the good one. */
export function dialogue({ echo = true, refused = [], replay = 'n', name = 'Ada', ...config }) {
  const typed = (answer) => (echo ? `${answer}\n` : '');
  const range = `between $1 and $${config.balance}: `;
  return [
    `Welcome to SimCraps! Enter your user name: ${typed(name)}Hello ${name}!\n`,
    `Enter the amount of money you will bring to the table: ${typed(config.balance)}`,
    `Enter the bet amount ${range}`,
    ...refused.map((answer) => `${typed(answer)}Invalid bet! Please enter a bet ${range}`),
    typed(config.bet),
    session({ name, ...config }),
    `\nReplay? Enter 'y' or 'n': ${typed(replay)}`,
  ].join('');
}
