// What each setting of a stage comes to, whether it is written or left at its default.
import { definitionOf } from '../../table/bets/index.js';
import { isDont, isFlat } from '../../table/bets/line.js';
import type { BetKind, Spot } from '../../table/spot.js';
import { formatCount } from '../../text/numbers.js';
import type { Stage } from '../definition/moves.js';
import type { Settings, TotalsWord } from '../definition/types.js';
import { BET_WORDS } from '../definition/words.js';
import { after, afterTheLast, atTheCap, lasts, maxBet, onMoney } from './moves.js';
import { onResult, onSevenOut, onTotals } from './moves.js';
import { amount, and } from './phrases.js';

/** Empty where there is nothing to say, and null where the setting could not matter. */
type Clause = string | null;
type Clauses = Record<Exclude<keyof Settings, `on ${TotalsWord}`> | 'on a total', Clause>;

const TIMES = {
  always: 'before any roll, a come-out too',
  'point on': 'only while the point is on',
  'point off': 'only before a come-out',
};

/** In the order in which they are said. A new setting does not compile until it is here. */
export function clausesOf(stage: Stage): Clauses {
  const { settings } = stage;
  const spots = stage.bets.flatMap(({ spot, count, ladder }) => (count > 0 || ladder ? spot : []));
  const forBets = (clause: string, fits: (spot: Spot) => boolean = () => true) =>
    spots.some(fits) ? clause : null;
  const ifSet = (key: keyof Settings, clause: string) => forBets(settings[key] ? clause : '');
  const { 'max times a shooter': times, 'take down': down } = settings;
  const others = spots.some(({ kind }) => isFlat(kind)) ? ' other than line and come bets' : '';
  const works = settings['working on the come-out'];
  return {
    // The amounts themselves say it.
    amounts: null,
    when: forBets(
      `bets${others} go up ${TIMES[settings.when ?? 'always']}`,
      ({ kind }) => !isFlat(kind),
    ),
    'max come bets': comeBets(spots, settings),
    odds: odds(stage),
    'max times a shooter': forBets(
      times ? `make new bets on at most ${formatCount(times, 'roll')} of each shooter's hand` : '',
    ),
    'not on the point': ifSet('not on the point', 'leave out the number that is the point'),
    'not on come numbers': ifSet(
      'not on come numbers',
      'leave out any number that a come bet covers',
    ),
    'take down': down ? `take down the ${down}, and any odds, once there is a number` : '',
    'working on the come-out': forBets(
      works === undefined
        ? ''
        : `bets that can be turned off ${works ? 'work' : 'are off'} on the come-out`,
      (spot) => isFlat(spot.kind) || definitionOf(spot).worksOnComeOut !== undefined,
    ),
    'on win': forBets(onResult('win', stage)),
    'on loss': forBets(onResult('loss', stage)),
    'on point made': after('a made point', settings['on point made'], stage),
    'on a total': onTotals(stage),
    lasts: lasts(stage),
    // It is said with `lasts`.
    'after that': null,
    'on hand ahead': forBets(onMoney('hand', 'ahead', stage)),
    'on hand behind': forBets(onMoney('hand', 'behind', stage)),
    'on series ahead': forBets(onMoney('series', 'ahead', stage)),
    'on series behind': forBets(onMoney('series', 'behind', stage)),
    'no more than needed': ifSet(
      'no more than needed',
      'cut a raised bet to what it takes to reach that goal',
    ),
    'max bet': maxBet(stage),
    'at the cap': atTheCap(stage),
    'after the last': afterTheLast(stage),
    'on seven-out': onSevenOut(stage),
  };
}

function comeBets(spots: readonly Spot[], { 'max come bets': most }: Settings): Clause {
  const names = spots.flatMap(({ kind }) =>
    kind === 'dontCome' ? "don't come" : kind === 'come' ? kind : [],
  );
  if (names.length === 0) return null;
  const limit = most ? `, unless ${most} already ${most === 1 ? 'has' : 'have'} a number` : '';
  return `make a new ${and(names)} bet before each roll while the point is on${limit}`;
}

const verbFor = (kind: BetKind) => (isDont(kind) ? 'lay' : 'take');

function odds(stage: Stage): Clause {
  const { stages } = stage;
  const { odds = 0 } = stage.settings;
  // A flat bet with a number outlasts its stage, and its odds follow the later ones.
  const holders = odds ? stages : stages.slice(0, stages.indexOf(stage) + 1);
  const kinds = holders.flatMap(({ bets }) => bets.map(({ spot }) => spot.kind)).filter(isFlat);
  if (kinds.length === 0) return null;
  const verbs = [...new Set(kinds.map(verbFor))].join(' or ');
  if (typeof odds !== 'object') return `${verbs} ${oddsPhrase(odds)}`;
  const byBet = Object.entries(odds).flatMap(([word, own]) => {
    const kind = BET_WORDS.get(word)?.kind;
    return kind ? `${verbFor(kind)} ${oddsPhrase(own)} behind the ${word}` : [];
  });
  return `${and(byBet) || `${verbs} ${oddsPhrase(odds)}`}, and no other odds`;
}

function oddsPhrase(odds: unknown): string {
  if (typeof odds === 'object' && odds !== null) {
    const where = (key: string) =>
      /^\d/.test(key) ? key : `${key.replace('across', 'box')} numbers`;
    return and(Object.entries(odds).map(([key, own]) => `${oddsPhrase(own)} on the ${where(key)}`));
  }
  const text = String(odds).replace(/ ?(x|times)$/, '');
  if (text === 'full') return 'full odds';
  if (/\$|unit/.test(text)) return `${amount(text, {})} in odds`;
  return text === '0' ? 'no odds' : `${text} times odds`;
}
