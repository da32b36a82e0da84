import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice, Simulation } from '../../src/entries/index.js';
import { legalBets, Table } from '../../src/entries/table.js';
import { narrateTable, TableMetrics, tablePlayerActionSchema } from '../../src/entries/table.js';
import { sameSpot, spotOf } from '../../src/table/spot.js';
import { assertTable, assertTableLog, assertTableMatchesLog } from '../../src/entries/testing.js';
import { betArbitrary, configArbitrary } from '../../src/entries/testing.js';
import { playTableScenario, tableActionArbitrary } from '../../src/entries/testing.js';
import { tableScenarioArbitrary } from '../../src/entries/testing.js';
import { deepFreeze } from '../support/values.js';
import { EFFORT } from './play.js';

// Drawing a scenario costs more than checking it, so the laws share one sample.
const numRuns = 120 * EFFORT;
const played = (scenario) => deepFreeze({ ...scenario, ...playTableScenario(scenario) });
const plays = fc.sample(tableScenarioArbitrary(), numRuns).map(played);

/** A law of every play, given with its own value from each of the other arbitraries. */
function law(name, ...rest) {
  const check = rest.pop();
  test(name, () => {
    const others = fc.sample(fc.tuple(...rest), numRuns);
    try {
      plays.forEach((play, index) => check(play, ...others[index]));
    } catch (error) {
      // Only a failure is worth a search for its smallest case.
      const checkScenario = (scenario, ...values) => void check(played(scenario), ...values);
      fc.assert(fc.property(tableScenarioArbitrary(), ...rest, checkScenario), { numRuns });
      throw error;
    }
  });
}

const json = (value) => JSON.stringify(value);
const isRejected = ({ events }) => events[0].type === 'rejected';
const someActions = fc.array(tableActionArbitrary(), { minLength: 20, maxLength: 20 });

test('the sample reaches every event, every kind of bet won or lost, and most rejections', () => {
  const events = plays.flatMap((play) => play.events);
  const count = (valueOf) => new Set(events.map(valueOf).filter(Boolean)).size;
  expect(count(({ type }) => type)).toBe(18);
  expect(count(({ type, bet }) => /betWon|betLost/.test(type) && bet.kind)).toBe(29);
  expect(count(({ code }) => code)).toBeGreaterThanOrEqual(16);
  expect(count(({ byDealer, bet }) => byDealer && bet.afterWin)).toBe(3);
  expect(events.some(({ type, bet }) => type === 'betPlaced' && bet.amount === 0)).toBe(true);
  for (const mark of ['forfeited', 'capped', 'always'])
    expect(
      count((event) => event[mark]),
      mark,
    ).toBe(1);
});

law('every chip is accounted for by events', ({ state, events }) => {
  assertTableLog(events);
  assertTableMatchesLog(state, events);
});

law('no win is above the cap, and a bet that is off is never decided', ({ states }) => {
  for (const { events, rules } of states) {
    for (const { type, bet, winnings = 0, forfeited } of events) {
      expect(winnings).toBeLessThanOrEqual(rules.maxPayout ?? Infinity);
      if (/betWon|betLost/.test(type) && bet.always && !forfeited) expect(bet.working).toBe(true);
    }
  }
});

law(
  'the metrics agree with the chips, however the log is cut',
  fc.nat(),
  ({ events, state }, cut) => {
    const at = cut % events.length;
    const metrics = TableMetrics.fold(events);
    expect(
      events.slice(at).reduce(TableMetrics.reduce, TableMetrics.fold(events.slice(0, at))),
    ).toEqual(metrics);
    expect([metrics.hands + 1, metrics.handRolls]).toEqual([state.shooter, state.handRolls]);
    for (const { id, net } of metrics.players) {
      const moved = ({ type, rail, amount }) =>
        ({ joined: -rail, boughtIn: -amount, left: amount })[type] ?? 0;
      const { rail = 0, bets = [] } = state.players.find((player) => player.id === id) ?? {};
      const chips = [
        rail,
        ...bets.map(({ amount }) => amount),
        ...events.filter(({ player }) => player === id).map(moved),
      ];
      expect(chips.reduce((sum, each) => sum + each)).toBe(net);
    }
  },
);

law('every action is narrated, with each amount as the app writes it', ({ states }) => {
  for (const { events } of states) {
    const text = narrateTable(events, { formatMoney: () => '¤' }).join(' ');
    expect(text).toMatch(/^\S.*\.$/);
    expect(text).not.toMatch(/undefined|null|NaN|\$|\b(1[3-9]|[2-9]\d|\d{3,})\b/);
  }
});

law('no rail is negative, and every other invariant holds', ({ states }) => {
  states.forEach(assertTable);
});

