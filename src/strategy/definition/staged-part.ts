import type { BetAction } from '../../table/actions.js';
import { definitionOf } from '../../table/bets/index.js';
import { betOn, sameSpot, type Spot } from '../../table/spot.js';
import type { Player } from '../../table/state.js';
import type { Table } from '../../table/table.js';
import { upFrontVig } from '../../table/vig.js';
import { START, withTallies, type Part, type Progress } from '../parts.js';
import { Tally, type Tallies } from '../tally.js';
import { Changes, type Decision } from './changes.js';
import { countAfter } from './counts.js';
import { exitsOf, leadsNowhere, MONEY_WORDS, movesOf, reachedFrom } from './moves.js';
import { stageAfter, STOPPED } from './moves.js';
import { whyEndless } from './size.js';
import { actionsIn, chipsIn, chipsOf, type Purse, type Stage } from './stage.js';
import type { Amount } from './types.js';
import { TOTALS } from './words.js';

const NO_BETS: Stage = { bets: [], settings: {}, path: [] };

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
  }));
  const movesByStage = whole.map((stage) => movesOf(stage, whole));
  const mostTimes = Math.max(...stages.map(({ settings }) => settings['max times a shooter'] ?? 0));
  const asksFor =
    (span: string) =>
    (stage = NO_BETS) =>
      MONEY_WORDS.some((money) => money.span === span && money.word in stage.settings);
  const keepsSeries = stages.some(asksFor('series'));
  // Money that no move will ask for is forgotten, which spares positions.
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
    money.hand.add(net);
    money.series.add(net);
    const [stage, moves] = [stages[progress.stage], movesByStage[progress.stage]];
    if (!stage || !moves) return progress;
    const { settings } = stage;
    const chips = (by: Amount) =>
      chipsOf({ spot: { kind: 'pass' }, ...chipsIn(by, settings) }, purse);

    const changes = new Changes(stage, moves, progress.bets, purse);
    const reached = MONEY_WORDS.flatMap(({ word, span, sign }) => {
      const goal = settings[word];
      const isReached = goal && net * sign > 0 && money[span].reaches(chips(goal.by), sign);
      return isReached ? { span, move: goal.then } : [];
    });
    if (reached.some(({ span }) => span === 'series')) money.series.clear();
    for (const { move } of reached) changes.make(move);
    if (total === point) changes.make(moves.pointMade);
    changes.make(moves.onTotals.find(({ totals }) => totals.includes(total))?.move);
    // A bet that a goal has regressed is not pressed by the win that reached the goal.
    if (reached.every(({ move }) => move === 'stay')) {
      changes.decide(gain, ({ spot }) => resultOf(table, player, (bet) => comesFrom(bet, spot)));
    }
    const { count } = moves;
    let rolls = count ? countAfter(progress.rolls, count, settings, { total, point, gain }) : 0;
    if (rolls === count?.most) {
      changes.make(moves.rollsOver);
      rolls = 0;
    }
    const goal = settings['no more than needed'] && settings['on series ahead'];
    if (goal && changes.highest > 0 && money.series.reaches(chips(goal.by) - changes.highest + 1)) {
      changes.cutTo(chips(goal.by) - money.series.exactly());
    }
    return moved({ stage: progress.stage, rolls, times: progress.times }, progress.stage, changes);
  }

  /** `before` is the stage that the last shooter sevened out in. */
  function forNewShooter(progress: Progress, before: number, purse: Purse): Progress {
    const [stage, moves] = [stages[before], movesByStage[before]];
    if (stage && moves) {
      const changes = new Changes(
        stage,
        moves,
        progress.stage === before ? progress.bets : [],
        purse,
      );
      changes.make(moves.sevenOut);
      if (changes.move ?? progress.stage === before) progress = moved(progress, before, changes);
    }
    const { stage: next, rolls, bets } = progress;
    return next === STOPPED
      ? { stage: 0, rolls: 0, times: 0, bets }
      : { stage: next, rolls, times: 0, bets };
  }

  return {
    owns,
    ignoresTotals: movesByStage.every(
      ({ onTotals, count }) => onTotals.length === 0 && !(count && count.of in TOTALS),
    ),
    hasTallies: keepsSeries || keepsHand.length > 0,
    hasCheapBets: (rules) =>
      spots.some(
        (spot) => definitionOf(spot).limits(rules, spot, { bets: [] }).min < rules.limits.min,
      ),
    whyEndless: (rules) => whyEndless(whole, rules),
    turn(table, player, known, isNewShooter) {
      const purse = { rules: table.rules, unit };
      const before = known ?? START;
      const [hand, series] = [new Tally(before.hand), new Tally(before.series)];
      let progress = afterRoll(before, table, player, purse, { hand, series });
      if (isNewShooter) progress = forNewShooter(progress, before.stage, purse);
      const stage = stages[progress.stage] ?? NO_BETS;
      const mayBetAnew = progress.times < (stage.settings['max times a shooter'] ?? Infinity);
      const actions = actionsIn(stage, {
        rules: table.rules,
        unit,
        table,
        player,
        stages,
        spots,
        mayBetAnew,
        changed: progress.bets,
      });
      const isNewBet = ({ type, bet }: BetAction) =>
        type === 'bet' && !bet.on && !betOn(player, bet);
      const times = progress.times + Number(progress.times < mostTimes && actions.some(isNewBet));
      if (isNewShooter || !keepsHand[progress.stage]) hand.clear();
      if (!keepsSeries) series.clear();
      return {
        actions,
        progress: withTallies(
          { stage: progress.stage, rolls: progress.rolls, times, bets: progress.bets },
          { hand: hand.after, series: series.after },
        ),
        tallies: { hand: hand.change, series: series.change },
      };
    },
  };
}
