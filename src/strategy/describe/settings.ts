// What each setting of a stage comes to, whether it is written or left at its default.
import { definitionOf } from '../../table/bets/index.js';
import { isFlat } from '../../table/bets/line.js';
import type { Spot } from '../../table/spot.js';
import { formatCount } from '../../text/numbers.js';
import { movesOf, stageAfter } from '../definition/moves.js';
import type { Stage } from '../definition/stage.js';
import type { Move, Settings, TotalsWord } from '../definition/types.js';
import { BET_WORDS } from '../definition/words.js';
import { amount, and, move, nounOf } from './phrases.js';

/** A clause for a stage. It is empty if there is nothing to say, and null if it could never matter. */
export type Clause = (stage: Stage, stages: readonly Stage[]) => string | null;

const hasBet = ({ bets }: Stage, fits: (spot: Spot) => boolean = () => true) =>
  bets.some(({ spot, count }) => count > 0 && fits(spot));

/** For a setting that does nothing unless it is written. */
function ifSet<Key extends keyof Settings>(
  key: Key,
  say: (value: NonNullable<Settings[Key]>, stage: Stage, stages: readonly Stage[]) => string,
): Clause {
  return (stage, stages) => {
    const value = stage.settings[key];
    return value === undefined || value === false ? '' : say(value, stage, stages);
  };
}

const forBets =
  (clause: Clause, fits?: (spot: Spot) => boolean): Clause =>
  (stage, stages) =>
    hasBet(stage, fits) ? clause(stage, stages) : null;

function oddsPhrase(odds: unknown): string {
  if (typeof odds === 'object' && odds !== null) {
    return and(
      Object.entries(odds).map(([numbers, own]) => `${oddsPhrase(own)} on the ${numbers}`),
    );
  }
  const text = String(odds).replace(/ ?(x|times)$/, '');
  if (text === 'full') return 'full odds';
  if (/\$|unit/.test(text)) return `${amount(text, {})} in odds`;
  return text === '0' ? 'no odds' : `${text} times odds`;
}

const verbFor = (kind = '') => (kind.startsWith('dont') ? 'lay' : 'take');

const odds: Clause = (stage, stages) => {
  const { odds = 0 } = stage.settings;
  // A flat bet with a number outlasts its stage, and its odds follow the next.
  const holders = stage === stages[0] && !odds ? [stage] : stages;
  const kinds = holders.flatMap(({ bets }) => bets.map(({ spot }) => spot.kind)).filter(isFlat);
  if (kinds.length === 0) return null;
  const byBet = Object.entries(odds).filter(([word]) => BET_WORDS.has(word));
  const each = byBet.map(
    ([word, own]) => `${verbFor(BET_WORDS.get(word)?.kind)} ${oddsPhrase(own)} behind the ${word}`,
  );
  const all = `${[...new Set(kinds.map(verbFor))].join(' or ')} ${oddsPhrase(odds)}`;
  return `${and(each) || all}${typeof odds === 'object' ? ', and no other odds' : ''}`;
};

const TIMES = {
  always: 'before any roll, a come-out too',
  'point on': 'only while the point is on',
  'point off': 'only before a come-out',
};

const when: Clause = (stage) => {
  const bets = hasBet(stage, ({ kind }) => isFlat(kind))
    ? 'bets other than line and come bets'
    : 'bets';
  return `${bets} go up ${TIMES[stage.settings.when ?? 'always']}`;
};

const comeBets: Clause = ({ settings: { 'max come bets': most }, bets }) => {
  const names = bets.flatMap(({ spot: { kind } }) =>
    kind === 'come' ? kind : kind === 'dontCome' ? "don't come" : [],
  );
  const limit =
    most === undefined
      ? ''
      : `, unless ${most === 1 ? 'one already has' : `${most} already have`} a number`;
  return `make a new ${names.join(' or ')} bet before each roll while the point is on${limit}`;
};

const working: Clause = ({ settings: { 'working on the come-out': works } }) =>
  works === undefined
    ? ''
    : `bets that can be turned off ${works ? 'work' : 'are off'} on the come-out`;

function after(
  event: string,
  written: Move | readonly (Move | 'repeat')[],
  stage: Stage,
  stages: readonly Stage[],
): string {
  if (typeof written === 'string')
    return `after ${event}, ${move(written, stages, stage.settings)}`;
  const each = written.map((one) =>
    one === 'repeat' ? 'repeat' : move(one, stages, stage.settings),
  );
  return `after ${event}, in turn: ${each.join('; then ')}`;
}

const staysAtTheEnd = (stages: readonly Stage[]) =>
  stageAfter(stages.length - 1, 'next', stages) === stages.length - 1;

