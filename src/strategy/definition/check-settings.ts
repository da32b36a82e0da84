// A setting with nothing to act on is a mistake: its writer expects something that would not happen.
import { awaitedNumber } from '../../table/bets/index.js';
import { isDont, isFlat } from '../../table/bets/line.js';
import type { Spot } from '../../table/spot.js';
import { doubtAboutMultiple } from '../../text/odds.js';
import { mistake, type Path } from './mistake.js';
import { hasLadder, isChange, isRaise, isStep, listOf, raisesBets } from './moves.js';
import { MONEY_WORDS, TOTAL_WORDS, type Stage } from './moves.js';
import { isToComeDown } from './stage.js';
import type { Moves, Settings } from './types.js';
import { BET_WORDS, NUMBER_KEYS } from './words.js';

/** The stages that a setting holds for. */
type Places = readonly Stage[];
type Complaint = string | false;
type Check = (places: Places, settings: Settings) => Complaint;

const ADD_STAGES = 'list the amounts, as in pass: [10, 20, 40], or write stages';

/** From here on, a bare number after `odds` is as likely to be dollars. */
const LEAST_UNCLEAR_ODDS = 10;

const sequencesIn = (places: Places) => [...new Set(places.map(({ stages }) => stages))];

function hasBet(places: Places, fits: (spot: Spot) => boolean): boolean {
  const stages = sequencesIn(places).flat();
  return stages.some(({ bets }) => bets.some(({ spot }) => fits(spot)));
}

const isSet = (places: Places, key: keyof Settings) =>
  places.some(({ settings }) => key in settings);

