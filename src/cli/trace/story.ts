import type { Terms } from '../../strategy/compare/terms.js';
import type { StrategyResult, StrategyStopReason } from '../../strategy/session-types.js';
import { betName, lowerName } from '../../table/bet-words.js';
import type { TableEvent } from '../../table/events.js';
import { narrateTable } from '../../table/narrate.js';
import type { LayoutBet } from '../../table/spot.js';
import { costOf } from '../../table/vig.js';
import { dollars, formatCount, formatNumber } from '../../text/numbers.js';
import { paint } from '../terminal.js';
import type { LastStep, RollStep } from './steps.js';

const WIDTH = 80;
const MARGIN = ' '.repeat(10);
const COLOURS: Partial<Record<TableEvent['type'], Parameters<typeof paint>[0]>> = {
  rolled: 'bold',
  betWon: 'green',
  betLost: 'red',
  rejected: 'yellow',
};

const ENDINGS: Record<StrategyStopReason, string> = {
  broke: 'You have too little left to bet.',
  winGoal: 'You reached your win goal.',
  lossLimit: 'You reached your loss limit.',
  maxShooters: 'You reached your limit of shooters.',
  maxRolls: 'You reached your limit of rolls.',
  noDice: 'There are no dice.',
  outOfDice: 'The rolls have run out.',
  facesNeeded: 'The next roll is a bare total, and a bet needs its faces.',
};

/** Tells a session to its player, a step at a time. */
export class Story {
  private shooters = 0;
  private isNewShooter = true;
  private hasStopped = false;

  constructor(private readonly terms: Terms) {}

  tell(step: RollStep | LastStep): string[] {
    if ('result' in step) return this.ending(step);
    const [first = '', ...rest] = [...sentences(step.events), ...this.standing(step)];
    const label = `Roll ${formatNumber(step.number)} `.padEnd(MARGIN.length);
    return [...this.heading(step), '', label + first, ...rest.map((line) => MARGIN + line)];
  }

  private heading({ afterStop, events }: RollStep): string[] {
    const title = afterStop
      ? !this.hasStopped && 'No more bets: those under way are played out'
      : this.isNewShooter && `Shooter ${formatNumber(++this.shooters)}`;
    this.hasStopped = afterStop;
    this.isNewShooter = events.some(({ type }) => type === 'sevenOut');
    return title ? ['', rule(title)] : [];
  }

  private standing({ bets, rail }: RollStep): string[] {
    const staked = bets.reduce((sum, bet) => sum + costOf(bet, this.terms.rules), 0);
    const onLayout = staked > 0 ? `, and ${dollars(staked)} on the layout` : '';
    const net = describeNet(rail + staked - this.terms.rail);
    const lines = [...layoutLines(bets), `Rail:   ${dollars(rail)}${onLayout} (${net})`];
    return lines.map((line) => paint('dim', line));
  }

  private ending({ events, result }: LastStep): string[] {
    // The roll that was refused is the reason to stop, which is told below.
    const last = events.filter((event) => event.type !== 'rejected' || event.player !== undefined);
    const refunds = result.openBets
      .filter(({ fate }) => fate === 'refunded')
      .map(({ bet }) => `Your ${dollars(bet.amount)} ${betName(bet)} is handed back.`);
    return ['', rule('The end'), '', ...sentences(last), ...refunds, ...resultLines(result)];
  }
}

function sentences(events: readonly TableEvent[]): string[] {
  // The player is alone, so who shoots next goes without saying.
  const told = events.filter(({ type }) => !['pointMade', 'sevenOut'].includes(type));
  const [you] = told.flatMap((event) => ('player' in event ? (event.player ?? []) : []));
  // Each of these has one sentence. A point that is set is part of the roll's.
  const spoken = told.filter(({ type }) => type !== 'pointSet');
  return narrateTable(told, { you }).map((sentence, at) => {
    const { type } = spoken[at] as TableEvent;
    const text = type === 'rejected' ? `The dealer refuses: ${sentence}` : sentence;
    const colour = COLOURS[type];
    return colour ? paint(colour, text) : text;
  });
}

/** The bets, as many to a line as fit. */
function layoutLines(bets: readonly LayoutBet[]): string[] {
  const lines: string[] = [];
  let line = 'Layout:';
  bets.forEach((bet, at) => {
    const item = ` ${dollars(bet.amount)} ${lowerName(bet)}${at < bets.length - 1 ? ',' : ''}`;
    if (MARGIN.length + line.length + item.length > WIDTH) {
      lines.push(line);
      line = ' '.repeat('Layout:'.length);
    }
    line += item;
  });
  return [...lines, bets.length > 0 ? line : 'Layout: empty'];
}

function resultLines(result: StrategyResult): string[] {
  const { reason, rail, net, wagered, rolls, extraRolls, rejected, adjustments } = result;
  return [
    `${ENDINGS[reason]} You wagered ${dollars(wagered)} in ${formatCount(rolls + extraRolls, 'roll')}.`,
    ...(rejected > 0 ? [`The dealer refused ${formatCount(rejected, 'action')}.`] : []),
    ...adjustments.map(({ count, firstRoll, message }) =>
      paint(
        'yellow',
        `${formatCount(count, 'bet')} had to be changed, first before roll ${formatNumber(firstRoll)}: ${message}`,
      ),
    ),
    paint('bold', `You leave with ${dollars(rail)}: ${describeNet(net)}.`),
  ];
}

function describeNet(net: number): string {
  return net === 0 ? 'even' : `${dollars(Math.abs(net))} ${net > 0 ? 'ahead' : 'behind'}`;
}

function rule(title: string): string {
  return paint('bold', `── ${title} `.padEnd(WIDTH, '─'));
}