law('check agrees with reduce, and a rejection changes nothing', someActions, (play, more) => {
  const pairs = [
    ...play.actions.map((action, index) => [play.states[index], action]),
    ...more.map((action) => [play.state, action]),
  ];
  for (const [before, action] of pairs) {
    const after = Table.reduce(before, action);
    const [event] = after.events;
    const { code } = event;
    const rejection = { ...event, type: undefined, seq: undefined, player: undefined };
    expect(json(Table.check(before, action))).toBe(json(code ? rejection : null));
    if (code) expect(json(after)).toBe(json({ ...before, events: [after.events[0]] }));
  }
});

law('all of legalBets is accepted, and no amount beyond it', fc.nat(), ({ state }, choice) => {
  for (const { id } of state.players) {
    const wrong = legalBets(state, id).filter(({ min, max, ...spot }) => {
      const takes = (amount) =>
        !isRejected(Table.reduce(state, { type: 'bet', player: id, bet: { ...spot, amount } }));
      const inside = [min, min + (choice % (max - min + 1)), max];
      return !inside.every(takes) || [min - 1, max + 1].some(takes);
    });
    expect(wrong).toEqual([]);
  }
});

law(
  'legalBets leaves out no bet',
  fc.array(betArbitrary(), { minLength: 20 }),
  ({ state }, bets) => {
    for (const { id } of state.players) {
      const legal = legalBets(state, id);
      const accepted = bets.filter((bet) => !Table.check(state, { type: 'bet', player: id, bet }));
      expect(accepted.filter((bet) => !legal.some((spot) => sameSpot(spot, bet)))).toEqual([]);
    }
  },
);

law('betting and taking down without a roll never makes money', ({ actions, states }) => {
  const cashOut = (table, player) => {
    const { bets } = table.players.find(({ id }) => id === player);
    const takeDowns = bets.map((bet) => ({ type: 'takeDown', player, bet: spotOf(bet) }));
    const end = takeDowns.reduce(Table.reduce, table).players.find(({ id }) => id === player);
    return end.bets.reduce((sum, { amount }) => sum + amount, end.rail);
  };
  actions.forEach(({ type, player }, index) => {
    if (!/^(bet|takeDown|setWorking)$/.test(type) || isRejected(states[index + 1])) return;
    // It loses none either, as vig comes back with the stake.
    expect(cashOut(states[index + 1], player)).toBe(cashOut(states[index], player));
  });
});

law('players do not affect each other', ({ options, actions, states, state }) => {
  // Another's hardway bet may turn a bare total away, so only rolls that were made are kept.
  const made = actions.filter(({ type }, i) => type !== 'roll' || !isRejected(states[i + 1]));
  for (const player of state.players) {
    const alone = playTableScenario({
      options: { ...options, players: options.players.filter(({ id }) => id === player.id) },
      actions: made.filter((action) => (action.player ?? player.id) === player.id),
    });
    expect(json(alone.state.players)).toBe(json([player]));
  }
});

law('a save at any moment changes nothing', fc.nat(), ({ actions, states, state }, choice) => {
  const moment = choice % states.length;
  const restored = Table.restore(Table.save(states[moment]));
  expect(restored).toStrictEqual(states[moment]);
  expect(actions.slice(moment).reduce(Table.reduce, restored)).toStrictEqual(state);
  expect(Table.restore(JSON.parse(Table.save(state)))).toStrictEqual(structuredClone(state));
});

law("the client's schema admits only its own actions", someActions, (_, actions) => {
  for (const action of actions) {
    const isOwn = !/join|buyIn/.test(action.type) && !action.roll;
    const isJson = Number.isFinite(action.bet?.amount ?? 0);
    expect(tablePlayerActionSchema.safeParse(action).success, json(action)).toBe(isOwn && isJson);
  }
});

test('a lone pass bet gives the balances of Simulation', () => {
  const property = fc.property(configArbitrary(), fc.nat(), ({ balance, bet }, seed) => {
    const dice = seededDice(seed);
    const simulation = Simulation.create({ balance, bet, stop: { maxGames: 30 }, dice });
    const games = [...Simulation.stream(simulation)].filter(({ type }) => type === 'gameEnded');
    let table = Table.create({ players: [{ id: 'ann', rail: balance }], dice });
    const rails = games.map(() => {
      const amount = Math.min(bet, table.players[0].rail);
      table = Table.reduce(table, { type: 'bet', player: 'ann', bet: { kind: 'pass', amount } });
      do table = Table.reduce(table, { type: 'roll' });
      while (table.point !== null);
      return table.players[0].rail;
    });
    expect(rails).toEqual(games.map((game) => game.balance));
  });
  fc.assert(property, { numRuns: 50 });
});
