import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice, Simulation } from '../../src/entries/index.ts';
import { act, back } from '../../src/element/play/jobs.ts';
import { firstMoment } from '../../src/element/play/moment.ts';
import { MAX_UNDO, Player } from '../../src/element/play/player.ts';
import { MAX_SAMPLES } from '../../src/element/play/trail.ts';

function seat(seed, config) {
  const start = Simulation.create({ ...config, dice: seededDice(seed) });
  const heard = [];
  const audience = { shown: (events) => heard.push(...events), statusChanged() {} };
  return { start, heard, player: new Player(firstMoment(start, String(seed)), audience) };
}

const actions = fc.oneof(
  fc.constantFrom('roll', 'roll', 'playGame', 'stop', 'restart').map((type) => ({ type })),
  fc.integer({ min: 0, max: 400 }).map((bet) => ({ type: 'setBet', bet })),
);

test("however commands and time interleave, the events and the state are the reducer's", () => {
  const moves = fc.array(fc.tuple(actions, fc.double({ min: 0, max: 4, noNaN: true })));
  fc.assert(
    fc.property(fc.nat(), moves, (seed, all) => {
      const { start, heard, player } = seat(seed, { balance: 300, bet: 100 });
      player.instant = false;
      let state = start;
      const events = [];
      for (const [action, seconds] of all) {
        player.enqueue(act(action));
        player.advance(seconds);
        events.push(...(state = Simulation.reduce(state, action)).events);
      }
      player.advance(10_000);
      expect([heard, player.moment.simulation]).toEqual([events, state]);
    }),
  );
});

test('Back reaches as far as its limit, and no further', () => {
  const { player } = seat(1, { balance: 1e6, bet: 1 });
  for (let game = 0; game < MAX_UNDO + 50; game++) player.enqueue(act({ type: 'playGame' }));
  for (let game = 0; game < MAX_UNDO + 50; game++) player.enqueue(back);
  expect([player.moment.simulation.metrics.gamesPlayed, player.canGoBack]).toEqual([50, false]);
});

test('after a Skip, the chart holds a bounded number of true balances, evenly spaced', async () => {
  const { start, player } = seat(1, { balance: 1e6, bet: 1, stop: { maxGames: 5000 } });
  const { step, balances } = (await player.startSkip()).trail;
  const all = [...Simulation.stream(start)]
    .filter(({ type }) => type === 'started' || type === 'gameEnded')
    .map(({ balance }) => balance);
  expect(balances).toEqual(all.filter((_, game) => game % step === 0));
  expect(balances.length).toBeLessThanOrEqual(MAX_SAMPLES);
  expect(balances.length).toBeGreaterThan(MAX_SAMPLES / 2);
});
