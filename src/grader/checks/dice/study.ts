// Works out whether a program's dice are fair, and how to make them roll what a check needs.
import { facesOf, sumOf, type Roll } from '../../../core/roll.js';
import type { Loading, Moment } from '../play/dealer.js';
import { readGames } from '../read/games.js';
import { learnWording, readTold, type Turn, type Wording } from '../read/wording.js';
import { counterexampleOf, PASS, skip, type Settled } from '../verdict.js';
import { commonest, faceOf, pairsOf, showsPairs, sightingsOf, type Sighting } from './sightings.js';
import { fractionsToDraw, type Draw, type Sample } from './survey.js';
import { isOneOf36, wrongDice } from './wrong-dice.js';

export interface Study {
  readonly verdict: Settled;
  /** Null if its rolls cannot be chosen. */
  readonly loading: Loading | null;
  readonly wording: Wording;
}

const MOST_DRAWS_A_ROLL = 6;
const MOMENTS: readonly Moment[] = ['first', 'afterWin', 'afterLoss', 'point'];

const middleOf = (face: number) => (face - 0.5) / 6;

const PLAIN: Loading = {
  drawsFor: (roll) => roll.map(middleOf),
  unused: { first: 0, afterWin: 0, afterLoss: 0, point: 0 },
};

/** `again` repeats the survey with other fractions. */
export async function studyDice(
  samples: readonly Sample[],
  again: (fractions: number[]) => Promise<Sample[]>,
): Promise<Study> {
  const lead = samples[0]?.lead ?? '';
  const paired = samples.map(pairsOf);
  const plain = { verdict: PASS, loading: PLAIN, wording: learnWording(paired, lead) };
  if (samples.every(showsPairs)) return plain;

  const runs = samples.map(sightingsOf);
  const all = runs.flat();
  if (all.length === 0) return { ...plain, ...unseenDice(samples) };
  const wording = learnWording(
    runs,
    lead +
      (all[0]?.draws
        .slice(0, -1)
        .map(({ text }) => text)
        .join('') ?? ''),
  );
  const used = usedDraws(all);
  // Only some of the rolls are printed, and the games follow them all.
  if (agreement(paired, plain.wording) >= 0.8 && used) return plain;
  if (!used) {
    const wrong = isOneOf36(all) ? undefined : wrongDice(all);
    const unsure = skip('Its rolls could not be traced to its random numbers, but look fair.');
    const verdict = wrong ? failure(wrong.message, wrong.at, all) : wrong === null ? unsure : PASS;
    if (!wrong && agreement(paired, plain.wording) >= 0.95) return plain;
    return { verdict, wording, loading: agreement(runs, wording) >= 0.4 ? loadingFrom(all) : null };
  }

  const kept = new Set(all.flatMap(({ draws }) => used.map((back) => draws.at(-back)?.index)));
  const others = await again(
    fractionsToDraw().map((fraction, at) => (kept.has(at) ? fraction : (fraction + 0.4) % 1)),
  );
  const changed = others.flatMap(sightingsOf).findIndex(({ text }, at) => {
    const before = all[at];
    return (
      before &&
      at < all.length - 1 &&
      readTold(text, wording)?.won !== readTold(before.text, wording)?.won
    );
  });
  if (changed < 0) return { verdict: PASS, wording, loading: loadingAround(used, all) };
  const message =
    'The roll that is printed is not the one that decides the game: roll once, keep the total, and use it for both.';
  const wrongAt =
    readGames(runs[0] ?? [], wording, false).find(({ mistake }) => mistake)?.mistake?.rolls ??
    Infinity;
  const at = all[Math.min(changed, wrongAt - 1)] as Sighting;
  return {
    verdict: failure(message, at, all, [
      'a game that follows the printed rolls',
      'one that follows others',
    ]),
    wording,
    loading: null,
  };
}

