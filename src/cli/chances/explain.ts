import type { Exact } from '../../analysis/exact.js';
import type { PassLineChances } from '../../analysis/pass-line.js';
import type { SessionChances } from '../../analysis/session-chances.js';
import type { Config } from '../../core/config.js';
import { formatChance, formatMean, formatMoney } from '../../text/figures.js';
import { formatNumber } from '../../text/numbers.js';
import { describeStakes, describeStops, endingsOf } from '../session-words.js';
import { alignColumns } from '../terminal.js';

export function explainPassLine(chances: PassLineChances): string[] {
  const { win, lose, outcomes, houseEdge, meanRolls, meanHandRolls } = chances;
  const row = (label: string, { fraction, value }: Exact) => [label, fraction, formatChance(value)];
  const mean = ({ fraction, value }: Exact) => `${formatNumber(value, 2)} rolls (${fraction})`;
  return [
    'One game of the pass line:',
    '',
    ...alignColumns([
      row('Wins', win),
      row('  with a natural', outcomes.natural),
      row('  by making the point', outcomes.pointMade),
      row('Loses', lose),
      row('  to craps', outcomes.craps),
      row('  to a seven-out', outcomes.sevenOut),
      row('House edge', houseEdge),
    ]),
    '',
    `On average, the house keeps ${formatMoney(100 * houseEdge.value)} of every $100 bet.`,
    `A game takes ${mean(meanRolls)}, and a shooter's hand ${mean(meanHandRolls)}.`,
    'For a whole session, add --balance and --bet.',
  ];
}

export function explainSession(config: Config, session: SessionChances): string[] {
  const { chances, expectedGames, expectedBalance } = session;
  const endings = endingsOf(config).map(({ reason, label }) => [
    label,
    formatChance(chances[reason]),
    inWords(chances[reason]),
  ]);
  return [
    `A session of ${describeStakes(config)}, ${describeStops(config)}:`,
    '',
    ...alignColumns(endings),
    '',
    `On average, it lasts ${formatMean(expectedGames)} games and ends with ${formatMoney(expectedBalance)}, ` +
      `a loss of ${formatMoney(config.balance - expectedBalance)}.`,
  ];
}

function inWords(chance: number): string {
  if (chance >= 0.995) return '';
  if (chance >= 0.1) return `about ${Math.round(100 * chance)} in 100`;
  return chance > 1e-15 ? `about 1 in ${formatNumber(Number((1 / chance).toPrecision(2)))}` : '';
}
