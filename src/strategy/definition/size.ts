// What keeps a part's positions few, and what makes them endless.
import { MAX_AMOUNT } from '../../core/money.js';
import { isFlat } from '../../table/bets/line.js';
import type { HouseRules } from '../../table/house-rules.js';
import { limitsOf, spotName, type Spot } from '../../table/spot.js';
import { changesBets, isChange, isForAll, isRaise, listOf, type Stage } from './moves.js';
import type { Moves } from './types.js';

/**
 * Six numbers that are each pressed four times have 15,625 layouts together, and 30 apart. They can
 * be played apart where no bet's result moves another.
 */
export function spotsApart(stages: readonly Stage[]): Spot[][] {
  const isJoint = ({ settings, moves }: Stage) =>
    moves.byResult.some((move) => (isChange(move) ? isForAll(move) : move !== 'stay')) ||
    ['win', 'loss'].includes(moves.count?.of ?? '') ||
    moves.goals.length > 0 ||
    'max times a shooter' in settings ||
    settings['not on come numbers'];
  const all = stages.flatMap(({ bets }) => bets.map(({ spot }) => spot));
  const spots = [...new Map(all.map((spot) => [spotName(spot), spot])).values()];
  if (!stages.some(changesBets) || stages.some(isJoint)) return [spots];
  // Odds go with all the flat bets of their kind.
  const groupOf = (spot: Spot) => (isFlat(spot.kind) ? spot.kind : spotName(spot));
  const groups = [...new Set(spots.map(groupOf))];
  return groups.map((group) => spots.filter((spot) => groupOf(spot) === group));
}

/** Why the stages have no end of positions at a house, and how to give them one. */
export function whyEndless(stages: readonly Stage[], rules: HouseRules): string | undefined {
  for (const stage of stages) {
    const { bets, settings } = stage;
    for (const span of ['series', 'hand'] as const) {
      const [ahead, behind] = [`on ${span} ahead`, `on ${span} behind`] as const;
      const canFall =
        span === 'series' || bets.some(({ spot }) => losesInAHand(spot, stage, rules));
      if (settings[ahead] && !settings[behind] && canFall) {
        return `a ${span} can fall behind without end: "${behind}" would give it one`;
      }
      if (settings[behind] && !settings[ahead] && bets.length > 0) {
        return `a ${span} can get ahead without end: "${ahead}" would give it one`;
      }
    }
    const hasNoMaximum = bets.some(({ spot }) => limitsOf(spot, rules).max === MAX_AMOUNT);
    if (hasNoMaximum && risesForEver(stage)) {
      return 'a bet can rise without end: "max bet" or a table maximum would give it one';
    }
  }
  return undefined;
}

function losesInAHand(spot: Spot, { settings }: Stage, rules: HouseRules): boolean {
  if (spot.kind !== 'place' && spot.kind !== 'buy') return true;
  return settings['working on the come-out'] ?? rules.worksOnComeOut[spot.kind];
}

function risesForEver({ settings, moves }: Stage): boolean {
  if ('max bet' in settings || moves.goals.length > 0) return false;
  const ends = (move: string) => !isRaise(move) && !/^(stay|collect|regress .*\d)/.test(move);
  const rises = (given: Moves | undefined, counted?: string) => {
    const list = listOf(given);
    const recurring = given?.at(-1) === 'repeat' ? list : list.slice(-1);
    const isCounted =
      ['roll', counted].includes(moves.count?.of ?? '') && ends(moves.rollsOver ?? '');
    return recurring.some(isRaise) && !recurring.some(ends) && !isCounted;
  };
  return (
    rises(moves.win, 'win') ||
    rises(moves.loss, 'loss') ||
    [...moves.byDice, ...listOf(moves.sevenOut)].some((move) => rises(move, 'point'))
  );
}
