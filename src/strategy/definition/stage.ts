// A stage with every setting filled in, and the bets that it wants.
import { MAX_AMOUNT } from '../../core/money.js';
import type { BetAction } from '../../table/actions.js';
import { definitionOf } from '../../table/bets/index.js';
import { isFlat } from '../../table/bets/line.js';
import { attempt } from '../../table/reducer.js';
import { betOn, isSameSpot, toBet, type Bet, type BetKind, type Spot } from '../../table/spot.js';
import { playerAt, type Player } from '../../table/state.js';
import type { Table } from '../../table/table.js';
import { stepOf } from '../../table/winnings.js';
import { actionsToReach, hasRoomFor, wantedOdds } from '../wanted-bets.js';
import type { Path } from './mistake.js';
import type { OddsMultiple, Settings } from './types.js';
import { BET_WORDS } from './words.js';

export interface StageBet {
  readonly spot: Spot;
  readonly count: number;
  readonly isInUnits: boolean;
  readonly path: Path;
}

export interface Stage {
  readonly bets: readonly StageBet[];
  readonly settings: Settings;
  readonly path: Path;
}

/** What one turn of a part has to go by. `spots` are those of all its `stages`. */
export interface Moment {
  readonly table: Table;
  readonly player: Player;
  readonly stages: readonly Stage[];
  readonly spots: readonly Spot[];
  readonly unit: number;
  readonly mayBetAnew: boolean;
}

const WORKING = 'working on the come-out';

/** In the order of their claim on the rail: what comes down, then odds, then the stage's own. */
export function actionsIn({ bets, settings }: Stage, moment: Moment): BetAction[] {
  const dropped = moment.spots
    .filter((spot) => betOn(moment.player, spot) && !bets.some((bet) => isSameSpot(bet.spot, spot)))
    .map((spot) => toBet(spot, 0));
  const own = bets.map((bet) => toBet(bet.spot, amountNow(bet, settings, moment)));
  const actions = reach([...dropped, ...oddsIn(settings, moment), ...own], settings, moment);
  if (!actions.some(({ bet }) => bet.kind === 'put')) return actions;
  // A put bet has its number at once, so its odds need not wait for a roll.
  const table = actions.reduce(attempt, moment.table);
  const later = { ...moment, table, player: playerAt(table, moment.player.id) as Player };
  return [...actions, ...reach(oddsIn(settings, later), settings, later)];
}

/** Odds that no stage speaks of are left alone: another strategy may be combined to take them. */
function oddsIn({ odds }: Settings, { table, player, stages, spots }: Moment): Bet[] {
  return wantedOdds(table, player, (on, number) => timesFlat(odds, on, number)).filter(
    ({ on, number }) =>
      spots.some(({ kind }) => kind === on) &&
      stages.some(({ settings }) => timesFlat(settings.odds, on, number) > 0),
  );
}

function reach(wanted: readonly Bet[], settings: Settings, moment: Moment): BetAction[] {
  const { table, player, stages } = moment;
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
function amountNow(bet: StageBet, settings: Settings, moment: Moment): number {
  const { table, player, mayBetAnew } = moment;
  const { spot } = bet;
  if (settings['not on the point'] && spot.number === table.point) return 0;
  const held = betOn(player, spot)?.amount ?? 0;
  const mayAdd = (held > 0 || mayBetAnew) && isItsTurn(spot, settings, moment);
  return mayAdd ? chipsOf(bet, moment) : held && Math.min(held, chipsOf(bet, moment));
}

/** Whatever `when` says, line bets go up before a come-out, and come bets after it if there is room. */
function isItsTurn({ kind }: Spot, settings: Settings, { table, player }: Moment): boolean {
  if (!isFlat(kind)) return settings.when !== (table.point === null ? 'point on' : 'point off');
  if (kind === 'pass' || kind === 'dontPass') return table.point === null;
  const most = kind === 'put' ? undefined : settings['max come bets'];
  return table.point !== null && hasRoomFor(kind, most ?? Infinity, player);
}

/** A unit is at least the minimum. It is rounded up, to pay in full. */
function chipsOf({ spot, count, isInUnits }: StageBet, { table, player, unit }: Moment): number {
  if (!isInUnits) return count;
  const { min } = definitionOf(spot).limits(table.rules, spot, player);
  const step = stepOf(spot, table.rules);
  // In floating point, 1.1 × 10 is a hair above 11.
  const steps = Math.ceil(count * Math.ceil(Math.max(unit, min) / step) * (1 - 1e-15));
  return Math.min(steps * step, MAX_AMOUNT);
}

export function timesFlat(odds: Settings['odds'], on: BetKind, number: number): number {
  const isFor = ([word]: [string, unknown]) => BET_WORDS.get(word)?.kind === on;
  const multiple: OddsMultiple =
    (typeof odds === 'object' ? Object.entries(odds).find(isFor)?.[1] : odds) ?? 0;
  if (multiple === 'full') return Infinity;
  const [outer = 0, middle = outer, inner = outer] = String(multiple).split('-').map(parseFloat);
  return [inner, middle][Math.abs(number - 7) - 1] ?? outer;
}
