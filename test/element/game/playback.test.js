import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededDice, Simulation } from '../../../src/entries/index.ts';
import { act, back } from '../../../src/element/game/playback/commands.ts';
import { firstSnapshot, MAX_SAMPLES } from '../../../src/element/game/playback/snapshot.ts';
import { MAX_UNDO, Playback } from '../../../src/element/game/playback/playback.ts';

function seat(seed, config) {
  const start = Simulation.create({ ...config, dice: seededDice(seed) });
  const heard = [];
  const listener = { shown: (events) => heard.push(...events), statusChanged() {} };
  return { start, heard, playback: new Playback(firstSnapshot(start, String(seed)), listener) };
}

const actions = fc.oneof(
  fc.constantFrom('roll', 'roll', 'playGame', 'stop', 'restart').map((type) => ({ type })),
  fc.integer({ min: 0, max: 400 }).map((bet) => ({ type: 'setBet', bet })),
);

test("however commands and time interleave, the events and the state are the reducer's", () => {
  const moves = fc.array(fc.tuple(actions, fc.double({ min: 0, max: 4, noNaN: true })));
  fc.assert(
    fc.property(fc.nat(), moves, (seed, all) => {
      const { start, heard, playback } = seat(seed, { balance: 300, bet: 100 });
      playback.instant = false;
      let state = start;
      const events = [];
      for (const [action, seconds] of all) {
        playback.enqueue(act(action));
        playback.advance(seconds);
        events.push(...(state = Simulation.reduce(state, action)).events);
      }
      playback.advance(10_000);
      expect([heard, playback.snapshot.simulation]).toEqual([events, state]);
    }),
  );
});

test('Back reaches as far as its limit, and no further', () => {
  const { playback } = seat(1, { balance: 1e6, bet: 1 });
  for (let game = 0; game < MAX_UNDO + 50; game++) playback.enqueue(act({ type: 'playGame' }));
  for (let game = 0; game < MAX_UNDO + 50; game++) playback.enqueue(back);
  expect([playback.snapshot.simulation.metrics.gamesPlayed, playback.canGoBack]).toEqual([
    50,
    false,
  ]);
});

test('after a Skip, the chart holds a bounded number of true balances, evenly spaced', async () => {
  const { start, playback } = seat(1, { balance: 1e6, bet: 1, stop: { maxGames: 5000 } });
  const { step, balances } = (await playback.startSkip()).history;
  const all = [...Simulation.stream(start)]
    .filter(({ type }) => type === 'started' || type === 'gameEnded')
    .map(({ balance }) => balance);
  expect(balances).toEqual(all.filter((_, game) => game % step === 0));
  expect(balances.length).toBeLessThanOrEqual(MAX_SAMPLES);
  expect(balances.length).toBeGreaterThan(MAX_SAMPLES / 2);
});

test('wherever a Skip is stopped, its last state is shown once, with its events', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  onTestFinished(() => (clock.mockRestore(), vi.useRealTimers()));
  for (let slices = 1; slices <= 21; slices++) {
    const shown = [];
    const start = Simulation.create({ balance: 1e12, bet: 1, dice: seededDice(1) });
    const playback = new Playback(firstSnapshot(start, '1'), {
      shown: (events) => shown.push({ events, simulation: playback.snapshot.simulation }),
      statusChanged() {},
    });
    const skipped = playback.startSkip();
    for (let left = slices - 1; left > 0; left--) vi.advanceTimersToNextTimer();
    playback.stopSkip();
    vi.runAllTimers();
    const { simulation } = await skipped;
    expect(shown.filter((one) => one.simulation === simulation)).toEqual([
      { events: simulation.events, simulation },
    ]);
  }
});
