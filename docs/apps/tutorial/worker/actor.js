// The reader's actor lives here. What it draws is written down, for the page to draw.
import { scriptedDice, Simulation } from 'simcraps';
import { resetTurns } from './loop-guard.js';
import { explainThrown, listenTo, load, printed } from './reader-code.js';

const MOST_SHAPES = 1000;
const LONGEST_TEXT = 200;
const TRIAL_FRAMES = 60;
const [WIDTH, HEIGHT] = [800, 480];

let onStage;

function numbers(method, values) {
  for (const [name, value] of Object.entries(values)) {
    if (Number.isFinite(value)) continue;
    throw new TypeError(`world.${method} needs a number for ${name}, not ${String(value)}`);
  }
  return Object.values(values);
}

const words = (value) => (value === undefined ? value : String(value).slice(0, LONGEST_TEXT));

/** Tells an actor the events, lets it act once, and gives its calls as `[method, ...arguments]`. */
function frameOf(actor, events, view) {
  const shapes = [];
  const add = (...shape) => {
    if (shapes.push(shape) <= MOST_SHAPES) return;
    throw new RangeError(`an actor may draw ${MOST_SHAPES} shapes a frame on this page`);
  };
  resetTurns();
  for (const event of events) actor.react?.(event);
  actor.act({
    ...view,
    circle: (x, y, radius, color) =>
      add('circle', ...numbers('circle', { x, y, radius }), words(color)),
    rect: (x, y, width, height, color) =>
      add('rect', ...numbers('rect', { x, y, width, height }), words(color)),
    text: (text, x, y, size = 20, color) =>
      add('text', words(String(text)), ...numbers('text', { x, y, size }), words(color)),
    get context() {
      throw new TypeError('world.context is not to be had on this page: use circle, rect and text');
    },
  });
  return shapes;
}

/** What a new actor draws in the two seconds after a game of this one roll. */
function trial(Balloon, total) {
  const start = Simulation.create({ balance: 1000, bet: 100, dice: scriptedDice([total]) });
  const simulation = Simulation.reduce(start, { type: 'roll' });
  const scene = { width: WIDTH, height: HEIGHT, speed: 1, dark: false, still: false, toss: null };
  const [actor, dt] = [new Balloon(), 2 / TRIAL_FRAMES];
  return Array.from({ length: TRIAL_FRAMES }, (_, frame) =>
    frameOf(actor, frame ? [] : simulation.events, { ...scene, simulation, dt, time: frame * dt }),
  ).flat();
}

/** Tries the actor on a win and on a loss. Unless it throws, it is then `onStage`. */
export function startActor({ code }) {
  const { own, problem } = load(code, ['Balloon']);
  if (problem) return { ...problem, printed };
  try {
    const [won, lost] = listenTo(() => [7, 2].map((total) => trial(own.Balloon, total)));
    onStage = new own.Balloon();
    return { ...judge(won, lost), onStage: true, printed };
  } catch (error) {
    return { ...explainThrown(error), printed };
  }
}

function judge(won, lost) {
  if (won.length + lost.length === 0) {
    return { title: 'Not yet', advice: 'Your actor draws nothing. Call world.circle in act.' };
  }
  if (JSON.stringify(won) === JSON.stringify(lost)) {
    const advice = 'Your actor is in the scene, but looks the same after a win and after a loss.';
    return { title: 'Not yet', advice };
  }
  const advice = 'Your actor is in the scene, and tells a win from a loss. Play a game, and watch.';
  return { ok: true, title: 'Right', advice };
}

export function drawActor({ events, view }) {
  try {
    return { shapes: frameOf(onStage, events, view) };
  } catch (error) {
    return { problem: explainThrown(error) };
  }
}