function unseenDice(samples: readonly Sample[]): Pick<Study, 'verdict' | 'loading'> {
  const sample = samples[0] as Sample;
  const bound = commonest(sample.draws.map((draw) => draw.bound)) ?? 6;
  if (![5, 7, 11, 12, 13].includes(bound))
    return {
      verdict: skip('It prints no rolls that can be read.'),
      loading: bound === 6 ? PLAIN : null,
    };
  const message = `A roll is drawn from ${bound} numbers, but should be two dice of six sides each.`;
  const counterexample = counterexampleOf(
    sample.dialogue.steps.slice(0, sample.draws[2]?.step),
    [],
    { expected: 6, actual: bound },
  );
  return { verdict: { status: 'fail', message, counterexample }, loading: null };
}

/** The share of games that follow the rules, if these are the rolls. */
function agreement(runs: readonly (readonly Turn[])[], wording: Wording): number {
  const games = runs
    .flatMap((turns) => readGames(turns, wording, false))
    .filter(({ told }) => told);
  return games.filter(({ mistake }) => !mistake).length / Math.max(games.length, 1);
}

/** The two draws that add up to each roll, counted back from where it is printed. */
function usedDraws(all: readonly Sighting[]): readonly [number, number] | null {
  for (let first = 2; first <= MOST_DRAWS_A_ROLL; first++) {
    for (let second = 1; second < first; second++) {
      const fits = ({ draws, total }: Sighting) =>
        draws.length >= first &&
        faceOf(draws.at(-first) as Draw) + faceOf(draws.at(-second) as Draw) === total;
      if (all.every(fits)) return [first, second];
    }
  }
  return null;
}

function unusedBy(all: readonly Sighting[], usedAt: (moment: Moment) => number): Loading['unused'] {
  const unused = (moment: Moment) =>
    Math.max(
      0,
      (commonest(all.filter((each) => each.moment === moment).map(({ draws }) => draws.length)) ??
        0) - usedAt(moment),
    );
  return Object.fromEntries(MOMENTS.map((moment) => [moment, unused(moment)])) as Loading['unused'];
}

function loadingAround([first]: readonly [number, number], all: readonly Sighting[]): Loading {
  return {
    drawsFor: (roll) => Array.from({ length: first }, (_, at) => middleOf(roll[at === 0 ? 0 : 1])),
    unused: unusedBy(all, () => first),
  };
}

/** However odd the dice are, draws that made a total once make it again. */
function loadingFrom(all: readonly Sighting[]): Loading {
  const phase = (isComeOut: boolean) =>
    all.filter(({ moment }) => (moment !== 'point') === isComeOut);
  const [onPoint, onComeOut] = [phase(false), phase(true)].map(
    (some) => commonest(some.map(({ draws }) => draws.length)) ?? 2,
  ) as [number, number];
  const count = (isComeOut: boolean) => (isComeOut ? onComeOut : onPoint);
  const boundsOf = ({ draws }: Sighting) => String(draws.map(({ bound }) => bound));
  const [comeOuts, others] = [true, false].map((isComeOut) => {
    const bounds = commonest(phase(isComeOut).map(boundsOf));
    const alike = [...all, ...phase(isComeOut)].filter((each) => boundsOf(each) === bounds);
    return new Map(alike.map(({ total, draws }) => [total, draws.map(({ fraction }) => fraction)]));
  });
  return {
    drawsFor: (roll, isComeOut) => (isComeOut ? comeOuts : others)?.get(sumOf(roll)) ?? null,
    unused: unusedBy(all, (moment) => count(moment !== 'point')),
  };
}

function failure(
  message: string,
  at: Sighting,
  all: readonly Sighting[],
  words?: [string, string],
): Settled {
  const ofRun = all.filter(({ sample }) => sample === at.sample);
  const shown = ofRun.slice(0, ofRun.indexOf(at) + 1);
  const rolls = shown.map(({ draws, total }): Roll => {
    const [first, second] = draws.slice(-2).map(faceOf);
    return first && second ? [first, second] : facesOf(Math.min(Math.max(total, 2), 12) as 2);
  });
  const fair = at.draws.length < 2 ? 'two dice' : sumOf(rolls.at(-1) as Roll);
  const [expected, actual] = words ?? [fair, at.draws.length < 2 ? 'one number' : at.total];
  const end = ofRun[shown.length]?.draws.at(words ? -1 : 0)?.step;
  return {
    status: 'fail',
    message,
    counterexample: counterexampleOf(at.sample.dialogue.steps.slice(0, end), rolls, {
      expected,
      actual,
    }),
  };
}
