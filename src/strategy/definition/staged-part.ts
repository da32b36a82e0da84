import type { BetAction } from '../../table/actions.js';
import { betOn, limitsOf, sameSpot, type Spot } from '../../table/spot.js';
import type { Player } from '../../table/state.js';
import type { Table } from '../../table/table.js';
import { upFrontVig } from '../../table/vig.js';
import { START, withTallies, type Part, type Progress } from '../parts.js';
import { Tally, type Tallies } from '../tally.js';
import { Changes, type Decision } from './changes.js';
import { countAfter } from './counts.js';
import { exitsOf, isRaise, leadsNowhere, reachedFrom, stageAfter, STOPPED } from './moves.js';
import type { Stage } from './moves.js';
import { whyEndless } from './size.js';
import { actionsIn } from './stage-turn.js';
import { chipsOf, quantityIn, type Purse } from './stage.js';
import type { Amount } from './types.js';
import { TOTALS } from './words.js';

/** Whether a bet is on a spot, has travelled from it, or is odds behind such a bet. */
function comesFrom(bet: Spot, spot: Spot): boolean {
  if (spot.faces) return sameSpot(bet, spot);
  return (bet.on ?? bet.kind) === spot.kind && (spot.number ?? bet.number) === bet.number;
}

/** What some of a player's bets made of the last roll, all told. `net` is the gain less the vig. */
function resultOf({ events, rules }: Table, { id }: Player, isOwn: (bet: Spot) => boolean) {
  let [gain, vig] = [0, 0];
  let won: Decision['won'];
  for (const event of events) {
    if (event.type !== 'betWon' && event.type !== 'betLost') continue;
    const { bet } = event;
    if (event.player !== id || !isOwn(bet)) continue;
    const isWon = event.type === 'betWon';
    gain += isWon ? event.winnings : event.returned - bet.amount;
    if (!isWon || !event.staysUp) vig += upFrontVig(bet, 0, bet.amount, rules);
    if (isWon) vig += event.vig;
    if (isWon && !bet.on) won = { stake: bet.amount, winnings: event.winnings - event.vig };
  }
  return { gain, net: gain - vig, won };
}

