import type { Answers } from '../../strategy/compare/outlook.js';
import { formatMoney } from '../../text/figures.js';
import { dollars, formatCount, formatNumber } from '../../text/numbers.js';
import { printable } from '../../text/printable.js';
import { paint } from '../terminal.js';

type Score = Omit<Answers, 'chances' | 'bankroll' | 'bankrollIntervals'> & {
  readonly name: string;
};

/** A loss limit is looked at between rolls, and one roll may take much more than was left of it. */
export function overshootLines({ name, overshoot }: Score): string[] {
  if (!overshoot) return [];
  const { sessions, mean, max } = overshoot;
  const amounts = `by ${formatMoney(mean)} on average and ${dollars(max)} at most`;
  return [
    `${printable(name)}: ${formatCount(sessions, 'session')} overshot the loss limit, ${amounts}.`,
  ];
}

/** What would otherwise pass for a result of the strategy as it was meant. */
export function warnings(score: Score): string[] {
  const { name, rejected, rejections, adjustments, meanWagered, reasons } = score;
  const cutShort = formatCount(reasons.facesNeeded, 'session');
  return [
    rejected > 0 && `${name}: the table rejected ${formatCount(rejected, 'action')}.`,
    ...rejections.map(countLine),
    adjustments.length > 0 && `${name}: some bets were fitted to the rail or to a limit.`,
    ...adjustments.map(countLine),
    reasons.facesNeeded > 0 &&
      `${name}: ${cutShort} ended early, at a bare total where a bet needed the faces.`,
    meanWagered === 0 && `${name}: no bet was decided.`,
  ].flatMap((line) => (line ? paint('yellow', printable(line)) : []));
}

function countLine(counted: Score['rejections' | 'adjustments'][number]): string {
  const { code, count, message, firstSession, firstRoll } = counted;
  return `  ${formatNumber(count)} × ${code}, first before roll ${firstRoll} of session ${firstSession}: ${message}`;
}
