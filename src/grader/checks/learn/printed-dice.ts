// How does it make a roll? Each way to make one is held against the numbers that it printed.
import type { Draw, Step } from '../../program.js';
import {
  FAIR,
  FAIR_TO_THE_EDGE,
  OTHER_DICE,
  totalOf,
  tumbling,
  UNEVEN,
  type Dice,
} from '../dice.js';
import type { Play } from '../play.js';
import { figuresIn, numbersIn, placesIn, printed, valueAt } from '../screen.js';
import type { Solution } from '../solution.js';
import { fail, type Verdict } from '../verdict.js';

/** The draws of one roll, and what was printed from then until the next. */
interface Thrown {
  readonly play: Play;
  readonly draws: readonly (Step & { type: 'draw' })[];
  readonly text: string;
  /** How many of the run's rolls it takes to get here. */
  readonly rolls: number;
}

interface PrintedDice {
  /** The ways that it may have, the likeliest first. Only play can tell several apart. */
  readonly ways: readonly Dice[];
  /** Whether what it printed shows its way. */
  readonly isShown: boolean;
  readonly fault: Verdict | null;
}

type Shown = number | string;

const FEWEST_SHOWN = 5;

function throwsIn(plays: readonly Play[], size: number, counts: (draw: Draw) => boolean): Thrown[] {
  return plays.flatMap((play) => {
    const { steps, turns } = play;
    const draws = steps.flatMap((step, at) =>
      step.type === 'draw' && counts(step) ? { ...step, at } : [],
    );
    return Array.from({ length: Math.floor(draws.length / size) }, (_, index) => {
      const own = draws.slice(index * size, (index + 1) * size);
      const [from = 0, to] = [own[0]?.at, draws[(index + 1) * size]?.at];
      const rolls = turns.filter(({ step }) => step < (to ?? Infinity)).length;
      return { play, draws: own, text: printed(steps.slice(from, to)), rolls };
    });
  });
}

const fractionsOf = ({ draws }: Thrown) => draws.map(({ fraction }) => fraction);

const failAt = ({ play, rolls }: Thrown, message: string, expected: Shown, actual: Shown) =>
  fail(message, play, { expected, actual, rolls });

function shows(dice: Dice, thrown: Thrown): boolean {
  const [numbers, fractions] = [numbersIn(thrown.text), fractionsOf(thrown)];
  const faces = dice.facesOf(fractions);
  return (
    numbers.includes(totalOf(dice, fractions)) || faces.every((face) => numbers.includes(face))
  );
}

/** Whether a way can be made of draws with these bounds: a draw among 5 numbers makes 5 faces. */
function fitsBounds(dice: Dice, { draws }: Thrown): boolean {
  return draws.every(({ bound }, at) => {
    if (bound === null || bound >= 72) return true;
    const facesAt = (fraction: number) =>
      String(dice.facesOf(draws.map((_, other) => (other === at ? fraction : 0))));
    const edges = Array.from({ length: bound }, (_, cell) =>
      [0.01, 0.99].map((inside) => facesAt((cell + inside) / bound)),
    );
    return edges.every(([low, high]) => low === high) && new Set(edges.flat()).size === bound;
  });
}

export function printedDice(solution: Solution, plays: readonly Play[]): PrintedDice {
  const isDie = solution.isDie.bind(solution);
  const bySize = [[], throwsIn(plays, 1, isDie), throwsIn(plays, 2, isDie)];
  const throwsOf = (dice: Dice) => bySize[dice.draws] ?? [];
  const possible = [FAIR, ...OTHER_DICE].filter((dice) =>
    throwsOf(dice).every((thrown) => fitsBounds(dice, thrown)),
  );
  // Some rolls may go unprinted, but a roll with a number of its own must show.
  const shown = possible.find((dice) => {
    const numbered = throwsOf(dice).filter(({ text }) => /\d/.test(text));
    const share = numbered.filter((thrown) => shows(dice, thrown)).length / numbered.length;
    const isEnough = numbered.length >= Math.max(FEWEST_SHOWN, throwsOf(dice).length * 0.6);
    return isEnough && share >= (dice === FAIR ? 0.9 : 0.97) && !misprinted(dice, throwsOf(dice));
  });
  const fault = reseeded(solution, plays) ?? rerolled(solution, plays);
  const all = shown ? throwsOf(shown) : [];
  const thrown = all.find((each) => shown?.draws === 1 || !shows(FAIR, each)) ?? all[0];
  if (shown?.slip && thrown) {
    const expected = shown.draws === 1 ? 'two dice' : totalOf(FAIR, fractionsOf(thrown));
    const actual = shown.draws === 1 ? 'one number' : totalOf(shown, fractionsOf(thrown));
    return {
      ways: [shown],
      isShown: true,
      fault: fault ?? failAt(thrown, shown.slip, expected, actual),
    };
  }
  const throws = shown === FAIR ? throwsToARoll(plays) : 1;
  if (shown) return { ways: [throws > 1 ? tumbling(throws) : shown], isShown: true, fault };
  const isCutUp = throwsOf(FAIR).some(({ draws }) => draws.some(({ bound }) => bound !== 6));
  const ways = possible.flatMap((dice) =>
    dice === FAIR && isCutUp ? [FAIR_TO_THE_EDGE, UNEVEN] : dice,
  );
  if (!possible.includes(FAIR)) {
    const bound = wrongBound(possible, throwsOf(FAIR).concat(bySize[1] ?? []));
    return { ways, isShown: false, fault: fault ?? bound };
  }
  const misprint = misprinted(FAIR, throwsOf(FAIR));
  return { ways: misprint ? [FAIR] : ways, isShown: false, fault: fault ?? misprint };
}