function checkOdds(places: Places, { odds }: Settings): Complaint {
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

function checkWhen(places: Places, { when }: Settings): Complaint {
  const isMadeOtherwise = ({ kind }: Spot) =>
    isFlat(kind) && when === (kind === 'pass' || kind === 'dontPass' ? 'point on' : 'point off');
  return (
    !isSet(places, 'lasts') &&
    !hasBet(places, (spot) => !isMadeOtherwise(spot)) &&
    'has no bet to hold back: line bets go up before a come-out, and come and put bets after it'
  );
}

const canRise = (stage: Stage) => hasLadder(stage) || raisesBets(stage);

function checkMove(places: Places, move = ''): Complaint {
  if (move.startsWith('regress') && !places.some(canRise)) {
    return 'has no pressed bet to regress: to go back through stages or a list, write start again or back';
  }
  if (isChange(move)) {
    const isListed = ({ path }: Stage) =>
      typeof path.at(-1) === 'number' && !/^(stages|parts)$/.test(String(path.at(-2)));
    return (
      places.some((stage) => hasLadder(stage) || isListed(stage)) &&
      !/^(regress( all)?|collect)$/.test(move) &&
      'would change a bet that has a list of amounts: give it one amount, or move it with next'
    );
  }
  const lengths = places.map(({ stages }) => stages.length).filter((length) => length > 1);
  if (lengths.length === 0) {
    return /^(next|forward|back|stage)/.test(move) && `has no other stage to go to: ${ADD_STAGES}`;
  }
  const fewest = Math.min(...new Set(lengths));
  const isPastTheEnd = Number(/^stage (\d+)/.exec(move)?.[1]) > fewest;
  return isPastTheEnd && `goes to ${move}, but there are only ${fewest}`;
}

function checkMoves(places: Places, moves: Moves = []): Complaint {
  const repeat = typeof moves === 'object' ? moves.indexOf('repeat') : -1;
  if (repeat === 0 || (repeat > 0 && repeat < moves.length - 1)) {
    return 'must have repeat last, as in [press, collect, repeat]';
  }
  const ofStages = listOf(moves).filter((move) => !places.some((stage) => isStep(move, stage)));
  return ofStages.map((move) => checkMove(places, move)).find(Boolean) ?? false;
}

const MAY_END_A_RISE = [
  'on win',
  'lasts',
  'on series ahead',
  'on hand ahead',
  'at the cap',
] as const;

function checkLoss(places: Places, { 'on loss': moves }: Settings): Complaint {
  return listOf(moves).some(isRaise) && !MAY_END_A_RISE.some((key) => isSet(places, key))
    ? 'raises the bet, but nothing says what a win does: add on win: regress, or on win: collect'
    : checkMoves(places, moves);
}

const JOIN_THEM = 'write them all in the same stages, where a bet may have a list of amounts too';

const isOnNumber = (spot: Spot) => awaitedNumber(spot) !== undefined;

function checkComeNumbers(places: Places, settings: Settings): Complaint {
  if (!settings['not on come numbers']) return false;
  if (!hasBet(places, isOnNumber)) return 'has no bet on a number to leave out';
  const isBlind = (place: Stage) =>
    hasBet([place], isOnNumber) && !hasBet([place], ({ kind }) => kind === 'come');
  const firsts = places.filter((stage) => stage === stage.stages[0] || places.length === 1);
  return (
    firsts.some(isBlind) && `needs the come bet beside the bets that it holds back: ${JOIN_THEM}`
  );
}

function checkTakeDown(places: Places, settings: Settings): Complaint {
  const [name = ''] = settings['take down']?.split(' on ') ?? [];
  if (!hasBet(places, (spot) => isDont(spot.kind) && isToComeDown(spot, { 'take down': name }))) {
    return `has no bet to take down: write it in a later stage of the part that makes the bet`;
  }
  const isUndone = (stage: Stage) =>
    stage.bets.some(({ spot, count }) => count > 0 && isToComeDown(spot, stage.settings));
  return (
    places.some(isUndone) &&
    `would undo the bet beside it: write it in a later stage, or name numbers as in ${name} on 6 and 8`
  );
}

const ofMove =
  (word: (typeof TOTAL_WORDS)[number]['word'] | 'on point made' | 'on seven-out'): Check =>
  (places, settings) =>
    checkMove(places, settings[word]);

function ofGoal(word: (typeof MONEY_WORDS)[number]['word']): Check {
  return (places, settings) =>
    sequencesIn(places).length > 1
      ? `counts the money of one part, but these bets go separate ways: ${JOIN_THEM}`
      : checkMove(places, settings[word]?.then);
}

/** Whether the move at a full count does anything, which most do not where there is only one stage. */
function leadsSomewhere(stage: Stage): boolean {
  const move = stage.settings['after that'] ?? '';
  const resets = move === 'start again' && canRise(stage);
  return stage.stages.length > 1 || move === 'stop' || isChange(move) || resets;
}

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
  ...Object.fromEntries(TOTAL_WORDS.map(({ word }) => [word, ofMove(word)])),
  ...Object.fromEntries(MONEY_WORDS.map(({ word }) => [word, ofGoal(word)])),
  'not on come numbers': checkComeNumbers,
  'take down': checkTakeDown,
  'max bet': (places) =>
    !places.some(raisesBets) && 'has no bet that rises: add a change, as in on win: press',
  'at the cap': (places, settings) => {
    const isCapped = isSet(places, 'max bet');
    if (isCapped && isRaise(settings['at the cap'] ?? '')) {
      return 'cannot raise a bet past max bet: write regress, stay or another move';
    }
    return isCapped || places.some(hasLadder)
      ? checkMove(places, settings['at the cap'])
      : 'has no cap: add one, as in max bet: $60, or for a list of amounts write after the last';
  },
  'no more than needed': (places, settings) => {
    if (!settings['no more than needed']) return false;
    const isPressedToAGoal = (stage: Stage) =>
      'on series ahead' in stage.settings && raisesBets(stage) && !hasLadder(stage);
    if (!places.some(isPressedToAGoal)) {
      return 'needs a goal and a press, as in on series ahead by 1 unit: start again, and on win: press 1 unit';
    }
    return (
      hasBet(places, ({ kind }) => !PAY_EVEN_MONEY.includes(kind)) &&
      'is only for bets that pay even money'
    );
  },
  'on point made': ofMove('on point made'),
  'on seven-out': ofMove('on seven-out'),
  lasts: (places) =>
    !places.some(leadsSomewhere) && 'leads to nothing: add after that: stop, or write stages',
  'after that': (places, settings) =>
    isSet(places, 'lasts')
      ? checkMove(places, settings['after that'])
      : 'follows a count of rolls: add one, as in lasts: 3 rolls, or write on win or after the last',
  'after the last': (places, settings) => {
    if (!places.some((stage) => stage.stages[1] ?? hasLadder(stage)))
      return `needs two stages or more: ${ADD_STAGES}`;
    return places.some((stage) => stage === stage.stages.at(-1))
      ? checkMove(places, settings['after the last'])
      : 'is in a stage that is not the last: write it beside the word stages, or at the cap for a list';
  },
};

/** Checks the settings that are written at a path against the places that they hold for. */
export function checkSettings(written: Settings, places: Places, path: Path): void {
  for (const [key, check] of Object.entries(CHECKS)) {
    const complaint = key in written && check(places, written);
    if (complaint) throw mistake([...path, key], complaint);
  }
}
