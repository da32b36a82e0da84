import type { BetAction } from '../../table/actions.js';
import { betOn, isSameSpot, type Spot } from '../../table/spot.js';
import type { Player } from '../../table/state.js';
import type { Table } from '../../table/table.js';
import type { Part, Progress } from '../parts.js';
import { movesOf, stageAfter, STOPPED } from './moves.js';
import { actionsIn, type Stage } from './stage.js';

const START: Progress = { stage: 0, rolls: 0, times: 0 };
const NO_BETS: Stage = { bets: [], settings: {}, path: [] };

export function spotsOf(stages: readonly Stage[]): Spot[] {
  const all = stages.flatMap(({ bets }) => bets.map(({ spot }) => spot));
  return all.reduce<Spot[]>(
    (spots, spot) => (spots.some((known) => isSameSpot(known, spot)) ? spots : [...spots, spot]),
    [],
  );
}

/** Whether a bet is on a spot, has travelled from it, or is odds behind such a bet. */
function comesFrom(bet: Spot, spot: Spot): boolean {
  if (spot.faces) return isSameSpot(bet, spot);
  return (bet.on ?? bet.kind) === spot.kind && (spot.number ?? bet.number) === bet.number;
}

export function stagedPart(stages: readonly Stage[], unit: number): Part {
  const spots = spotsOf(stages);
  const owns = (bet: Spot) => spots.some((spot) => comesFrom(bet, spot));
  const movesByStage = stages.map((stage) => movesOf(stage, stages));
  const mostTimes = Math.max(...stages.map(({ settings }) => settings['max times a shooter'] ?? 0));

  /** What the part's own bets made of the last roll, all told. */
  function gainOf({ events }: Table, { id }: Player): number {
    let gain = 0;
    for (const event of events) {
      if (!('bet' in event) || event.player !== id || !owns(event.bet)) continue;
      if (event.type === 'betWon') gain += event.winnings;
      else if (event.type === 'betLost') gain -= event.bet.amount - event.returned;
    }
    return gain;
  }

  /** A roll makes one move at most: for a made point, else for a win or a loss, else for the count. */
  function afterRoll(progress: Progress, table: Table, player: Player): Progress {
    const [rolled] = table.events;
    const [stage, moves] = [stages[progress.stage], movesByStage[progress.stage]];
    if (rolled?.type !== 'rolled' || !stage || !moves) return progress;
    const { settings } = stage;
    const gain = gainOf(table, player);
    const isCounted = settings.when !== (rolled.point === null ? 'point on' : 'point off');
    const lasts = parseInt(String(settings.lasts ?? 1));
    const rolls = moves.rollsOver && isCounted ? progress.rolls + 1 : progress.rolls;
    const move = [
      rolled.total === rolled.point && moves.pointMade,
      gain > 0 && moves.win,
      gain < 0 && moves.loss,
      rolls >= lasts && moves.rollsOver,
    ].find((each) => each && each !== 'stay');
    if (!move) return { ...progress, rolls: rolls % lasts };
    return {
      stage: stageAfter(progress.stage, move, stages),
      rolls: 0,
      times: progress.times,
    };
  }

  /** `before` is the stage that the last shooter sevened out in. */
  function forNewShooter({ stage, rolls }: Progress, before: number): Progress {
    const moves = movesByStage[before];
    const move = moves ? moves.sevenOut : 'start again';
    if (move && move !== 'stay') [stage, rolls] = [stageAfter(before, move, stages), 0];
    return stage === STOPPED ? START : { stage, rolls, times: 0 };
  }

  return {
    owns,
    turn(table, player, known, isNewShooter) {
      const before = known ?? START;
      let progress = afterRoll(before, table, player);
      if (isNewShooter) progress = forNewShooter(progress, before.stage);
      const stage = stages[progress.stage] ?? NO_BETS;
      const mayBetAnew = progress.times < (stage.settings['max times a shooter'] ?? Infinity);
      const actions = actionsIn(stage, { table, player, stages, spots, unit, mayBetAnew });
      const isNewBet = ({ type, bet }: BetAction) =>
        type === 'bet' && !bet.on && !betOn(player, bet);
      if (progress.times < mostTimes && actions.some(isNewBet)) {
        progress = { ...progress, times: progress.times + 1 };
      }
      const isAtStart = progress.stage === 0 && progress.rolls === 0 && progress.times === 0;
      return { actions, progress: isAtStart ? null : progress };
    },
  };
}
