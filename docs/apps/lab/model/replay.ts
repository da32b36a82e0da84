import { scriptedDice, seededDice } from 'simcraps';
import { traceStrategy, type Strategy, type TracedRoll } from 'simcraps/strategy';
import { sameSpot, spotOf, Table, type Bet, type BetAction, type Player } from 'simcraps/table';
import { strategyOf, type Entry } from './entry.ts';
import type { Options } from './fields.ts';

const PLAYER = 'player';

/** After the stop, a winner that the dealer puts up again comes straight down. */
function withdrawnAfter({ events }: TracedRoll): Bet[] {
  const since = events.slice(events.findIndex(({ type }) => type === 'rolled'));
  return since.flatMap((event) => (event.type === 'betTakenDown' ? event.bet : []));
}

/** Takes down the session's own bets, and leaves any chips that the visitor has put with them. */
function takeDowns(own: readonly Bet[], { bets }: Player): BetAction[] {
  return own.flatMap((bet) => {
    const held = bets.find((each) => sameSpot(each, bet));
    const amount = held && held.amount > bet.amount ? bet.amount : undefined;
    return held ? { type: 'takeDown', player: PLAYER, bet: { ...spotOf(bet), amount } } : [];
  });
}

/**
 * One session of a comparison, for `<craps-table>`: a table with its rolls, and a strategy that
 * repeats its moves. The entry's own would know nothing of the stop, and bet on past it.
 */
export function replayOf(entry: Entry, options: Options, session: number) {
  const { rail, unit, rules, stop, seed } = options;
  const dice = seededDice(seed, session);
  const steps = [...traceStrategy(strategyOf(entry, unit), { rail, rules, stop, dice })];

  const strategy: Strategy<number> = (_, player, at = 0) => {
    const last = steps[at - 1];
    const withdrawn = takeDowns(last ? withdrawnAfter(last) : [], player);
    return { actions: [...withdrawn, ...(steps[at]?.actions ?? [])], memory: at + 1 };
  };

  const players = [{ id: PLAYER, rail }];
  const left = steps.slice(-1).flatMap((last) => [...last.bets, ...withdrawnAfter(last)]);
  return {
    table: Table.create({ players, rules, dice: scriptedDice(steps.map(({ roll }) => roll)) }),
    strategy,
    rolls: steps.length,
    /** What is to be done after the last roll. */
    leave: (player: Player) => takeDowns(left, player),
  };
}