const onResult = (result: 'win' | 'loss'): Clause =>
  forBets((stage, stages) => {
    let written = movesOf(stage, stages)[result] ?? 'stay';
    if (stages.length === 1 && written === 'stay') return '';
    // What `after the last` says needs no exception here.
    const before = stage === stages.at(-1) && stages.at(-2);
    if (
      before &&
      written === 'stay' &&
      staysAtTheEnd(stages) &&
      movesOf(before, stages)[result] === 'next'
    )
      written = 'next';
    const isOne = stages.every(({ bets }) => bets.length < 2);
    return after(
      isOne ? `a ${result}` : `a roll that ${result === 'win' ? 'wins' : 'loses'} overall`,
      written,
      stage,
      stages,
    );
  });

const sevenOut: Clause = (stage, stages) => {
  const written = movesOf(stage, stages).sevenOut ?? 'stay';
  if (stages.length === 1) return '';
  return written === 'stay'
    ? `the ${nounOf(stages)} carries over to the next shooter`
    : after('a seven-out', written, stage, stages);
};

const lasts = () =>
  ifSet('lasts', (lasts, stage, stages) => {
    const { when = 'always', 'after that': then = 'next' } = stage.settings;
    const count = /^\d+$/.test(String(lasts)) ? formatCount(Number(lasts), 'roll') : lasts;
    return after(`${count}${when === 'always' ? '' : ` with the ${when}`}`, then, stage, stages);
  });

const afterTheLast: Clause = (stage, stages) => {
  const { 'after the last': written = 'stay' } = (stages.at(-1) as Stage).settings;
  if (stages.length === 1) return null;
  const noun = nounOf(stages);
  return written === 'stay'
    ? `go no further than the last ${noun}`
    : `past the last ${noun}, ${move(written, stages, stage.settings)}`;
};

const onMoney = (span: 'hand' | 'series', side: 'ahead' | 'behind') =>
  ifSet(`on ${span} ${side}`, ({ by, then }, { settings }, stages) => {
    const [what, end] =
      span === 'hand' ? ["the shooter's hand", ''] : ['the series', ', and begin a new series'];
    return `once ${what} is ${amount(by, settings)} ${side}, ${move(then, stages, settings)}${end}`;
  });

const onTotals: Clause = (stage, stages) =>
  Object.entries(stage.settings)
    .filter(([key]) => key.startsWith('on ') && !(key in clauses()))
    .map(([key, written]) => after(`any ${key.slice(3)}`, written as Move, stage, stages))
    .join('; ');

const saidElsewhere: Clause = () => null;

type Clauses = Readonly<Record<Exclude<keyof Settings, `on ${TotalsWord}`> | 'totals', Clause>>;

/**
 * In the order in which they are said. A new setting does not compile until it is here. Bundlers
 * leave out a function that is not called, where they would keep a table that is made by calls.
 */
export const clauses = (): Clauses => ({
  amounts: saidElsewhere,
  when: forBets(when, ({ kind }) => !isFlat(kind)),
  'max come bets': forBets(comeBets, ({ kind }) => kind === 'come' || kind === 'dontCome'),
  odds,
  'max times a shooter': forBets(
    ifSet(
      'max times a shooter',
      (most) => `make new bets on at most ${formatCount(most, 'roll')} of each shooter's hand`,
    ),
  ),
  'not on the point': forBets(
    ifSet('not on the point', () => 'leave out the number that is the point'),
  ),
  'not on come numbers': forBets(
    ifSet('not on come numbers', () => 'leave out any number that a come bet covers'),
  ),
  'take down': ifSet('take down', (bets) => `take down ${bets}, even with a number`),
  'working on the come-out': forBets(
    working,
    (spot) => isFlat(spot.kind) || definitionOf(spot).worksOnComeOut !== undefined,
  ),
  'on win': onResult('win'),
  'on loss': onResult('loss'),
  'on point made': ifSet('on point made', (...[written, stage, stages]) =>
    after('a made point', written, stage, stages),
  ),
  totals: onTotals,
  lasts: lasts(),
  'after that': saidElsewhere,
  'on hand ahead': onMoney('hand', 'ahead'),
  'on hand behind': onMoney('hand', 'behind'),
  'on series ahead': onMoney('series', 'ahead'),
  'on series behind': onMoney('series', 'behind'),
  'max bet': forBets(
    ifSet('max bet', (most, { settings }) => `raise no bet above ${amount(most, settings)}`),
  ),
  'at the cap': forBets(
    ifSet(
      'at the cap',
      (written, { settings }, stages) =>
        `when a bet can rise no further, ${move(written, stages, settings)}`,
    ),
  ),
  'no more than needed': forBets(
    ifSet(
      'no more than needed',
      () => 'never bet more than it takes to reach the goal of the series',
    ),
  ),
  'after the last': afterTheLast,
  'on seven-out': sevenOut,
});
