import { POINTS } from '../core/rules.js';
import { amountSchema, parse } from '../core/schema.js';
import { ratioOf } from '../table/payout.js';
import type { TablePoint } from '../table/points.js';
import { betOn, type Bet } from '../table/spot.js';
import type { Player } from '../table/state.js';
import type { Table } from '../table/table.js';
import { progression } from './combinators.js';
import { cacheable } from './position-cache.js';
import type { Strategy } from './strategy.js';
import { decisionOn, actionsToReach, hasRoomFor, wantedOdds } from './wanted-bets.js';

/** An entry of {@link strategies}. */
export interface BuiltInStrategy {
  /** One line. */
  readonly description: string;
  /**
   * The strategy for a base unit, which counts as the table minimum where that is more.
   * @throws `CrapsError` `INVALID_ARGUMENT`
   */
  readonly create: (unit: number) => Strategy;
}

function entry(description: string, create: (unit: number) => Strategy): BuiltInStrategy {
  return {
    description,
    create: (unit) => create(parse(amountSchema, unit, 'INVALID_ARGUMENT', 'unit')),
  };
}

function planned(wantedBets: (table: Table, player: Player) => readonly Bet[]): Strategy {
  return cacheable((table, player) => actionsToReach(table, player, wantedBets(table, player)));
}

/** A line bet, up to `comes` bets of its side on numbers, and `odds` times each behind them. */
function line(kind: 'pass' | 'dontPass', comes: number, odds: number) {
  const comeKind = kind === 'pass' ? 'come' : 'dontCome';
  return (amount: number): Strategy => {
    const lineBet: Bet = { kind, amount };
    const comeBet: Bet = { kind: comeKind, amount };
    return planned((table, player) => {
      const wantedBets = wantedOdds(table, player, odds);
      if (table.point === null) wantedBets.push(lineBet);
      else if (hasRoomFor(comeKind, comes, player)) wantedBets.push(comeBet);
      return wantedBets;
    });
  };
}

/** A place bet of some units, each rounded up to a stake that pays whole chips. */
function placeBet({ rules }: Table, number: TablePoint, unit: number, units = 1): Bet {
  const [, stake] = ratioOf(rules.pays.place[number]);
  const amount = units * stake * Math.ceil(Math.max(unit, rules.limits.min) / stake);
  return { kind: 'place', number, amount };
}

function whilePointIsOn(wantedBets: (table: Table, unit: number) => Bet[]) {
  return (unit: number): Strategy =>
    planned((table) => (table.point === null ? [] : wantedBets(table, unit)));
}

function place(numbers: readonly TablePoint[]) {
  return whilePointIsOn((table, unit) => numbers.map((number) => placeBet(table, number, unit)));
}

const SIX_AND_EIGHT = [6, 8] as const;

const ironCross = whilePointIsOn((table, unit) => [
  ...([5, 6, 8] as const).map((number) => placeBet(table, number, unit, 2)),
  { kind: 'field', amount: unit },
]);

const hasWon = (table: Table, player: Player, bet: Bet) =>
  decisionOn(table, player, bet)?.type === 'betWon';

// A win may make the point, so these two act on come-out rolls as well.
function press(unit: number): Strategy {
  return (table, player) => {
    const wantedBets = SIX_AND_EIGHT.flatMap((number) => {
      const bet = placeBet(table, number, unit);
      const held = betOn(player, bet)?.amount ?? 0;
      if (hasWon(table, player, bet)) return { ...bet, amount: held + bet.amount };
      return table.point !== null && held < bet.amount ? bet : [];
    });
    return actionsToReach(table, player, wantedBets);
  };
}

/** Its memory is the last shooter who made it a win. */
function regress(unit: number): Strategy {
  return (table, player, memory) => {
    const bets = (units: number) => SIX_AND_EIGHT.map((n) => placeBet(table, n, unit, units));
    const isHit = bets(1).some((bet) => hasWon(table, player, bet));
    if (isHit || memory === table.shooter) {
      return { actions: actionsToReach(table, player, bets(1)), memory: table.shooter };
    }
    return table.point === null ? [] : actionsToReach(table, player, bets(2));
  };
}

function field(amount: number): Strategy {
  return planned(() => [{ kind: 'field', amount }]);
}

function martingale(unit: number): Strategy {
  return progression({ kind: 'pass', amount: unit }, ({ amount, won }) =>
    won ? unit : 2 * amount,
  );
}

function paroli(unit: number): Strategy {
  return progression({ kind: 'pass', amount: unit }, ({ amount, won, streak }) =>
    won && streak % 3 !== 0 ? 2 * amount : unit,
  );
}

function come(most: number): BuiltInStrategy {
  const bets = most === 1 ? 'one come bet' : `up to ${most} come bets`;
  return entry(`Pass, and ${bets}, without odds`, line('pass', most, 0));
}

const FULL = Infinity;

const registry = {
  pass: entry('A unit on the pass line', line('pass', 0, 0)),
  'pass-odds': entry('Pass, with full odds', line('pass', 0, FULL)),
  'dont-pass': entry("A unit on don't pass", line('dontPass', 0, 0)),
  'dont-pass-odds': entry("Don't pass, with full odds laid", line('dontPass', 0, FULL)),
  'come-1': come(1),
  'come-2': come(2),
  'come-3': come(3),
  'come-4': come(4),
  'come-5': come(5),
  'come-6': come(6),
  'place-6-8': entry('A unit placed on 6 and on 8', place(SIX_AND_EIGHT)),
  'place-inside': entry('A unit placed on each of 5, 6, 8 and 9', place([5, 6, 8, 9])),
  'place-across': entry('A unit placed on each of 4, 5, 6, 8, 9 and 10', place(POINTS)),
  'iron-cross': entry('Two units placed on each of 5, 6 and 8, and one in the field', ironCross),
  'three-point-molly': entry('Pass and two come bets, all with full odds', line('pass', 2, FULL)),
  'three-point-dolly': entry(
    "Don't pass and two don't come bets, all with full odds",
    line('dontPass', 2, FULL),
  ),
  field: entry('A unit in the field on every roll', field),
  press: entry('Place 6 and 8, adding a unit to each when it wins', press),
  regress: entry("Place 6 and 8 at two units, and at one after a shooter's first win", regress),
  martingale: entry('Pass, doubled after each loss, and a unit again after a win', martingale),
  paroli: entry('Pass, doubled after each win, and a unit again after three or a loss', paroli),
};

/** The name of a built-in strategy. */
export type StrategyName = keyof typeof registry;

/**
 * The built-in strategies by name: `strategies['iron-cross'].create(5)`. Each fits its bets to the
 * rail and the limits. A bet that the house does not offer is rejected, and so reported.
 */
export const strategies: Readonly<Record<StrategyName, BuiltInStrategy>> = Object.freeze(registry);
