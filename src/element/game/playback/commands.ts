// A command is a list of steps for the playback to show. `Simulation` decides them all.
import type { SimulationAction } from '../../../core/actions.js';
import { seededDice } from '../../../core/dice.js';
import type { CrapsEvent } from '../../../core/events.js';
import { facesOf, type Roll } from '../../../core/roll.js';
import { Simulation } from '../../../core/simulation.js';
import { firstSnapshot, lastRoll, nextSnapshot, type Snapshot } from './snapshot.js';
import { gamesToNextSample } from './balance-history.js';

export type Step =
  | { type: 'toss'; roll: Roll }
  | { type: 'show'; snapshot: Snapshot; events: readonly CrapsEvent[] }
  | { type: 'back' }
  /** Gives the page a turn. */
  | { type: 'pause' };

export type Command = (from: Snapshot) => Iterator<Step>;

const SLICE_MS = 8;
const SLICES_PER_UPDATE = 10;
const GAMES_PER_CLOCK_READING = 1000;

export function act(action: SimulationAction): Command {
  return function* (snapshot) {
    const end = Simulation.reduce(snapshot.simulation, action);
    // A whole game is thrown roll by roll, and then ends on the very state that the action gives.
    const oneRoll = action.type === 'playGame' ? ({ type: 'roll' } as const) : null;
    for (let done = false; !done;) {
      const next = oneRoll ? Simulation.reduce(snapshot.simulation, oneRoll) : end;
      done = next.events.at(-1)?.seq === end.events.at(-1)?.seq;
      const roll = lastRoll(next.events);
      if (roll) yield { type: 'toss', roll };
      snapshot = nextSnapshot(snapshot, done ? end : next);
      yield { type: 'show', snapshot, events: next.events };
    }
  };
}

export function* back(): Generator<Step> {
  yield { type: 'back' };
}

/**
 * Starts the session again. A script is rewound, and so are seeded dice, with the seed that
 * `pickSeed` gives: the seed on show always repeats the session on show.
 */
export function replay(pickSeed: () => string, balance?: number): Command {
  return function* ({ simulation, seed: oldSeed }) {
    let { config, dice } = simulation;
    if (balance) config = { ...config, balance, bet: Math.min(simulation.baseBet, balance) };
    const seed = oldSeed === null ? null : pickSeed();
    if (seed !== null) dice = seededDice(seed);
    else if (dice?.kind === 'scripted') dice = { ...dice, next: 0 };
    const started = Simulation.reduce({ ...simulation, dice }, { type: 'restart', config });
    yield { type: 'show', snapshot: firstSnapshot(started, seed), events: started.events };
  };
}

/** Plays to the end in short slices, or until `goOn` says no. */
export function skip(goOn: () => boolean): Command {
  return function* (snapshot) {
    const { dice, finishReason } = snapshot.simulation;
    if (dice === null || finishReason !== null) {
      const refused = Simulation.reduce(snapshot.simulation, { type: 'roll' });
      yield { type: 'show', snapshot: nextSnapshot(snapshot, refused), events: refused.events };
      return;
    }
    for (let slice = 1; ; slice++) {
      snapshot = playSlice(snapshot);
      if (snapshot.simulation.finishReason !== null) break;
      if (slice % SLICES_PER_UPDATE === 0) yield { type: 'show', snapshot, events: [] };
      yield { type: 'pause' };
      if (!goOn()) break;
    }
    const { events } = snapshot.simulation;
    yield { type: 'show', snapshot: withLastScriptedRoll(snapshot), events };
  };
}

function playSlice(snapshot: Snapshot): Snapshot {
  const deadline = performance.now() + SLICE_MS;
  do {
    const { history, simulation } = snapshot;
    const games = Math.min(gamesToNextSample(history, simulation), GAMES_PER_CLOCK_READING);
    snapshot = nextSnapshot(snapshot, Simulation.run(simulation, { games }));
  } while (snapshot.simulation.finishReason === null && performance.now() < deadline);
  return snapshot;
}

/** Where a script ran out in mid-game, no event is left to tell of its last roll. */
function withLastScriptedRoll(snapshot: Snapshot): Snapshot {
  const { dice } = snapshot.simulation;
  const roll = dice?.kind === 'scripted' && dice.rolls[dice.next - 1];
  return roll ? { ...snapshot, roll: facesOf(roll) } : snapshot;
}
