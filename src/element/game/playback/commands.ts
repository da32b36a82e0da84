// A command is a list of steps for the playback to show. `Simulation` decides them all.
import type { SimulationAction } from '../../../core/actions.js';
import { seededDice } from '../../../core/dice.js';
import type { CrapsEvent } from '../../../core/events.js';
import { facesOf, type Roll } from '../../../core/roll.js';
import { Simulation } from '../../../core/simulation.js';
import { firstSnapshot, gamesToNextSample, lastRoll, nextSnapshot } from './snapshot.js';
import type { Snapshot } from './snapshot.js';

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
    if (action.type === 'roll' || action.type === 'playGame') {
      const placed = withWaitingBetPlaced(snapshot);
      if (placed !== snapshot) yield show(placed);
      snapshot = placed;
    }
    const end = Simulation.reduce(snapshot.simulation, action);
    // A whole game is thrown roll by roll, and then ends on the very state that the action gives.
    const oneRoll = action.type === 'playGame' ? ({ type: 'roll' } as const) : null;
    for (let done = false; !done;) {
      const next = oneRoll ? Simulation.reduce(snapshot.simulation, oneRoll) : end;
      done = next.events.at(-1)?.seq === end.events.at(-1)?.seq;
      const roll = lastRoll(next.events);
      if (roll) yield { type: 'toss', roll };
      snapshot = nextSnapshot(snapshot, done ? end : next);
      yield show(snapshot, next.events);
    }
  };
}

/** Sets the bet, or keeps it for the next game or session where it cannot be set now. */
export function chooseBet(bet: number): Command {
  return function* (snapshot) {
    const { simulation } = snapshot;
    // The balance may have fallen while this waited for the dice to land.
    if (isBetweenGames(simulation) && bet <= simulation.balance) {
      yield show(withWaitingBetPlaced({ ...snapshot, waitingBet: bet }));
    } else {
      yield show({ ...snapshot, waitingBet: bet === simulation.baseBet ? null : bet }, []);
    }
  };
}

function show(snapshot: Snapshot, events = snapshot.simulation.events): Step {
  return { type: 'show', snapshot, events };
}

function isBetweenGames({ point, finishReason }: Simulation): boolean {
  return point === null && finishReason === null;
}

/** As a game starts, not as the last one ends, whose result would have no time to be read. */
function withWaitingBetPlaced(snapshot: Snapshot): Snapshot {
  const { simulation, waitingBet } = snapshot;
  if (waitingBet === null || !isBetweenGames(simulation)) return snapshot;
  const bet = Math.min(waitingBet, simulation.balance);
  if (bet < waitingBet && bet === simulation.baseBet) return snapshot;
  const placed = nextSnapshot(snapshot, Simulation.reduce(simulation, { type: 'setBet', bet }));
  return awaiting(placed, waitingBet);
}

/** A bet that had to be cut goes on waiting, for a balance that covers it. */
function awaiting(snapshot: Snapshot, bet: number): Snapshot {
  return bet > snapshot.simulation.baseBet ? { ...snapshot, waitingBet: bet } : snapshot;
}

export function* back(): Generator<Step> {
  yield { type: 'back' };
}

/**
 * Starts the session again, with the last balance and bet unless others are given. A script is
 * rewound, and so are seeded dice, with the seed that `pickSeed` gives: the seed on show always
 * repeats the session on show.
 */
export function replay(
  pickSeed: () => string,
  newBalance?: number,
  newBet?: number | null,
): Command {
  return function* ({ simulation, seed: oldSeed, waitingBet }) {
    const balance = newBalance ?? simulation.config.balance;
    const bet = newBet ?? waitingBet ?? simulation.baseBet;
    const config = { ...simulation.config, balance, bet: Math.min(bet, balance) };
    let { dice } = simulation;
    const seed = oldSeed === null ? null : pickSeed();
    if (seed !== null) dice = seededDice(seed);
    else if (dice?.kind === 'scripted') dice = { ...dice, next: 0 };
    const started = Simulation.reduce({ ...simulation, dice }, { type: 'restart', config });
    yield show(awaiting(firstSnapshot(started, seed), bet));
  };
}

/** Plays to the end in short slices, or until `goOn` says no. */
export function skip(goOn: () => boolean): Command {
  return function* (snapshot) {
    const { dice, finishReason } = snapshot.simulation;
    if (dice === null || finishReason !== null) {
      const refused = Simulation.reduce(snapshot.simulation, { type: 'roll' });
      yield show(nextSnapshot(snapshot, refused));
      return;
    }
    for (let slice = 1; ; slice++) {
      snapshot = playSlice(snapshot);
      if (snapshot.simulation.finishReason !== null) break;
      yield { type: 'pause' };
      if (!goOn()) break;
      // Only if more is to come: a state is announced once, and the last must come with its events.
      if (slice % SLICES_PER_UPDATE === 0) yield show(snapshot, []);
    }
    yield show(withLastScriptedRoll(snapshot));
  };
}

function playSlice(snapshot: Snapshot): Snapshot {
  const deadline = performance.now() + SLICE_MS;
  do {
    snapshot = withWaitingBetPlaced(snapshot);
    const { simulation, waitingBet } = snapshot;
    const most = waitingBet === null ? GAMES_PER_CLOCK_READING : 1;
    const games = Math.min(gamesToNextSample(snapshot), most);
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
