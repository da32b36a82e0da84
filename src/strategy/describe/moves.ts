// What moves a part on, or changes its bets, whether it is written or left at its default.
import { formatCount } from '../../text/numbers.js';
import { allMovesOf, hasLadder, isChange, isForAll, isRaise, isStep } from '../definition/moves.js';
import { movesOf, stageAfter, targetOf, TOTAL_WORDS } from '../definition/moves.js';
import type { Stage } from '../definition/stage.js';
import type { Move } from '../definition/types.js';
import { amount, nounOf, type Place } from './phrases.js';

const changesBets = ({ stage, stages }: Place) =>
  hasLadder(stage) || allMovesOf(stage, stages).some(isChange);

/** Bets that never vary have no stage or amount to stay at. */
const varies = (place: Place) => place.stages.length > 1 || changesBets(place);

/** `own` is for a move that follows one bet's own win or loss, and so changes only that bet. */
function phraseOf(move: Move, place: Place, own?: 'own'): string {
  const { stage, stages } = place;
  const [, verb, rest = ''] = /^((?:power |half )?\w+(?: again)?)(?: all)? ?(.*)$/.exec(move) ?? [];
  const noun = own && isStep(move, stage) ? 'step' : nounOf(stages);
  const steps = Number(rest) > 1 ? `${rest} ${noun}s` : `a ${noun}`;
  const bet = own && !isForAll(move) ? 'it' : stage.bets.length > 1 ? 'every bet' : 'the bet';
  const by = rest && amount(rest, stage.settings);
  const amounts = stage.bets.length > 1 ? 'amounts' : 'amount';
  const isInAStage = noun === 'stage' && stages.length > 1 && !changesBets(place);
  const phrases = {
    next: `go to the next ${noun}`,
    forward: `go forward ${steps}`,
    back: `go back ${steps}`,
    stage: `go to ${noun} ${rest}`,
    stay: isInAStage ? 'stay in the same stage' : `stay at the same ${amounts}, even if raised`,
    'start again': `start again at the first ${stages.length > 1 ? noun : amounts}`,
    stop: 'stop betting until the next shooter',
    double: `double ${bet}`,
    press: by ? `add ${by} to ${bet}` : `double ${bet}`,
    parlay: 'add its winnings to it, rounded down to a proper bet',
    'power press': 'add its winnings to it, rounded up to a proper bet',
    'half press': 'add half its winnings to it',
    regress: by
      ? `take ${by} off ${bet}, down to its first amount`
      : `return ${bet} to its first amount`,
    collect: `leave ${bet} as it is`,
  };
  return phrases[verb as keyof typeof phrases];
}

export const after = (event: string, move: Move | undefined, place: Place) =>
  move ? `after ${event}, ${phraseOf(move, place)}` : '';

export function onResult(result: 'win' | 'loss', place: Place): string {
  const { stage, stages } = place;
  const given = movesOf(stage, stages)[result] ?? 'stay';
  const verb = result === 'win' ? 'wins' : 'loses';
  const overall = stages.some(({ bets }) => bets.length > 1)
    ? `a roll that ${verb} overall`
    : `a ${result}`;
  if (typeof given !== 'string') {
    const whose = given.some(isForAll)
      ? `the rolls that ${result === 'win' ? 'win' : 'lose'} overall`
      : `each bet's own ${result === 'win' ? 'wins' : 'losses'}`;
    const turns = given.map((move, at) =>
      move === 'repeat'
        ? 'then count from 1 again'
        : `${at + 1 < given.length ? 'at' : 'from'} ${result} ${at + 1}, ${phraseOf(move, place, 'own')}`,
    );
    return `count ${whose}: ${turns.join('; ')}`;
  }
  if (isStep(given, stage) || (isChange(given) && !isForAll(given))) {
    return `when a bet ${verb}, ${phraseOf(given, place, 'own')}`;
  }
  if (given !== 'stay') return after(overall, given, place);
  // The sentence of `lasts` says what these do.
  if (movesOf(stage, stages).count?.of === result) return '';
  return varies(place) ? after(overall, isNextInEffect(result, place) ? 'next' : given, place) : '';
}

