// Actions drawn blind are mostly rejected, and seldom reach odds behind a come bet. So most steps
// are choices among what the table allows at that moment, which still shrink one by one.
import * as fc from 'fast-check';
import type { Dice } from '../../core/dice.js';
import { ROLLS, sumOf } from '../../core/roll.js';
import type { TableAction } from '../../table/actions.js';
import { definitionOf } from '../../table/bets/index.js';
import { legalBets } from '../../table/legal-bets.js';
import { AFTER_WIN, toBet, spotOf, type BetKind } from '../../table/spot.js';
import type { Player } from '../../table/state.js';
import { Table } from '../../table/table.js';
import { diceArbitrary, rollArbitrary, upTo, weighted } from '../arbitraries.js';
import { chipsArbitrary, houseRulesArbitrary } from './arbitraries.js';
import { tableActionArbitrary, instructionsArbitrary } from './arbitraries.js';
import { readTableOptions, type TableArbitraryOptions } from './options.js';
import { playTableScenario, type TableScenario } from '../scenario.js';

type Step = (table: Table) => TableAction | undefined;

const choice = () => fc.noBias(fc.nat(9999));

function pick<Item>(items: readonly Item[], chosen: number): Item | undefined {
  return items[chosen % items.length];
}

function byPlayer(step: fc.Arbitrary<(table: Table, player: Player) => TableAction | undefined>) {
  return fc.tuple(choice(), step).map(([seat, act]): Step => (table) => {
    const player = pick(table.players, seat);
    return player && act(table, player);
  });
}

/** Bets that lead to others, or can be made only now and then, would otherwise be rare. */
const FAVOURITES = /pass|come|put|odds|place|buy|lay|fire|small|tall|all/i;

function legalBet(wanted: readonly BetKind[]): fc.Arbitrary<Step> {
  const parts = fc.tuple(choice(), choice(), chipsArbitrary(), instructionsArbitrary());
  return byPlayer(
    parts.map(([kindChoice, spotChoice, chips, instructions]) => (table, { id }) => {
      const legal = legalBets(table, id).filter(({ kind }) => wanted.includes(kind));
      const kinds = [...new Set(legal.map(({ kind }) => kind))].flatMap((kind) =>
        Array<string>(kind === 'odds' ? 20 : FAVOURITES.test(kind) ? 4 : 1).fill(kind),
      );
      const kind = pick(kinds, kindChoice);
      const spots = legal.filter((entry) => entry.kind === kind);
      const spot = pick(spots, spotChoice);
      if (!spot) return undefined;
      const amount = Math.min(spot.min + chips - 1, spot.max);
      const afterWin = definitionOf(spot).alwaysComesDown ? undefined : instructions.afterWin;
      return { type: 'bet', player: id, bet: toBet(spot, amount, { ...instructions, afterWin }) };
    }),
  );
}

function changeOfBet(): fc.Arbitrary<Step> {
  const switches = fc.record({ working: fc.boolean(), always: fc.boolean() });
  const afterWin = fc.record({ afterWin: fc.constantFrom(...AFTER_WIN) });
  const change = fc.oneof(fc.constant('all'), chipsArbitrary(), switches, afterWin);
  return byPlayer(
    fc.tuple(choice(), change).map(([chosen, how]) => (_, { id: player, bets }) => {
      const held = pick(bets, chosen);
      if (!held) return undefined;
      const bet = spotOf(held);
      if (typeof how === 'string') return { type: 'takeDown', player, bet };
      if (typeof how === 'number') {
        return { type: 'takeDown', player, bet: toBet(bet, 1 + (how % held.amount)) };
      }
      if ('afterWin' in how) return { type: 'bet', player, bet: toBet(bet, 0, how) };
      return { type: 'setWorking', player, bet, ...how };
    }),
  );
}

const makePoint: Step = ({ point }) => ({
  type: 'roll',
  roll: ROLLS.find((roll) => sumOf(roll) === (point ?? 7)),
});

const always =
  (action: TableAction): Step =>
  () =>
    action;

/**
 * A house, the first one or more of the players, and actions for them, most of which the table accepts.
 * {@link playTableScenario} plays it.
 */
export function tableScenarioArbitrary(
  options?: TableArbitraryOptions,
): fc.Arbitrary<TableScenario> {
  const { ids, kinds } = readTableOptions(options);
  const house = options?.rules
    ? fc.constant(options.rules)
    : houseRulesArbitrary({ kinds: options?.kinds });
  const rail = weighted([3, fc.integer({ min: 500, max: 5000 })], [1, chipsArbitrary()]);
  const players = fc
    .array(rail, { minLength: 1, maxLength: ids.length })
    .map((rails) => rails.map((chips, seat) => ({ id: ids[seat] as string, rail: chips })));
  const dice = weighted<Dice | null>([1, fc.constant(null)], [3, diceArbitrary()]);
  const step = weighted<Step>(
    [5, rollArbitrary().map((roll) => always({ type: 'roll', roll }))],
    [1, fc.constant(makePoint)],
    [9, legalBet(kinds)],
    [2, changeOfBet()],
    [3, tableActionArbitrary(options).map(always)],
  );
  const steps = fc.noBias(upTo(80, step));
  return fc.tuple(players, house, dice, steps).map(([players, rules, dice, plan]) => {
    const opening = { players, rules, dice };
    let table = Table.create(opening);
    const actions = plan.flatMap((next) => {
      const action = next(table);
      if (action) table = Table.reduce(table, action);
      return action ?? [];
    });
    return { options: opening, actions };
  });
}

/** A table that play can reach, mostly in mid-hand and with several bets up. */
export function tableArbitrary(options?: TableArbitraryOptions): fc.Arbitrary<Table> {
  return tableScenarioArbitrary(options).map((scenario) => playTableScenario(scenario).state);
}
