// A setting with nothing to act on is a mistake: its writer expects something that would not happen.
import { awaitedNumber } from '../../table/bets/index.js';
import { isDont, isFlat } from '../../table/bets/line.js';
import type { Spot } from '../../table/spot.js';
import { doubtAboutMultiple } from '../../text/odds.js';
import { mistake, type Path } from './mistake.js';
import {
  allMovesOf,
  hasLadder,
  isChange,
  isRaise,
  isStep,
  listOf,
  MONEY_WORDS,
  TOTAL_WORDS,
} from './moves.js';
import { isToComeDown, type Stage } from './stage.js';
import type { Moves, Settings } from './types.js';
import { BET_WORDS, NUMBER_KEYS } from './words.js';

/** A stage that a setting holds for, among those of its sequence. */
export interface Place {
  readonly stage: Stage;
  readonly stages: readonly Stage[];
}

type Complaint = string | false;
type Check = (places: readonly Place[], settings: Settings) => Complaint;

const ADD_STAGES = 'list the amounts, as in pass: [10, 20, 40], or write stages';

/** From here on, a bare number after `odds` is as likely to be dollars. */
const LEAST_UNCLEAR_ODDS = 10;

function hasBet(places: readonly Place[], fits: (spot: Spot) => boolean): boolean {
  return [...new Set(places.map(({ stages }) => stages))].some((stages) =>
    stages.some(({ bets }) => bets.some(({ spot }) => fits(spot))),
  );
}

function checkOdds(places: readonly Place[], { odds }: Settings): Complaint {
  const isByBet = typeof odds === 'object';
  const lost = Object.keys(isByBet ? odds : {}).find(
    (word) =>
      BET_WORDS.has(word) && !hasBet(places, ({ kind }) => kind === BET_WORDS.get(word)?.kind),
  );
  if (lost !== undefined || !hasBet(places, ({ kind }) => isFlat(kind))) {
    const flat = lost ?? "pass, don't pass, come, don't come or put";
    return `have nothing to stand behind: write them beside a ${flat} bet`;
  }
  return doubtAboutOdds(odds);
}

function doubtAboutOdds(odds: Settings['odds']): Complaint {
  if (typeof odds === 'number' && odds >= LEAST_UNCLEAR_ODDS) {
    const ways = doubtAboutMultiple(String(odds))?.replace(/.*: write /, '') ?? `or ${odds}x`;
    return `may be $${odds} or ${odds} times the flat bet: write $${odds}, ${ways}`;
  }
  if (typeof odds !== 'object')
    return (typeof odds === 'string' && doubtAboutMultiple(odds)) ?? false;
  const byKey: Partial<Record<string, Settings['odds']>> = odds;
  const given = NUMBER_KEYS.filter(([key]) => key in byKey);
  if (given.length > 0 && Object.keys(byKey).some((key) => BET_WORDS.has(key))) {
    return 'name both bets and numbers: put the numbers inside their bet, as in { pass: { 6: 5x } }';
  }
  if (
    'inside' in byKey &&
    'outside' in byKey &&
    byKey.inside !== byKey.outside &&
    !('5 and 9' in byKey)
  ) {
    return 'give the 5 and 9 two amounts, as they are both inside and outside: name the numbers';
  }
  return Object.values(byKey).map(doubtAboutOdds).find(Boolean) ?? false;
}

function checkWhen(places: readonly Place[], { when }: Settings): Complaint {
  const isMadeOtherwise = ({ kind }: Spot) =>
    isFlat(kind) && when === (kind === 'pass' || kind === 'dontPass' ? 'point on' : 'point off');
  return (
    !places.some(({ stage }) => stage.settings.lasts !== undefined) &&
    !hasBet(places, (spot) => !isMadeOtherwise(spot)) &&
    'has no bet to hold back: line bets go up before a come-out, and come and put bets after it'
  );
}

const canRise = ({ stage, stages }: Place) =>
  hasLadder(stage) || allMovesOf(stage, stages).some(isRaise);