/** A last stage that stays needs no sentence of its own, as that of `after the last` covers it. */
function isNextInEffect(result: 'win' | 'loss', { stage, stages }: Place): boolean {
  const last = stages.length - 1;
  const before = stages[last - 1];
  if (!before || stage !== stages[last] || stageAfter(last, 'next', stages) !== last) return false;
  const [earlier, own = 'stay'] = [before, stage].map((each) => movesOf(each, stages)[result]);
  return earlier === 'next' && own === 'stay' && !hasLadder(before) && !hasLadder(stage);
}

export function onTotals(place: Place): string {
  const written = TOTAL_WORDS.filter(({ word }) => word in place.stage.settings);
  return written
    .sort((a, b) => a.totals.length - b.totals.length)
    .map(({ word }) => after(word.replace('on', 'any'), place.stage.settings[word], place))
    .join('; otherwise, ');
}

export function lasts(place: Place): string {
  const { count, rollsOver } = movesOf(place.stage, place.stages);
  if (!count) return '';
  const { most, of, isInARow } = count;
  const { when = 'always' } = place.stage.settings;
  const isOfRolls = !['win', 'loss', 'point', 'seven-out'].includes(of);
  const counted = /^\d|craps/.test(of)
    ? `${formatCount(most, 'roll')} of ${of}`
    : formatCount(most, of.replace('point', 'made point')).replace('losss', 'losses');
  const timing = isOfRolls && when !== 'always' ? ` with the ${when}` : '';
  return after(`${counted}${isInARow ? ' in a row' : ''}${timing}`, rollsOver, place);
}

export function onMoney(span: 'hand' | 'series', side: 'ahead' | 'behind', place: Place): string {
  const { settings } = place.stage;
  const goal = settings[`on ${span} ${side}`];
  if (!goal) return '';
  const since = span === 'hand' ? 'on this shooter' : 'in this series';
  const then = `${phraseOf(goal.then, place)}${span === 'series' ? ', and begin a new series' : ''}`;
  return `once these bets are ${amount(goal.by, settings)} ${side} ${since}, ${then}`;
}

export function maxBet({ stage, stages }: Place): string | null {
  const most = stage.settings['max bet'];
  if (!allMovesOf(stage, stages).some(isRaise)) return null;
  return `raise no bet above ${most === undefined ? "the table's maximum, if it has one" : amount(most, stage.settings)}`;
}

export function atTheCap(place: Place): string | null {
  const { stage, stages } = place;
  const isCapped = 'max bet' in stage.settings && allMovesOf(stage, stages).some(isRaise);
  if (!isCapped && !hasLadder(stage)) return null;
  const move = movesOf(stage, stages).atTheCap ?? 'stay';
  const then =
    move === 'stay' ? 'leave it there' : phraseOf(move, place, isChange(move) ? 'own' : undefined);
  return `when a bet would rise past ${isCapped ? 'that cap' : 'its last step'}, ${then}`;
}

export function afterTheLast(place: Place): string | null {
  const { stages } = place;
  const goesPast = (stage: Stage, at: number) =>
    isNextInEffect('win', { stage, stages }) ||
    isNextInEffect('loss', { stage, stages }) ||
    allMovesOf(stage, stages).some(
      (move) => !isChange(move) && targetOf(at, move) >= stages.length,
    );
  if (stages.length === 1 || !stages.some(goesPast)) return null;
  const move = stages.at(-1)?.settings['after the last'] ?? 'stay';
  const last = `the last ${nounOf(stages)}`;
  return move === 'stay' ? `go no further than ${last}` : `past ${last}, ${phraseOf(move, place)}`;
}

export function onSevenOut(place: Place): string {
  const { stage, stages } = place;
  const move = movesOf(stage, stages).sevenOut ?? 'stay';
  if (!varies(place)) return '';
  return move === 'stay'
    ? `the ${stages.length > 1 ? nounOf(stages) : 'amount of a bet'} carries over to the next shooter`
    : after('a seven-out', move, place);
}
