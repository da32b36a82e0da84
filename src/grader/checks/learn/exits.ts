// How does a session end, how does another start, and what ends the program?
import { choicesIn, exitsAt, guessesAt, isChoice } from '../guesses.js';
import { isCut, lastGap, UNPLANNED, type Play } from '../play.js';
import type { Script } from '../script.js';
import type { Solution } from '../solution.js';
import { askedBetween } from './roles.js';
import { search } from './search.js';

const MOST_RUNS = 8;

/** Finds the questions that follow a whole session, and the answers that start another. */
export async function findClosing(solution: Solution, whole: Play): Promise<void> {
  const { dialogue } = solution;
  const { opening, rolls } = whole;
  if (lastGap(whole).length === 0) return;
  const plays = await search(solution, {
    script: { ...whole.script, mostRolls: rolls, next: { games: [] } },
    guesses: ({ key, prompt }, before) =>
      dialogue.has(key)
        ? null
        : [...new Set([...choicesIn(prompt), 'y', ...guessesAt(prompt, before, true)])],
    isFound: isCut,
    mostRuns: MOST_RUNS,
  });
  const play = plays.find(isCut) ?? plays[0];
  const between = askedBetween(whole).map(({ key }) => key);
  const gap = play.turns.at(-1)?.asked ?? [];
  const after = gap.filter(
    ({ key, role }) => !between.includes(key) && (!role || role === 'games'),
  );
  // With no question of its own, a session ends at the menu that it began with.
  const own = after.filter(({ key }) => opening.every((asked) => asked.key !== key));
  const closing = own.length > 0 ? own : after.slice(0, 1);
  const replay =
    closing.findLast(isChoice) ?? closing.find(({ answer }) => answer !== '') ?? closing[0];
  dialogue.learn(gap);
  for (const { key } of closing)
    Object.assign(dialogue.get(key) ?? {}, { role: key === replay?.key ? 'replay' : 'closing' });
}

/** Looks for answers that end the program, after a session or after the script's games. */
export function findExit(solution: Solution, script: Script): Promise<[Play, ...Play[]]> {
  return search(solution, {
    script,
    guesses({ key, prompt, role }, before, { isOver, rolls, plan }) {
      if (plan === UNPLANNED) return isChoice({ prompt }) ? exitsAt(prompt) : [];
      const isDone = script.then ? isOver : rolls >= script.games.flat().length;
      const isBeside = before.some(isChoice) && solution.dialogue.has(key) && !isChoice({ prompt });
      return isDone && !isBeside && role !== 'closing' ? exitsAt(prompt) : null;
    },
    isFound: ({ ending }) => ending.type === 'exited',
    mostRuns: MOST_RUNS,
  });
}
