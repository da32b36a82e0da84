// Every bet, at every moment at which it can be made or can stand, against every roll.
import { facesOf, ROLLS, sumOf, TOTALS, type Roll, type Total } from '../../core/roll.js';
import { fields, parse } from '../../core/schema.js';
import { definitionOf } from '../../table/bets/index.js';
import type { Limits } from '../../table/bets/rules.js';
import { readRules } from '../../table/rules-schema.js';
import { betOn, limitsOf, toBet, type Bet, type Spot } from '../../table/spot.js';
import type { Table } from '../../table/table.js';
import { openTable, playerOf, rightAnswer, toCase, withBet, withRoll } from './case.js';
import type { Steps, TableCase } from './case.js';
import { amountNear, LARGE, nothingToBet, scopeFields, SMALL, spotsIn, unitOf } from './scope.js';
import type { Scope, ScopeOptions } from './scope.js';

/** Some steps, and the table that they lead to. */
interface Path {
  readonly steps: Steps;
  readonly table: Table;
}

const MOST_ODD_AMOUNTS = 120;

/** The short cases with their right answers: the rail plus the stakes after each roll. */
export function shortTableCases(
  options: ScopeOptions & { readonly oddAmounts?: boolean | undefined } = {},
): (TableCase & { expected: number[] })[] {
  const read = parse(fields(scopeFields), options, 'INVALID_ARGUMENT', 'options');
  const rules = readRules(read.rules);
  const cases = shortCases({ ...read, rules });
  if (cases.length === 0) throw nothingToBet(read.kinds);
  return cases.map((steps) => ({ ...toCase(steps), expected: rightAnswer(steps, rules) ?? [] }));
}

export function shortCases(scope: Scope): Steps[] {
  return spotsIn(scope).flatMap((spot) => casesOf(spot, scope));
}

function casesOf(spot: Spot, scope: Scope): Steps[] {
  const { rules, oddAmounts } = scope;
  const flat = spot.on && flatBehind(spot, scope);
  const flats = flat ? [{ ...flat, number: spot.number }] : [];
  const limits = limitsOf(spot, rules, { bets: flats });
  const unit = unitOf(spot, rules);
  // Odds differ from their flat bet, so that an engine cannot mistake one for the other.
  const wanted = flat ? 2 * LARGE : LARGE;
  const amount = amountNear(wanted, unit, limits) ?? (oddAmounts && amountNear(wanted, 1, limits));
  if (!amount) return [];

  const bet = toBet(spot, amount);
  const start = { steps: [], table: openTable(rules) };
  const totals = definitionOf(spot).collects?.(rules);
  const paths = totals ? collecting(start, bet, totals) : exploring(start, bet, flat);
  const others = oddAmounts ? everyRemainder(unit, limits) : [amountNear(SMALL, unit, limits)];
  const again = onePerResult(paths).flatMap(({ steps }) =>
    others.flatMap((other) => (other && other !== amount ? [resized(steps, bet, other)] : [])),
  );
  // A seven-out at the end shows whether the engine has left on the layout what it should.
  const all = [...paths.map((path) => sevenOut(path).steps), ...again];
  // Only the rail can refuse a bet here, at a house whose minimum is most of all money.
  return limits.min > LARGE || flat ? all.filter((steps) => rightAnswer(steps, rules)) : all;
}

function flatBehind({ on, number }: Spot, { rules }: Scope): Bet {
  const spot = { kind: on, number } as Spot;
  const amount = amountNear(LARGE, 1, limitsOf(spot, rules)) as number;
  return toBet(definitionOf(spot).fields.travels ? ({ kind: on } as Spot) : spot, amount);
}

function everyRemainder(unit: number, { min, max }: Limits): number[] {
  const length = Math.min(Math.max(unit, SMALL), MOST_ODD_AMOUNTS, max - min + 1);
  return Array.from({ length }, (_, more) => min + more);
}

/** The first path to each sum of money. */
function onePerResult(paths: readonly Path[]): Path[] {
  const byRail = new Map<number, Path>();
  for (const path of paths) {
    const { rail } = playerOf(path.table);
    if (!byRail.has(rail)) byRail.set(rail, path);
  }
  return [...byRail.values()];
}

