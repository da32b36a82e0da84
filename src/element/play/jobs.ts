// Each command is a job: a list of steps for the player to show. `Simulation` decides them all.
import type { SimulationAction } from '../../core/actions.js';
import { seededDice } from '../../core/dice.js';
import type { CrapsEvent } from '../../core/events.js';
import { facesOf, type Roll } from '../../core/roll.js';
import { Simulation } from '../../core/simulation.js';
import { firstMoment, lastRoll, nextMoment, type Moment } from './moment.js';
import { gamesToNextSample } from './trail.js';

export type Step =
  | { type: 'toss'; roll: Roll }
  | { type: 'show'; moment: Moment; events: readonly CrapsEvent[] }
  | { type: 'back' }
  /** Gives the page a turn. */
  | { type: 'breathe' };

export type Job = (from: Moment) => Iterator<Step>;

const SLICE_MS = 8;
const SLICES_PER_UPDATE = 10;
const GAMES_PER_CLOCK_READING = 1000;

export function act(action: SimulationAction): Job {
  return function* (moment) {
    const end = Simulation.reduce(moment.simulation, action);
    // A whole game is thrown roll by roll, and then ends on the very state that the action gives.
    const oneRoll = action.type === 'playGame' ? ({ type: 'roll' } as const) : null;
    for (let done = false; !done;) {
      const next = oneRoll ? Simulation.reduce(moment.simulation, oneRoll) : end;
      done = next.events.at(-1)?.seq === end.events.at(-1)?.seq;
      const roll = lastRoll(next.events);
      if (roll) yield { type: 'toss', roll };
      moment = nextMoment(moment, done ? end : next);
      yield { type: 'show', moment, events: next.events };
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
export function replay(pickSeed: () => string, balance?: number): Job {
  return function* ({ simulation, seed: oldSeed }) {
    let { config, dice } = simulation;
    if (balance)
      config = {
        name: config.name,
        balance,
        bet: Math.min(simulation.baseBet, balance),
        stop: config.stop,
      };
    const seed = oldSeed === null ? null : pickSeed();
    if (seed !== null) dice = seededDice(seed);
    else if (dice?.kind === 'scripted') dice = { ...dice, next: 0 };
    const started = Simulation.reduce({ ...simulation, dice }, { type: 'restart', config });
    yield { type: 'show', moment: firstMoment(started, seed), events: started.events };
  };
}

/** Plays to the end in short slices, or until `goOn` says no. */
export function skip(goOn: () => boolean): Job {
  return function* (moment) {
    const { dice, finishReason } = moment.simulation;
    if (dice === null || finishReason !== null) {
      const refused = Simulation.reduce(moment.simulation, { type: 'roll' });
      yield { type: 'show', moment: nextMoment(moment, refused), events: refused.events };
      return;
    }
    for (let slice = 1; ; slice++) {
      moment = playSlice(moment);
      if (moment.simulation.finishReason !== null) break;
      if (slice % SLICES_PER_UPDATE === 0) yield { type: 'show', moment, events: [] };
      yield { type: 'breathe' };
      if (!goOn()) break;
    }
    yield { type: 'show', moment: withLastScriptedRoll(moment), events: moment.simulation.events };
  };
}

function playSlice(moment: Moment): Moment {
  const deadline = performance.now() + SLICE_MS;
  do {
    const { trail, simulation } = moment;
    const games = Math.min(gamesToNextSample(trail, simulation), GAMES_PER_CLOCK_READING);
    moment = nextMoment(moment, Simulation.run(simulation, { games }));
  } while (moment.simulation.finishReason === null && performance.now() < deadline);
  return moment;
}

/** Where a script ran out in mid-game, no event is left to tell of its last roll. */
function withLastScriptedRoll(moment: Moment): Moment {
  const { dice } = moment.simulation;
  const roll = dice?.kind === 'scripted' && dice.rolls[dice.next - 1];
  return roll ? { ...moment, roll: facesOf(roll) } : moment;
}