function checkMove(places: readonly Place[], move = ''): Complaint {
  if (move.startsWith('regress') && !places.some(canRise)) {
    return 'has no pressed bet to regress: to go back through stages or a list, write start again or back';
  }
  if (isChange(move)) {
    const isOnLadder = places.some(
      ({ stage }) =>
        hasLadder(stage) ||
        (typeof stage.path.at(-1) === 'number' &&
          !/^(stages|parts)$/.test(String(stage.path.at(-2)))),
    );
    return (
      isOnLadder &&
      !/^(regress( all)?|collect)$/.test(move) &&
      'would change a bet that has a list of amounts: give it one amount, or move it with next'
    );
  }
  const lengths = places.map(({ stages }) => stages.length).filter((length) => length > 1);
  if (lengths.length === 0) {
    return /^(next|forward|back|stage)/.test(move) && `has no other stage to go to: ${ADD_STAGES}`;
  }
  const fewest = lengths.reduce((least, length) => Math.min(least, length));
  const isPastTheEnd = Number(/^stage (\d+)/.exec(move)?.[1]) > fewest;
  return isPastTheEnd && `goes to ${move}, but there are only ${fewest}`;
}

function checkMoves(places: readonly Place[], moves: Moves | undefined): Complaint {
  if (typeof moves === 'object') {
    const repeat = moves.indexOf('repeat');
    if (repeat === 0 || (repeat > 0 && repeat < moves.length - 1)) {
      return 'must have repeat last, as in [press, collect, repeat]';
    }
  }
  const onStages = (move: string) => places.filter(({ stage }) => !isStep(move, stage));
  return (
    listOf(moves)
      .map((move) => onStages(move).length === places.length && checkMove(places, move))
      .find(Boolean) ?? false
  );
}

function checkLoss(places: readonly Place[], { 'on loss': moves }: Settings): Complaint {
  const staysUp = ({ stage: { settings } }: Place) =>
    !['on win', 'lasts', 'on series ahead', 'on hand ahead', 'at the cap'].some(
      (key) => key in settings,
    );
  return listOf(moves).some(isRaise) && places.every(staysUp)
    ? 'raises the bet, but nothing says what a win does: add on win: regress, or on win: collect'
    : checkMoves(places, moves);
}

const JOIN_THEM = 'write them all in the same stages, where a bet may have a list of amounts too';
const sequencesIn = (places: readonly Place[]) => new Set(places.map(({ stages }) => stages));

const isOnNumber = (spot: Spot) => awaitedNumber(spot) !== undefined;

function checkComeNumbers(places: readonly Place[], settings: Settings): Complaint {
  if (!settings['not on come numbers']) return false;
  if (!hasBet(places, isOnNumber)) return 'has no bet on a number to leave out';
  const isBlind = (place: Place) =>
    hasBet([place], isOnNumber) && !hasBet([place], ({ kind }) => kind === 'come');
  const firsts = places.filter(({ stage, stages }) => stage === stages[0] || places.length === 1);
  return (
    firsts.some(isBlind) && `needs the come bet beside the bets that it holds back: ${JOIN_THEM}`
  );
}

function checkTakeDown(places: readonly Place[], settings: Settings): Complaint {
  const [name = ''] = settings['take down']?.split(' on ') ?? [];
  if (!hasBet(places, (spot) => isDont(spot.kind) && isToComeDown(spot, { 'take down': name }))) {
    return `has no bet to take down: write it in a later stage of the part that makes the bet`;
  }
  const isUndone = ({ stage }: Place) =>
    stage.bets.some(({ spot, count }) => count > 0 && isToComeDown(spot, stage.settings));
  return (
    places.some(isUndone) &&
    `would undo the bet beside it: write it in a later stage, or name numbers as in ${name} on 6 and 8`
  );
}

function checkMoney(word: (typeof MONEY_WORDS)[number]['word']): Check {
  return (places, settings) =>
    sequencesIn(places).size > 1
      ? `counts the money of one part, but these bets go separate ways: ${JOIN_THEM}`
      : checkMove(places, settings[word]?.then);
}

