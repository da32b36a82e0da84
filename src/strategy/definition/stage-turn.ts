// The actions with which a part comes to the bets that its stage wants.
import type { BetAction } from '../../table/actions.js';
import { awaitedNumber, definitionOf } from '../../table/bets/index.js';
import { isFlat } from '../../table/bets/line.js';
import { isBehind } from '../../table/bets/odds.js';
import { betOn, isOffered, sameSpot, toBet, type Bet, type Spot } from '../../table/spot.js';
import type { Player } from '../../table/state.js';
import type { Table } from '../../table/table.js';
import type { Progress } from '../parts.js';
import { tableAfter } from '../strategy.js';
import { actionsToReach, hasRoomFor, wantedOdds } from '../wanted-bets.js';
import type { Stage } from './moves.js';
import { chipsOf, isToComeDown, type Purse, type StageBet } from './stage.js';
import type { Settings } from './types.js';
import { FOLLOWERS } from './words.js';

/** What one turn of a part has to go by. `spots` are those of all its stages. */
export interface Moment extends Purse {
  readonly table: Table;
  readonly player: Player;
  readonly spots: readonly Spot[];
  readonly progress: Progress;
}

const WORKING = 'working on the come-out';

/** In the order of their claim on the rail: what comes down, then odds, then the stage's own. */
export function actionsIn(stage: Stage, moment: Moment): BetAction[] {
  const { bets, settings } = stage;
  const own: Bet[] = [];
  bets.forEach((bet, at) => {
    if (isCalledFor(bet, bets, moment.table))
      own.push(toBet(bet.spot, amountNow(bet, at, settings, moment)));
  });
  const dropped = moment.spots
    .filter((spot) => betOn(moment.player, spot) && !own.some((bet) => sameSpot(bet, spot)))
    .map((spot) => toBet(spot, 0));
  const wanted = dropped.concat(takenDown(settings, moment), oddsIn(stage, moment), own);
  const actions = reach(wanted, stage, moment);
  if (!actions.some(({ bet }) => bet.kind === 'put')) return actions;
  // A put bet has its number at once, so its odds need not wait for a roll.
  const [table, player] = tableAfter(moment.table, moment.player, actions);
  const later = { ...moment, table, player };
  return [...actions, ...reach(oddsIn(stage, later), stage, later)];
}

/** While a bet that follows the point is on a number, it outranks that number's own. */
function isCalledFor(bet: StageBet, bets: readonly StageBet[], { point }: Table): boolean {
  const isOn = ({ spot, follows }: StageBet) =>
    follows !== undefined && point !== null && FOLLOWERS[follows](point) === spot.number;
  return bet.follows
    ? isOn(bet)
    : !bets.some((other) => isOn(other) && sameSpot(other.spot, bet.spot));
}

/** The odds come down before the bet that they stand behind. */
function takenDown(settings: Settings, { player, spots }: Moment): Bet[] {
  if (!settings['take down']) return [];
  return player.bets.flatMap(({ kind: on, number }) => {
    const flat = { kind: on, number } as Spot;
    if (!spots.some(({ kind }) => kind === on) || !isToComeDown(flat, settings)) return [];
    return [toBet({ kind: 'odds', on, number } as Spot, 0), toBet(flat, 0)];
  });
}

function oddsIn({ odds }: Stage, moment: Moment): Bet[] {
  const { player, rules } = moment;
  const wanted: Bet[] = [];
  for (const flat of player.bets) {
    const asked = odds.find(({ spot }) => isBehind(spot, flat));
    if (!asked || !isOffered(asked.spot, rules)) continue;
    const { spot, times, amount } = asked;
    const chips = amount ? chipsOf(amount, spot, moment) : wantedOdds(spot, flat, times, rules);
    wanted.push(toBet(spot, chips));
  }
  return wanted;
}

function reach(wanted: readonly Bet[], { settings, stages }: Stage, moment: Moment): BetAction[] {
  const { table, player } = moment;
  const isEverSet = stages.some((stage) => stage.settings[WORKING] !== undefined);
  const withWorking = (bet: Bet): Bet => {
    const byHouse = definitionOf(bet).worksOnComeOut?.(table.rules, bet);
    const wasSet = betOn(player, bet)?.working !== undefined;
    // What another stage has set goes back to how the house has it.
    const working = settings[WORKING] ?? (wasSet ? byHouse : undefined);
    return byHouse === undefined || working === undefined ? bet : { ...bet, working };
  };
  return actionsToReach(table, player, isEverSet ? wanted.map(withWorking) : wanted);
}

/** Chips come down at any time, but go up only when the settings say. */
function amountNow(bet: StageBet, at: number, settings: Settings, moment: Moment): number {
  const { table, player, progress } = moment;
  const { spot } = bet;
  const awaited = awaitedNumber(spot);
  if (settings['not on the point'] && awaited === table.point) return 0;
  const isCovered = ({ kind, number }: Spot) => kind === 'come' && number === awaited;
  if (settings['not on come numbers'] && awaited && player.bets.some(isCovered)) return 0;
  const { amount = 0, rung = 0 } = progress.bets?.[at] ?? {};
  const chips = amount || chipsOf(bet.ladder?.[rung] ?? bet, spot, moment);
  const held = betOn(player, spot)?.amount ?? 0;
  const mayBetAnew = progress.times < (settings['max times a shooter'] ?? Infinity);
  const mayAdd = (held > 0 || mayBetAnew) && isItsTurn(spot, settings, moment);
  return mayAdd ? chips : Math.min(held, chips);
}

/** Whatever `when` says, line bets go up before a come-out, and come bets after it if there is room. */
function isItsTurn({ kind }: Spot, settings: Settings, { table, player }: Moment): boolean {
  if (!isFlat(kind)) return settings.when !== (table.point === null ? 'point on' : 'point off');
  if (kind === 'pass' || kind === 'dontPass') return table.point === null;
  const most = kind === 'put' ? undefined : settings['max come bets'];
  return table.point !== null && hasRoomFor(kind, most ?? Infinity, player);
}
