// The reader's actor lives here. It is judged by what it draws after a game, whatever its code.
import { type CrapsEvent, scriptedDice, Simulation } from 'simcraps';
import type { Actor } from 'simcraps/element';
import type { Outcome } from '../outcome.ts';
import { frameOf, type News, type Shape } from './frame.ts';
import { judgeCode, Problem, type Program } from './reader-code.ts';

/** Each way for a game to end. A 7 is on both sides, so that no total gives the result away. */
const WINS = [[7], [11], [4, 4], [10, 5, 10]];
const LOSSES = [[2], [12], [4, 7], [10, 5, 7]];
const SCENE = {
  width: 800,
  height: 480,
  dt: 0.05,
  speed: 1,
  dark: false,
  still: false,
  toss: null,
};
/** Every game ends on the same frame, and the actor is watched for four seconds from then. */
const [LAST_ROLL, FRAMES] = [5, 85];

/** Following each of a thousand shapes would take too long. */
const MOST_FOLLOWED = 5;
const WAIT = "Let react pass over every event but 'gameEnded', and then go by event.won.";

/** The shapes of each frame. */
type Film = readonly Shape[][];

let onStage: Actor | undefined;

/** Tries the actor on wins and on losses. Unless it throws, it is then `onStage`. */
export function startActor(code: string, pulse: () => void): Promise<Outcome> {
  return judgeCode(code, ['Balloon'], ['Math', 'Date', 'performance'], (program) => {
    const outcome = judge((rolls) => {
      pulse();
      // The logs of one win and one loss are enough.
      const isHeard = rolls === WINS[0] || rolls === LOSSES[0];
      return isHeard ? program.listenTo(() => filmOf(program, rolls)) : filmOf(program, rolls);
    });
    onStage = createActor(program, { Math, Date, performance });
    return { ...outcome, onStage: true };
  });
}

export const drawActor = (news: News) => (onStage ? frameOf(onStage, news) : []);

function createActor(program: Program, given: object): Actor {
  const Balloon = program.start(given)('Balloon');
  const refusal = (title: string) =>
    new Problem({
      title,
      advice: 'An actor is a class with the methods act(world) and react(event), spelt just so.',
    });
  if (!Balloon.prototype) throw refusal('Balloon is no class');
  const actor = Reflect.construct(Balloon, []) as Partial<Record<keyof Actor, unknown>>;
  if (typeof actor.act !== 'function') throw refusal('Balloon has no method act');
  if (typeof (actor.react ?? actor.act) !== 'function')
    throw refusal('Balloon has no method react');
  return actor as Actor;
}

/** What a new actor draws after a game. Its luck and its clock are the same in every film. */
function filmOf(program: Program, rolls: readonly number[]): Film {
  let [frame, luck] = [0, 0];
  const now = () => 1000 * frame * SCENE.dt;
  // Luck leaps between frames and creeps within one, so confetti leaves a balloon's own luck alone.
  const random = () => (luck += 1e-4) % 1;
  const actor = createActor(program, {
    Math: Object.create(Math, { random: { value: random } }) as object,
    Date: new Proxy(Date, {
      construct: () => new Date(now()),
      get: (date, key) => (key === 'now' ? now : (Reflect.get(date, key) as unknown)),
    }),
    performance: { now },
  });

  let simulation = Simulation.create({ balance: 1000, bet: 100, dice: scriptedDice(rolls) });
  const film = [];
  for (; frame < FRAMES; frame++) {
    let events: readonly CrapsEvent[] = [];
    luck = frame * Math.SQRT2;
    if (LAST_ROLL - rolls.length < frame && frame <= LAST_ROLL) {
      simulation = Simulation.reduce(simulation, { type: 'roll' });
      events = simulation.events;
    }
    film.push(frameOf(actor, { events, view: { ...SCENE, simulation, time: frame * SCENE.dt } }));
  }
  return film.slice(LAST_ROLL);
}

function judge(film: (rolls: readonly number[]) => Film): Outcome {
  const notYet = (advice: string) => ({ title: 'Not yet', advice });
  const watch = (rolls: readonly number[]) => {
    const frames = film(rolls);
    return { rolls: rolls.join(', '), frames, look: JSON.stringify(frames) };
  };
  const [won, lost] = [WINS.map(watch), LOSSES.map(watch)];
  if ([...won, ...lost].every(({ frames }) => frames.flat().length === 0)) {
    return notYet('Your actor draws nothing. Call world.circle in act.');
  }
  for (const win of won) {
    const twin = lost.find(({ look }) => look === win.look);
    if (!twin) continue;
    return notYet(
      `Your actor is in the scene, but looks the same after a win (rolling ${win.rolls}) and after a loss (rolling ${twin.rolls}). ${WAIT}`,
    );
  }

  const idle = film([]);
  const sunk = won.find(({ frames }) => wayOf(frames, idle) === 'down');
  const risen = lost.find(({ frames }) => wayOf(frames, idle) === 'up');
  const fault = sunk
    ? `sinks on a win (rolling ${sunk.rolls})`
    : risen && `rises on a loss (rolling ${risen.rolls})`;
  if (fault) {
    return notYet(`Your balloon ${fault}. A smaller y is higher up. ${WAIT}`);
  }
  const advice = 'Your actor is in the scene, and tells a win from a loss. Play a game, and watch.';
  return { ok: true, title: 'Right', advice };
}

/** Where the balloon went, against where it is without a game. A wobble goes neither way. */
function wayOf(film: Film, idle: Film): 'up' | 'down' | undefined {
  const drops = idle.map((shapes, frame) =>
    balloonIn(shapes).reduce((sum, shape) => sum + dropOf(shape, film[frame] ?? []), 0),
  );
  const [goesUp, goesDown] = [drops.some((drop) => drop <= -1), drops.some((drop) => drop >= 1)];
  if (goesUp === goesDown) return undefined;
  return goesUp ? 'up' : 'down';
}

/** The large circles, or else emoji, or else rectangles. A string or a face may move as it likes. */
function balloonIn(shapes: readonly Shape[]): Shape[] {
  const kind = ['circle', 'text', 'rect'].find((each) => shapes.some(({ kind }) => kind === each));
  const alike = shapes.filter((shape) => shape.kind === kind);
  const largest = Math.max(...alike.map(({ size }) => size));
  return alike.filter(({ size }) => size >= largest / 2).slice(0, MOST_FOLLOWED);
}

/** How much lower the shape is among these others. It is 0 if none of them is like it. */
function dropOf({ kind, x, y, size }: Shape, others: readonly Shape[]): number {
  const distance = (other: Shape) =>
    Math.abs(other.x - x) + Math.abs(other.size - size) + Math.abs(other.y - y) / SCENE.height;
  const [nearest] = others
    .filter((other) => other.kind === kind && other.size >= size / 2)
    .sort((a, b) => distance(a) - distance(b));
  return nearest ? nearest.y - y : 0;
}
