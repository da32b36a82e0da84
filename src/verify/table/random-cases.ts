// Longer cases with many bets at once, and how to make one simpler.
import { pick, type Draw } from '../../cases/random.js';
import type { Shrinker } from '../../cases/shrink.js';
import { replace, withoutRuns } from '../../cases/shrinkers.js';
import { facesOf, rollAt, sumOf } from '../../core/roll.js';
import { isBehind } from '../../table/bets/odds.js';
import { legalRange } from '../../table/legal-bets.js';
import { betOn, toBet, type Bet, type Spot } from '../../table/spot.js';
import type { Table } from '../../table/table.js';
import { betsIn, openTable, playerOf, withBet, withRoll, type Steps } from './case.js';
import { amountNear, SMALL, spotsIn, unitOf, type Scope } from './scope.js';

const MOST_ROLLS = 24;

const unitIn = (spot: Spot, { rules, oddAmounts }: Scope) => (oddAmounts ? 1 : unitOf(spot, rules));

/** Gives a way to draw cases. Each kind is as likely as the next, but odds are made more often. */
export function randomCases(scope: Scope): (draw: Draw) => Steps {
  const spots = spotsIn(scope);
  const units = new Map(spots.map((spot) => [spot, unitIn(spot, scope)]));
  const odds = spots.filter(({ on }) => on);
  const byKind = scope.kinds
    .map((kind) => spots.filter((spot) => spot.kind === kind && !spot.on))
    .filter(({ length }) => length > 0);

  function randomBet(draw: Draw, table: Table): Bet | null {
    const player = playerOf(table);
    const open = draw(3) ? [] : odds.filter((spot) => player.bets.some((b) => isBehind(spot, b)));
    if (open.length + byKind.length === 0) return null;
    const spot = pick(draw, open.length > 0 ? open : pick(draw, byKind));
    const range = legalRange(table, player, spot, betOn(player, spot)?.amount ?? 0);
    const amount = range && amountNear(1 + draw(100), units.get(spot) as number, range);
    return amount ? toBet(spot, amount) : null;
  }

  return (draw) => {
    let table = openTable(scope.rules);
    return Array.from({ length: 1 + draw(MOST_ROLLS) }, () => {
      const bets: Bet[] = [];
      for (let tries = 1 + draw(4); tries > 0; tries--) {
        const bet = randomBet(draw, table);
        if (!bet) continue;
        bets.push(bet);
        table = withBet(table, bet) ?? table;
      }
      // Fair dice seldom make enough points for bets to stand over several come-outs.
      const roll = table.point !== null && draw(6) === 0 ? facesOf(table.point) : rollAt(draw(36));
      table = withRoll(table, roll);
      return { bets, roll };
    });
  };
}

/** Its neighbours may hold bets that the table refuses. */
export function stepsShrinker(scope: Scope): Shrinker<Steps> {
  const sum = (numbers: number[]) => numbers.reduce((all, number) => all + number, 0);
  return {
    measure: (steps) => [
      steps.length,
      betsIn(steps).length,
      sum(betsIn(steps).map(({ amount }) => amount)),
      sum(steps.map(({ roll }) => sumOf(roll))),
    ],
    neighbours: (steps) => simplerSteps(steps, scope),
    lastResort: () => [],
  };
}

function* simplerSteps(steps: Steps, scope: Scope): Generator<Steps> {
  for (const fewer of withoutRuns(steps)) if (fewer.length > 0) yield fewer;
  const withBets = (change: (bet: Bet) => Bet | []) =>
    steps.map(({ bets, roll }) => ({ bets: bets.flatMap(change), roll }));
  const all = betsIn(steps);
  for (const kept of withoutRuns(all)) yield withBets((bet) => (kept.includes(bet) ? bet : []));
  for (const [at, { bets, roll }] of steps.entries()) {
    // A roll less, with its bets made one roll later.
    const next = steps[at + 1];
    const joined = next && { bets: [...bets, ...next.bets], roll: next.roll };
    if (joined) yield [...steps.slice(0, at), joined, ...steps.slice(at + 2)];
    if (sumOf(roll) > 4) yield replace(steps, at, { bets, roll: facesOf(4) });
  }
  for (const bet of all) {
    const unit = unitIn(bet, scope);
    const { min } = scope.rules.limits;
    for (const wanted of [SMALL, 2 * SMALL, min, 3 * SMALL, 6 * SMALL, 12 * SMALL]) {
      const amount = Math.ceil(Math.max(wanted, SMALL) / unit) * unit;
      yield withBets((other) => (other === bet ? toBet(bet, amount) : other));
    }
  }
}