function resized(steps: Steps, bet: Bet, amount: number): Steps {
  return steps.map(({ bets, roll }) => ({
    bets: bets.map((made) => (made === bet ? toBet(bet, amount) : made)),
    roll,
  }));
}

/** `table` has the bets on it already. */
function then({ steps, table }: Path, roll: Roll, bets: readonly Bet[] = []): Path {
  return { steps: [...steps, { bets, roll }], table: withRoll(table, roll) };
}

function sevenOut(path: Path): Path {
  return then(path.table.point === null ? then(path, facesOf(4)) : path, facesOf(7));
}

/** Each total, and all the faces of the total that a hardway or a hop is on. */
function rollsFor(spot: Spot): Roll[] {
  const own = definitionOf(spot).readsFaces && (spot.number ?? sumOf(spot.faces as Roll));
  return TOTALS.flatMap((total) =>
    total === own ? ROLLS.filter((roll) => sumOf(roll) === own) : [facesOf(total)],
  );
}

/** Takes the shortest way to each state of the table and the bet, and tries each roll there. */
function exploring(start: Path, bet: Bet, flat: Bet | undefined): Path[] {
  const wanted = flat ? [flat, bet] : [bet];
  const rolls = rollsFor(bet);
  const seen = new Set<string>();
  const found: Path[] = [];
  const queue = [{ path: start, made: 0 }];
  for (const { path, made } of queue) {
    let table: Table | null = path.table;
    for (let count = made; table; count++) {
      const [ready, bets] = [{ steps: path.steps, table }, wanted.slice(made, count)];
      for (const roll of rolls) {
        const next = then(ready, roll, bets);
        if (count === wanted.length) found.push(next);
        const standing = playerOf(next.table).bets;
        const number = standing[0]?.number;
        const isAstray = flat && number !== undefined && number !== bet.number;
        if (standing.length < count || isAstray) continue;
        const wasPointMade = count > 0 && next.table.events.at(-1)?.type === 'pointMade';
        const state = `${count} ${number ?? ''} ${next.table.point ?? String(wasPointMade)}`;
        if (!seen.has(state)) queue.push({ path: next, made: count });
        seen.add(state);
      }
      const more = wanted[count];
      table = more ? withBet(table, more) : null;
    }
  }
  return found;
}

/**
 * A bet that collects totals has too many states for that. It gets each run of its totals, and then
 * each roll; and a second bet shows whether the first has left its marks behind.
 */
function collecting(start: Path, bet: Bet, totals: readonly Total[]): Path[] {
  const hitsOn = ({ table }: Path) => betOn(playerOf(table), bet)?.hits?.length;

  /** The path after each total that a new bet collects. A point has to be rolled twice. */
  function collect(from: Path, order: readonly Total[]): Path[] {
    const table = withBet(from.table, bet);
    if (!table) return [];
    let path = { steps: from.steps, table };
    return order.flatMap((total, at) => {
      if (at > 0 && hitsOn(path) === undefined) return [];
      path = then(path, facesOf(total), at === 0 ? [bet] : []);
      if (path.table.point === total && !isMarked(path)) path = then(path, facesOf(total));
      return [path];
    });
  }

  const table = withBet(start.table, bet);
  if (!table) return [];
  const first = TOTALS.map((total) => then({ steps: [], table }, facesOf(total), [bet]));
  const runs = totals.flatMap((_, at) =>
    collect(start, [...totals.slice(at), ...totals.slice(0, at)]),
  );
  const later = runs.flatMap((run) => TOTALS.map((total) => then(run, facesOf(total))));
  const repeats = runs.map((run) => {
    const { roll } = run.steps[0] as Steps[number];
    return then(then(run, roll), roll);
  });
  const seconds = collect(start, totals).flatMap((run) =>
    collect(sevenOut(run), [...totals].reverse()),
  );
  return [...first, ...later, ...repeats, ...seconds];
}

const isMarked = ({ table }: Path) => table.events.some(({ type }) => type.startsWith('bet'));
