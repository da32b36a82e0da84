// What moves a part on, or changes its bets, whether it is written or left at its default.
import { formatCount } from '../../text/numbers.js';
import { changesBets, hasLadder, isChange, isForAll, isStep } from '../definition/moves.js';
import { raisesBets, stageAfter, targetOf, type Stage } from '../definition/moves.js';
import type { Move } from '../definition/types.js';
import { amount, nounOf } from './phrases.js';

/** Bets that never vary have no stage or amount to stay at. */
const varies = (stage: Stage) => stage.stages.length > 1 || changesBets(stage);

/** `own` is for a move that follows one bet's own win or loss, and so changes only that bet. */
function phraseOf(move: Move, stage: Stage, own?: 'own'): string {
  const { stages } = stage;
  const [, verb, rest = ''] = /^((?:power |half )?\w+(?: again)?)(?: all)? ?(.*)$/.exec(move) ?? [];
  const noun = own && isStep(move, stage) ? 'step' : nounOf(stages);
  const steps = Number(rest) > 1 ? `${rest} ${noun}s` : `a ${noun}`;
  const bet = own && !isForAll(move) ? 'it' : stage.bets.length > 1 ? 'every bet' : 'the bet';
  const by = rest && amount(rest, stage.settings);
  const amounts = stage.bets.length > 1 ? 'amounts' : 'amount';
  const isInAStage = noun === 'stage' && stages.length > 1 && !changesBets(stage);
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

export const after = (event: string, move: Move | undefined, stage: Stage) =>
  move ? `after ${event}, ${phraseOf(move, stage)}` : '';

export function onResult(result: 'win' | 'loss', stage: Stage): string {
  const { stages } = stage;
  const given = stage.moves[result] ?? 'stay';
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
        : `${at + 1 < given.length ? 'at' : 'from'} ${result} ${at + 1}, ${phraseOf(move, stage, 'own')}`,
    );
    return `count ${whose}: ${turns.join('; ')}`;
  }
  if (isStep(given, stage) || (isChange(given) && !isForAll(given))) {
    return `when a bet ${verb}, ${phraseOf(given, stage, 'own')}`;
  }
  if (given !== 'stay') return after(overall, given, stage);
  // The sentence of `lasts` says what these do.
  if (stage.moves.count?.of === result) return '';
  return varies(stage) ? after(overall, isNextInEffect(result, stage) ? 'next' : given, stage) : '';
}

/** A last stage that stays needs no sentence of its own, as that of `after the last` covers it. */
function isNextInEffect(result: 'win' | 'loss', stage: Stage): boolean {
  const { stages } = stage;
  const last = stages.length - 1;
  const before = stages[last - 1];
  if (!before || stage !== stages[last] || stageAfter(last, 'next', stages) !== last) return false;
  const [earlier, own = 'stay'] = [before, stage].map((each) => each.moves[result]);
  return earlier === 'next' && own === 'stay' && !hasLadder(before) && !hasLadder(stage);
}

export function onTotals(stage: Stage): string {
  return stage.moves.onTotals
    .map(({ word, move }) => after(word.replace('on', 'any'), move, stage))
    .join('; otherwise, ');
}

export function lasts(stage: Stage): string {
  const { count, rollsOver } = stage.moves;
  if (!count) return '';
  const { most, of, isInARow } = count;
  const { when = 'always' } = stage.settings;
  const isOfRolls = !['win', 'loss', 'point', 'seven-out'].includes(of);
  const counted = /^\d|craps/.test(of)
    ? `${formatCount(most, 'roll')} of ${of}`
    : formatCount(most, of.replace('point', 'made point')).replace('losss', 'losses');
  const timing = isOfRolls && when !== 'always' ? ` with the ${when}` : '';
  return after(`${counted}${isInARow ? ' in a row' : ''}${timing}`, rollsOver, stage);
}

export function onMoney(span: 'hand' | 'series', side: 'ahead' | 'behind', stage: Stage): string {
  const { settings } = stage;
  const goal = settings[`on ${span} ${side}`];
  if (!goal) return '';
  const since = span === 'hand' ? 'on this shooter' : 'in this series';
  const then = `${phraseOf(goal.then, stage)}${span === 'series' ? ', and begin a new series' : ''}`;
  return `once these bets are ${amount(goal.by, settings)} ${side} ${since}, ${then}`;
}

export function maxBet(stage: Stage): string | null {
  const most = stage.settings['max bet'];
  if (!raisesBets(stage)) return null;
  return `raise no bet above ${most === undefined ? "the table's maximum, if it has one" : amount(most, stage.settings)}`;
}

export function atTheCap(stage: Stage): string | null {
  const isCapped = 'max bet' in stage.settings && raisesBets(stage);
  if (!isCapped && !hasLadder(stage)) return null;
  const move = stage.moves.atTheCap ?? 'stay';
  const then =
    move === 'stay' ? 'leave it there' : phraseOf(move, stage, isChange(move) ? 'own' : undefined);
  return `when a bet would rise past ${isCapped ? 'that cap' : 'its last step'}, ${then}`;
}

export function afterTheLast(stage: Stage): string | null {
  const { stages } = stage;
  const goesPast = (each: Stage, at: number) =>
    isNextInEffect('win', each) ||
    isNextInEffect('loss', each) ||
    each.moves.all.some((move) => !isChange(move) && targetOf(at, move) >= stages.length);
  if (stages.length === 1 || !stages.some(goesPast)) return null;
  const move = stages.at(-1)?.settings['after the last'] ?? 'stay';
  const last = `the last ${nounOf(stages)}`;
  return move === 'stay' ? `go no further than ${last}` : `past ${last}, ${phraseOf(move, stage)}`;
}

export function onSevenOut(stage: Stage): string {
  const { stages } = stage;
  const move = stage.moves.sevenOut ?? 'stay';
  if (!varies(stage)) return '';
  return move === 'stay'
    ? `the ${stages.length > 1 ? nounOf(stages) : 'amount of a bet'} carries over to the next shooter`
    : after('a seven-out', move, stage);
}