/** Whether a move does anything where there is only one stage. */
const isFelt = (move = '', betsRise: boolean) =>
  move === 'stop' || isChange(move) || (move === 'start again' && betsRise);

const PAY_EVEN_MONEY = ['pass', 'dontPass', 'come', 'dontCome', 'field', 'big6', 'big8'];

const CHECKS: Partial<Record<keyof Settings, Check>> = {
  odds: checkOdds,
  when: checkWhen,
  'max come bets': (places) =>
    !hasBet(places, ({ kind }) => kind === 'come' || kind === 'dontCome') &&
    'has no bet to count: write one beside it, as in come: 10',
  'not on the point': (places, settings) =>
    settings['not on the point'] === true &&
    !hasBet(places, isOnNumber) &&
    'has no bet on a number to leave out: for no bet while the point is on, write when: point off',
  'on win': (places, settings) => checkMoves(places, settings['on win']),
  'on loss': checkLoss,
  ...Object.fromEntries(
    TOTAL_WORDS.map(({ word }): [string, Check] => [
      word,
      (places, settings) => checkMove(places, settings[word]),
    ]),
  ),
  ...Object.fromEntries(MONEY_WORDS.map(({ word }) => [word, checkMoney(word)])),
  'not on come numbers': checkComeNumbers,
  'take down': checkTakeDown,
  'max bet': (places) =>
    !places.some(({ stage, stages }) => allMovesOf(stage, stages).some(isRaise)) &&
    'has no bet that rises: add a change, as in on win: press',
  'at the cap': (places, settings) => {
    const isCapped = places.some(({ stage }) => 'max bet' in stage.settings);
    if (isCapped && isRaise(settings['at the cap'] ?? '')) {
      return 'cannot raise a bet past max bet: write regress, stay or another move';
    }
    return isCapped || places.some(({ stage }) => hasLadder(stage))
      ? checkMove(places, settings['at the cap'])
      : 'has no cap: add one, as in max bet: $60, or for a list of amounts write after the last';
  },
  'no more than needed': (places, settings) => {
    if (!settings['no more than needed']) return false;
    if (
      !places.some(
        (place) =>
          place.stage.settings['on series ahead'] && canRise(place) && !hasLadder(place.stage),
      )
    ) {
      return 'needs a goal and a press, as in on series ahead by 1 unit: start again, and on win: press 1 unit';
    }
    return (
      hasBet(places, ({ kind }) => !PAY_EVEN_MONEY.includes(kind)) &&
      'is only for bets that pay even money'
    );
  },
  'on point made': (places, settings) => checkMove(places, settings['on point made']),
  'on seven-out': (places, settings) => checkMove(places, settings['on seven-out']),
  lasts: (places) =>
    !places.some(
      ({ stage, stages }) =>
        stages[1] ?? isFelt(stage.settings['after that'], canRise({ stage, stages })),
    ) && 'leads to nothing: add after that: stop, or write stages',
  'after that': (places, settings) =>
    places.some(({ stage }) => stage.settings.lasts !== undefined)
      ? checkMove(places, settings['after that'])
      : 'follows a count of rolls: add one, as in lasts: 3 rolls, or write on win or after the last',
  'after the last': (places, settings) => {
    if (!places.some(({ stage, stages }) => stages[1] ?? hasLadder(stage)))
      return `needs two stages or more: ${ADD_STAGES}`;
    return places.some(({ stage, stages }) => stage === stages.at(-1))
      ? checkMove(places, settings['after the last'])
      : 'is in a stage that is not the last: write it beside the word stages, or at the cap for a list';
  },
};

/** Checks the settings that are written at a path against the places that they hold for. */
export function checkSettings(written: Settings, places: readonly Place[], path: Path): void {
  for (const [key, check] of Object.entries(CHECKS)) {
    const complaint = key in written && check(places, written);
    if (complaint) throw mistake([...path, key], complaint);
  }
}