/** Games are of all lengths, so a factor of every count of throws between two questions is one roll. */
function throwsToARoll(plays: readonly Play[]): number {
  const counts = plays.flatMap(({ turns, ending }) => {
    const ends = turns.flatMap(({ asked }, at) =>
      asked.length > 0 || (at === turns.length - 1 && ending.type === 'exited') ? at + 1 : [],
    );
    return ends.map((end, at) => end - (ends[at - 1] ?? 0));
  });
  const factor = (a: number, b: number): number => (b === 0 ? a : factor(b, a % b));
  return counts.length < 3 ? 1 : counts.reduce(factor);
}

/** Bounds tell a wrong die, even in a single roll. */
function wrongBound(possible: readonly Dice[], throws: readonly Thrown[]): Verdict | null {
  if (possible.some(({ slip }) => !slip)) return null;
  const isWrong = ({ bound }: { bound: number | null }) =>
    bound !== null && bound !== 6 && bound < 36;
  const thrown = throws.find(({ draws }) => draws.some(isWrong));
  const bound = thrown?.draws.find(isWrong)?.bound;
  if (!thrown || !bound) return null;
  const what =
    bound < 10
      ? `A die is drawn from ${bound} numbers, but should have 6`
      : `A roll is one of ${bound} numbers, all equally likely: roll two dice and add them`;
  return failAt(thrown, `${what}.`, 6, bound);
}

/** A place that shows the total of nearly every roll, and something else for one. */
function misprinted(dice: Dice, throws: readonly Thrown[]): Verdict | null {
  const figures = throws.map(({ text }) => figuresIn(text));
  for (const place of placesIn(figures)) {
    const seen = throws.flatMap((thrown, at) => {
      const actual = valueAt(place, figures[at] ?? []);
      const expected = totalOf(dice, fractionsOf(thrown));
      return actual === undefined ? [] : { thrown, actual, expected };
    });
    const wrong = seen.filter(({ actual, expected }) => actual !== expected);
    const first = wrong.find(({ thrown }) => !shows(dice, thrown));
    const isForAll = seen.length >= Math.max(FEWEST_SHOWN, throws.length * 0.9);
    if (!first || !isForAll || wrong.length > seen.length * 0.45) continue;
    const { thrown, expected, actual } = first;
    const message = `Random numbers that give ${expected} with fair dice give ${actual}: each die must be a whole number from 1 to 6, all equally likely.`;
    return failAt(thrown, message, expected, actual);
  }
  return null;
}

/** A seed that comes again makes the dice after it come again. */
function reseeded(solution: Solution, plays: readonly Play[]): Verdict | null {
  for (const play of plays) {
    const { steps, turns } = play;
    const seeds = steps.flatMap((step, at) => (step.type === 'seed' ? { ...step, at } : []));
    const again = seeds.find((seed) =>
      seeds.some(({ value, isClock, at }) => {
        const between = steps.slice(at, seed.at);
        const hasRolled = between.some((step) => step.type === 'draw' && solution.isDie(step));
        // A person takes more than a moment to start another game.
        const isNewGame =
          between.some(({ type }) => type === 'answer') && seeds.length < turns.length;
        return hasRolled && (isClock && seed.isClock ? !isNewGame : value === seed.value);
      }),
    );
    if (!again) continue;
    const what = again.isClock ? 'the clock' : again.value;
    const rolls = turns.filter(({ step }) => step < again.at).length + 1;
    const message = `The generator is seeded with ${what} again between rolls, so the same dice keep coming: seed it once, at the start.`;
    return fail(message, play, { expected: 'one seed', actual: 'a seed between rolls', rolls });
  }
  return null;
}

/** Dice that are printed and change nothing, in place of dice that decide and are not printed. */
function rerolled(solution: Solution, plays: readonly Play[]): Verdict | null {
  const pairs = throwsIn(plays, 2, (draw) => draw.bound === 6 || draw.bound === null);
  const counts = ({ draws }: Thrown) => draws.filter((draw) => solution.isDie(draw)).length;
  const shownFirst = pairs.flatMap((pair, at) => {
    const next = pairs[at + 1];
    const isFollowed = next?.play === pair.play && counts(next) === 2;
    return counts(pair) === 0 && isFollowed && shows(FAIR, pair) ? next : [];
  });
  const unseen = shownFirst.filter((thrown) => !shows(FAIR, thrown));
  const [first] = unseen;
  if (!first || unseen.length < FEWEST_SHOWN || unseen.length < shownFirst.length * 0.6)
    return null;
  const message =
    'The roll that is printed is not the one that decides the game: roll once, keep the total, and use it for both.';
  return failAt(first, message, 'a game that follows the printed rolls', 'one that follows others');
}
