// The first runs: find the answers that lead to dice, and watch many different rolls.
import { ROLLS, sumOf, type Roll } from '../../../core/roll.js';
import { guessesAt } from '../guesses.js';
import { hasRolled, isCut, lastGap, type Play } from '../play.js';
import { gamesOf } from '../script.js';
import type { Solution } from '../solution.js';
import { search } from './search.js';

const UNDECIDED = ROLLS.filter((roll) => sumOf(roll) !== 4 && sumOf(roll) !== 7).toReversed();
/** Mostly wins, so that the money lasts. Each way to end a game comes early, and each face on each die. */
export const FIRST_ROLLS: readonly Roll[] = [
  ...gamesOf('4 9 6 10 4, 7, 3, 9 5 7, 11, 10 6 10, 12, 5 5, 7, 8 7, 2, 7').flat(),
  ...[[1, 3] as const, ...UNDECIDED, [2, 2] as const],
  ...ROLLS.filter((roll) => sumOf(roll) === 7),
];
const ENOUGH_ROLLS = 20;
const MOST = { runsToStart: 40, runsToGoOn: 10, restarts: 12 };

/** Runs that played, or else all the runs of the search, none of which got to a roll. */
export async function makeFirstRuns(solution: Solution, given: readonly string[]): Promise<Play[]> {
  const { dialogue } = solution;
  const explore = (rolls: readonly Roll[], mostRuns: number, isFound: (play: Play) => boolean) =>
    search(solution, {
      script: { games: [rolls] },
      guesses({ key, prompt }, before, { opening, rolls }) {
        if (dialogue.has(key)) return null;
        const told = rolls === 0 ? given[opening.length] : undefined;
        return told === undefined
          ? [...new Set([...guessesAt(prompt, before, rolls > 0), ...given])]
          : Array<string>(opening.length - before.length + 1).fill(told);
      },
      isFound: (play) => learnFrom(solution, play) && isFound(play),
      mostRuns,
    });
  const goesOn = (play: Play) => lastGap(play).every(({ key }) => dialogue.has(key)) || isCut(play);
  const first = await explore(FIRST_ROLLS, MOST.runsToStart, hasRolled);
  let last = first.at(-1) as Play;
  if (!hasRolled(last)) return first;
  if (!goesOn(last))
    last = longest([last, ...(await explore(FIRST_ROLLS, MOST.runsToGoOn, goesOn))]);

  const plays = [last];
  // A program that plays one game and ends is run again, on the rolls that are left.
  let { rolls } = last;
  const isEnough = () =>
    rolls >= ENOUGH_ROLLS && (plays.length >= 3 || rolls >= FIRST_ROLLS.length);
  while (!isEnough() && plays.length < MOST.restarts) {
    const [play] = await explore(FIRST_ROLLS.slice(rolls), 1, hasRolled);
    if (play.ending.type === 'hung' || last.ending.type === 'hung') break;
    plays.push(play);
    rolls += play.rolls || 1;
  }
  return plays;
}

const longest = (plays: readonly Play[]) =>
  plays.reduce((best, play) => (play.rolls > best.rolls ? play : best));

/** Keeps each answer that was followed by a die, and says whether there was one. */
function learnFrom({ dialogue }: Solution, play: Play): boolean {
  const { opening, turns } = play;
  const gaps = [opening, ...turns.map(({ asked }) => asked)];
  for (const gap of gaps.slice(0, isCut(play) ? undefined : -1)) dialogue.learn(gap);
  return turns.length > 0;
}
