// A stage with every setting filled in, and the bets that it wants.
import { MAX_AMOUNT } from '../../core/money.js';
import type { BetAction } from '../../table/actions.js';
import { awaitedNumber, definitionOf } from '../../table/bets/index.js';
import { isDont, isFlat, type FlatKind } from '../../table/bets/line.js';
import type { HouseRules } from '../../table/house-rules.js';
import { attempt } from '../../table/reducer.js';
import { betOn, sameSpot, toBet, type Bet, type Spot } from '../../table/spot.js';
import { playerAt, type Player } from '../../table/state.js';
import type { Table } from '../../table/table.js';
import { stepOf } from '../../table/winnings.js';
import type { BetProgress } from '../parts.js';
import { actionsToReach, hasRoomFor, wantedOdds } from '../wanted-bets.js';
import type { Path } from './mistake.js';
import { isAnAmount, oddsOn, timesFlat } from './stage-odds.js';
import type { Amount, Settings } from './types.js';
import { BET_WORDS, FOLLOWERS, NUMBER_KEYS, type Follower } from './words.js';
import { countIn } from './written-bets.js';

export interface StageBet {
  readonly spot: Spot;
  readonly count: number;
  readonly isInUnits: boolean;
  readonly path: Path;
  readonly follows?: Follower | undefined;
  /** A list of amounts within the stage, of which this is the first. */
  readonly ladder?: readonly StageBet[];
}

export interface Stage {
  readonly bets: readonly StageBet[];
  readonly settings: Settings;
  readonly path: Path;
}

/** What turns units into chips. */
export interface Purse {
  readonly rules: HouseRules;
  readonly unit: number;
}

/** What one turn of a part has to go by. `spots` are those of all its `stages`. */
export interface Moment extends Purse {
  readonly table: Table;
  readonly player: Player;
  readonly stages: readonly Stage[];
  readonly spots: readonly Spot[];
  readonly mayBetAnew: boolean;
  readonly changed: readonly BetProgress[] | undefined;
}

export function spotsOf(stages: readonly Stage[]): Spot[] {
  const all = stages.flatMap(({ bets }) => bets.map(({ spot }) => spot));
  return all.reduce<Spot[]>(
    (spots, spot) => (spots.some((known) => sameSpot(known, spot)) ? spots : [...spots, spot]),
    [],
  );
}

const WORKING = 'working on the come-out';

/** In the order of their claim on the rail: what comes down, then odds, then the stage's own. */
export function actionsIn({ bets, settings }: Stage, moment: Moment): BetAction[] {
  const own: Bet[] = [];
  bets.forEach((bet, at) => {
    if (isCalledFor(bet, bets, moment.table))
      own.push(toBet(bet.spot, amountNow(bet, at, settings, moment)));
  });
  const dropped = moment.spots
    .filter((spot) => betOn(moment.player, spot) && !own.some((bet) => sameSpot(bet, spot)))
    .map((spot) => toBet(spot, 0));
  const down = [...dropped, ...takenDown(settings, moment)];
  const actions = reach([...down, ...oddsIn(settings, moment), ...own], settings, moment);
  if (!actions.some(({ bet }) => bet.kind === 'put')) return actions;
  // A put bet has its number at once, so its odds need not wait for a roll.
  const table = actions.reduce(attempt, moment.table);
  const later = { ...moment, table, player: playerAt(table, moment.player.id) as Player };
  return [...actions, ...reach(oddsIn(settings, later), settings, later)];
}

/** While a bet that follows the point is on a number, it outranks that number's own. */
function isCalledFor(bet: StageBet, bets: readonly StageBet[], { point }: Table): boolean {
  const isOn = ({ spot, follows }: StageBet) =>
    follows !== undefined && point !== null && FOLLOWERS[follows](point) === spot.number;
  return bet.follows
    ? isOn(bet)
    : !bets.some((other) => isOn(other) && sameSpot(other.spot, bet.spot));
}

/** Whether `take down` names a don't bet, on the number that it has if it has one. */
export function isToComeDown({ kind, number }: Spot, { 'take down': words }: Settings): boolean {
  const [name = '', key] = words?.split(' on ') ?? [];
  const isNamed = name === "don't bets" ? isDont(kind) : BET_WORDS.get(name)?.kind === kind;
  const numbers = NUMBER_KEYS.find(([known]) => known === key)?.[1];
  return isNamed && (numbers?.includes(number ?? 0) ?? true);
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

/** Odds that no stage speaks of are left alone: another strategy may be combined to take them. */
function oddsIn(settings: Settings, moment: Moment): Bet[] {
  const { table, player, stages, spots } = moment;
  const asked = (on: FlatKind, number: number) => oddsOn(settings.odds, on, number);
  const times = (on: FlatKind, number: number) =>
    isAnAmount(asked(on, number)) ? 0 : timesFlat(asked(on, number), number);
  return wantedOdds(table, player, times).flatMap((bet) => {
    const { on, number } = bet;
    const isSpokenOf = ({ settings }: Stage) => {
      const odds = oddsOn(settings.odds, on, number);
      return isAnAmount(odds) || timesFlat(odds, number) > 0;
    };
    if (!spots.some(({ kind }) => kind === on) || !stages.some(isSpokenOf)) return [];
    if (isToComeDown({ kind: on, number }, settings)) return [];
    const odds = asked(on, number);
    if (!isAnAmount(odds)) return bet;
    return { ...bet, amount: chipsOf({ spot: bet, ...chipsIn(odds, settings) }, moment) };
  });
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
function amountNow(bet: StageBet, at: number, settings: Settings, moment: Moment): number {
  const { table, player, mayBetAnew } = moment;
  const { spot } = bet;
  const awaited = awaitedNumber(spot);
  if (settings['not on the point'] && awaited === table.point) return 0;
  const isCovered = ({ kind, number }: Spot) => kind === 'come' && number === awaited;
  if (settings['not on come numbers'] && awaited && player.bets.some(isCovered)) return 0;
  const { amount = 0, rung = 0 } = moment.changed?.[at] ?? {};
  const chips = amount || chipsOf(bet.ladder?.[rung] ?? bet, moment);
  const held = betOn(player, spot)?.amount ?? 0;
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

export function chipsIn(amount: Amount, { amounts }: Settings) {
  const text = String(amount);
  const isInUnits = text.includes('unit') || (amounts === 'units' && !text.includes('$'));
  return { count: countIn(text), isInUnits };
}

/** A unit is at least the minimum. It is rounded up, to pay in full. */
export function chipsOf(
  { spot, count, isInUnits }: Omit<StageBet, 'path'>,
  { rules, unit }: Purse,
): number {
  if (!isInUnits) return count;
  const { min } = spot.on ? rules.limits : definitionOf(spot).limits(rules, spot, { bets: [] });
  const step = stepOf(spot, rules);
  // In floating point, 1.1 × 10 is a hair above 11.
  const steps = Math.ceil(count * Math.ceil(Math.max(unit, min) / step) * (1 - 1e-15));
  return Math.min(steps * step, MAX_AMOUNT);
}
