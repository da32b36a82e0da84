// The one built-in that is a function. It adds to what stands on the layout, where a file adds to
// what it asked for, so the two differ once the rail has cut a bet short.
import { ratioOf } from '../table/payout.js';
import { betOn } from '../table/spot.js';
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
