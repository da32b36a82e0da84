// The built-in strategies that no definition can say, as their amounts rise without end.
import { ratioOf } from '../table/payout.js';
import { betOn } from '../table/spot.js';
import { progression } from './combinators.js';
import type { Strategy } from './strategy.js';
import { actionsToReach, decisionOn } from './wanted-bets.js';

// A win may make the point, so it acts on come-out rolls as well.
export function press(unit: number): Strategy {
  return (table, player) => {
    const { pays, limits } = table.rules;
    const wanted = ([6, 8] as const).flatMap((number) => {
      const [, stake] = ratioOf(pays.place[number]);
      const amount = stake * Math.ceil(Math.max(unit, limits.min) / stake);
      const bet = { kind: 'place', number, amount } as const;
      const held = betOn(player, bet)?.amount ?? 0;
      if (decisionOn(table, player, bet)?.type === 'betWon')
        return { ...bet, amount: held + amount };
      return table.point !== null && held < amount ? bet : [];
    });
    return actionsToReach(table, player, wanted);
  };
}

export function martingale(unit: number): Strategy {
  const from = (first: number) =>
    progression({ kind: 'pass', amount: first }, ({ amount, won }) => (won ? first : 2 * amount));
  let [first, strategy] = [unit, from(unit)];
  return (table, player, memory) => {
    const least = Math.max(unit, table.rules.limits.min);
    if (least !== first) [first, strategy] = [least, from(least)];
    return strategy(table, player, memory);
  };
}
