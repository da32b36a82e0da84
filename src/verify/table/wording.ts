// The rules of the table, in words.
import Fraction from 'fraction.js';
import type { Roll } from '../../core/roll.js';
import { sumOf } from '../../core/roll.js';
import { decide } from '../../core/rules.js';
import { betName } from '../../table/bet-words.js';
import { isDecided } from '../../table/bets/definition.js';
import { definitionOf } from '../../table/bets/index.js';
import { ratioOf, type Payout } from '../../table/payout.js';
import { pointsOf } from '../../table/points.js';
import { isWorking } from '../../table/spot.js';
import type { Bet, LayoutBet } from '../../table/spot.js';
import type { Table } from '../../table/table.js';
import { dollars } from '../../text/numbers.js';
import { playerOf } from './case.js';
import type { RuleChange } from './rule-changes.js';

const ROUNDED = { nearest: 'to the nearest chip', down: 'down', up: 'up' };

function toOne(payout: Payout): string {
  const { n, d } = new Fraction(...ratioOf(payout));
  return `${n} to ${d}`;
}

/** The rules by which a roll settles what is on `table`. `made` are all the bets so far. */
export function rulesAt(table: Table, roll: Roll, made: readonly Bet[]): string {
  const { bets } = playerOf(table);
  const gone = made.filter(({ kind }) => !bets.some((bet) => bet.kind === kind));
  const sentences = [
    ...bets.flatMap((bet) => [...settling(bet, table, roll), ...vig(bet, table)]),
    ...gone.map((bet) => `The ${betName(bet)} came down when it was decided.`),
    ...(made.length === 0 ? ['Without a bet, no roll changes the rail.'] : []),
  ];
  return [...new Set(sentences)].join(' ');
}

function settling(bet: LayoutBet, table: Table, roll: Roll): string[] {
  const { rules, point } = table;
  const definition = definitionOf(bet);
  const total = sumOf(roll);
  const decision = decide(pointsOf(rules), point, total);
  const result = definition.settle(bet, { roll, total, decision }, rules);
  const name = `The ${betName(bet)}`;
  if (!isDecided(result)) {
    const counts = definition.collects ? ', and counts only what came since it was made' : '';
    return [`${name} is not decided by this ${total}${counts}.`];
  }
  if (!isWorking(table, bet)) {
    const fate = definition.returnsWhenOff ? 'comes back' : 'stays up';
    return [`${name} is off on a come-out roll, and ${fate}.`];
  }
  const [gain, stake] = result;
  const mayBeOff = bet.kind in rules.worksOnComeOut || bet.on !== undefined;
  const works = point === null && mayBeOff ? ' works on a come-out roll, and' : '';
  const why = definition.because(bet, { roll, total }, gain > 0);
  if (gain === 0) return [`${name} is a tie on this ${total}.`];
  if (gain < 0 && gain + stake > 0) return [`${name} wins on one part, and loses the others.`];
  if (gain < 0) return [`${name}${works} loses, as ${why}.`];
  const rounded = (bet.amount * gain) % stake === 0 ? '' : ', rounded down';
  const cap = rules.maxPayout === null ? '' : `, up to ${dollars(rules.maxPayout)}`;
  return [`${name}${works} pays ${toOne(result)}${rounded}${cap}, as ${why}.`];
}

function vig(bet: LayoutBet, { rules }: Table): string[] {
  const base = definitionOf(bet).vigBase?.(bet);
  if (!base) return [];
  const of = base[0] === base[1] ? 'the stake' : 'what the bet can win';
  const isWhole = (bet.amount * base[0] * rules.vigPercent) % (100 * base[1]) === 0;
  const rounded = isWhole ? '' : `, rounded ${ROUNDED[rules.vigRounding]}`;
  const when = rules.vigOnWin ? 'only from a win' : 'when the bet is made';
  return [`The vig is ${rules.vigPercent}% of ${of}${rounded}, and is taken ${when}.`];
}

const GROUPS: Readonly<Record<string, string>> = {
  hardway: 'hardways',
  big: 'big 6 and big 8',
  comeOdds: 'come odds',
  dontComeOdds: "don't come odds",
};

/** What follows "plays as if". `bet` is one that the rule bears on. */
export function asIf({ path, value }: RuleChange, bet: Bet): string {
  const [name, key = '', count] = path;
  const pays = () => (value === null ? 'lost' : `paid ${toOne(value as Payout)}`);
  switch (name) {
    case 'variant':
      return `the game were ${String(value)} craps`;
    case 'barred':
      return `the don't side tied on ${String(value)}`;
    case 'vigPercent':
      return `the vig were ${String(value)}%`;
    case 'vigOnWin':
      return `the vig were taken ${value ? 'only from a win' : 'when the bet is made'}`;
    case 'vigRounding':
      return `the vig were rounded ${ROUNDED[value as keyof typeof ROUNDED]}`;
    case 'maxPayout':
      return `no bet won more than ${dollars(Number(value))}`;
    case 'worksOnComeOut':
      return `${GROUPS[key] ?? `${betName(bet).replace(/ bet.*/, '')} bets`} were ${value ? 'working' : 'off'} on the come-out`;
    case 'field':
      return `the field ${pays()} on ${key}`;
    case 'pays':
      if (key === 'fire') return `the fire bet ${pays()} with ${String(count)} points`;
      if (key === 'hop') return `${String(count)} hops ${pays()}`;
      return `the ${betName(count ? bet : ({ kind: key } as Bet))} ${pays()}`;
    default:
      return `${path.join('.')} were ${JSON.stringify(value)}`;
  }
}
