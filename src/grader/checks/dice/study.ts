// Works out whether a program's dice are fair, and how to make them roll what a check needs.
import { facesOf, sumOf, type Roll } from '../../../core/roll.js';
import type { Loading } from '../play/dealer.js';
import { readGames } from '../read/games.js';
import { learnWording, readTold, type Turn, type Wording } from '../read/wording.js';
import { counterexampleOf, PASS, skip, type Settled } from '../verdict.js';
import { loadingAround, loadingFrom, loadingRepeated, PLAIN } from './loadings.js';
import { commonest, faceOf, pairsOf, showsPairs, sightingsOf, type Sighting } from './sightings.js';
import { fractionsToDraw, type Draw, type Sample } from './survey.js';
import { isOneOf36, WRONG_BOUNDS, wrongDice } from './wrong-dice.js';

export interface Study {
  readonly verdict: Settled;
  /** Null if its rolls cannot be chosen. */
  readonly loading: Loading | null;
  readonly wording: Wording;
  /** Its dice cannot be told from the other numbers that it draws now and then. */
  readonly isErratic?: true;
}

const MOST_DRAWS_A_ROLL = 6;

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
  const otherRuns = others.map(sightingsOf);
  const changed = otherRuns.flat().findIndex(({ text }, at) => {
    const before = all[at];
    return (
      before &&
      at < all.length - 1 &&
      readTold(text, wording)?.won !== readTold(before.text, wording)?.won
    );
  });
  if (changed < 0) {
    const loading = loadingAround(used, all);
    const isRegular = all.every(
      ({ draws, moment }) =>
        moment === 'first' || draws.length === used[0] + loading.unused[moment],
    );
    return { verdict: PASS, wording, loading, ...(!isRegular && { isErratic: true }) };
  }
  const message =
    'The roll that is printed is not the one that decides the game: roll once, keep the total, and use it for both.';
  const mistakeIn = (run: Sighting[]) => {
    const game = readGames(run, wording, false).find(({ mistake }) => mistake);
    return game?.mistake ? [run.slice(0, game.mistake.rolls)] : [];
  };
  const [shortest] = [...runs, ...otherRuns].flatMap(mistakeIn).sort((a, b) => a.length - b.length);
  const at = (shortest?.at(-1) ?? all[changed]) as Sighting;
  return {
    verdict: failure(
      message,
      at,
      [...all, ...otherRuns.flat()],
      ['a game that follows the printed rolls', 'one that follows others'],
    ),
    wording,
    loading: loadingRepeated(runs, wording),
  };
}

function unseenDice(samples: readonly Sample[]): Pick<Study, 'verdict' | 'loading'> {
  const sample = samples[0] as Sample;
  const bound = commonest(sample.draws.map((draw) => draw.bound)) ?? 6;
  if (!WRONG_BOUNDS.includes(bound))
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