/** The part that makes, of all the bets of some stages, those on `spots`. */
export function stagedPart(whole: readonly Stage[], spots: readonly Spot[], unit: number): Part {
  const owns = (bet: Spot) => spots.some((spot) => comesFrom(bet, spot));
  const stages = whole.map((stage) => ({
    ...stage,
    bets: stage.bets.filter(({ spot }) => owns(spot)),
    odds: stage.odds.filter(({ spot }) => owns(spot)),
  }));
  const first = stages[0] as Stage;
  const noOdds = first.odds.map(({ spot }) => ({ spot, times: 0 }));
  const stopped = { ...first, bets: [], settings: {}, odds: noOdds };
  const mostTimes = Math.max(...stages.map(({ settings }) => settings['max times a shooter'] ?? 0));
  // Money that no move will ask for is not counted, which spares positions.
  const asksFor = (span: keyof Tallies) => (stage?: Stage) =>
    stage?.moves.goals.some((goal) => goal.span === span);
  const keepsSeries = stages.some(asksFor('series'));
  const exits = stages.some(asksFor('hand')) ? exitsOf(whole, 'a hand') : [];
  const keepsHand = exits.map((_, at) =>
    [...reachedFrom(at, exits)].some((later) => asksFor('hand')(stages[later])),
  );

  function moved(progress: Progress, from: number, { move, bets }: Changes): Progress {
    const { stage, rolls, times } = progress;
    if (!move) return { stage, rolls, times, bets };
    const kept = leadsNowhere(from, move, stages) ? bets : [];
    return { stage: stageAfter(from, move, stages), rolls: 0, times, bets: kept };
  }

  /** A roll makes every change of bets that it calls for, and the first of the stage's moves. */
  function afterRoll(
    progress: Progress,
    table: Table,
    player: Player,
    purse: Purse,
    money: Tallies<Tally>,
  ): Progress {
    const [rolled] = table.events;
    if (rolled?.type !== 'rolled') return progress;
    const { total, point } = rolled;
    const { gain, net } = resultOf(table, player, owns);
    if (keepsHand[progress.stage]) money.hand.add(net);
    if (keepsSeries) money.series.add(net);
    const stage = stages[progress.stage];
    if (!stage) return progress;
    const { settings, moves } = stage;
    const chips = (by: Amount) => chipsOf(quantityIn(by, settings), { kind: 'pass' }, purse);

    const changes = new Changes(stage, progress.bets, purse);
    const { highest } = changes;
    const reached = moves.goals.filter(
      ({ span, sign, by }) => net * sign > 0 && money[span].reaches(chips(by), sign),
    );
    if (reached.some(({ span }) => span === 'series')) money.series.clear();
    for (const { then } of reached) changes.make(then);
    if (total === point) changes.make(moves.pointMade);
    changes.make(moves.onTotals.find(({ totals }) => totals.includes(total))?.move);
    // A bet that a goal has regressed is not pressed by the win that reached the goal.
    if (reached.every(({ then }) => then === 'stay')) {
      changes.decide(gain, ({ spot }) => resultOf(table, player, (bet) => comesFrom(bet, spot)));
    }
    const { count } = moves;
    let rolls = count ? countAfter(progress.rolls, count, settings, { total, point, gain }) : 0;
    if (rolls === count?.most) {
      changes.make(moves.rollsOver);
      rolls = 0;
    }
    // A look at the tally slows a session, so it is spared where the last turn's cut still holds.
    const isCut = net === 0 && changes.highest <= highest && !isRaise(moves.sevenOut ?? '');
    const goal = !isCut && settings['no more than needed'] && settings['on series ahead'];
    if (goal && changes.highest > 0 && money.series.reaches(chips(goal.by) - changes.highest + 1)) {
      changes.cutTo(chips(goal.by) - money.series.exactly());
    }
    return moved({ stage: progress.stage, rolls, times: progress.times }, progress.stage, changes);
  }

  /** `before` is the stage that the last shooter sevened out in. */
  function forNewShooter(progress: Progress, before: number, purse: Purse): Progress {
    const [stage, hasStayed] = [stages[before], progress.stage === before];
    if (stage) {
      const changes = new Changes(stage, hasStayed ? progress.bets : [], purse);
      changes.make(stage.moves.sevenOut);
      if (changes.move ?? hasStayed) progress = moved(progress, before, changes);
    }
    const { stage: next, rolls, bets } = progress;
    return next === STOPPED ? { ...START, bets } : { stage: next, rolls, times: 0, bets };
  }

  return {
    owns,
    ignoresTotals: stages.every(
      ({ moves: { onTotals, count } }) => onTotals.length === 0 && !(count && count.of in TOTALS),
    ),
    hasCheapBets: (rules) => spots.some((spot) => limitsOf(spot, rules).min < rules.limits.min),
    whyEndless: (rules) => whyEndless(whole, rules),
    turn(table, player, known, isNewShooter) {
      const { rules } = table;
      const before = known ?? START;
      const [hand, series] = [new Tally(before.hand), new Tally(before.series)];
      let progress = afterRoll(before, table, player, { rules, unit }, { hand, series });
      if (isNewShooter) progress = forNewShooter(progress, before.stage, { rules, unit });
      const { stage, rolls, bets } = progress;
      const moment = { rules, unit, table, player, spots, progress };
      const actions = actionsIn(stages[stage] ?? stopped, moment);
      const isNewBet = ({ type, bet }: BetAction) =>
        type === 'bet' && !bet.on && !betOn(player, bet);
      const times = progress.times + Number(progress.times < mostTimes && actions.some(isNewBet));
      if (keepsHand[before.stage] && (isNewShooter || !keepsHand[stage])) hand.clear();
      const tallies = { hand: hand.after, series: series.after };
      return {
        actions,
        progress: withTallies({ stage, rolls, times, bets }, tallies),
        tallies:
          hand.isUsed || series.isUsed ? { hand: hand.change, series: series.change } : undefined,
      };
    },
  };
}
