// It does not crash, hang or flood on good answers, and there is a way to end it.
import { sumOf } from '../../../core/roll.js';
import { formatNumber } from '../../../text/numbers.js';
import { playGames, scriptOf, type Setup } from '../setup.js';
import { choicesIn, isChoice } from '../guesses.js';
import { findExit } from '../learn/exits.js';
import { ownCrashIn } from '../learn/search.js';
import { isCut, lastGap, sessionsOf, type Play } from '../play.js';
import { linesIn, printed, quoted, shapeOf } from '../screen.js';
import { gamesOf } from '../script.js';
import { fail, PASS, skip, type Verdict } from '../verdict.js';
import { asksForName, mayAsk } from '../words.js';

const ROUNDS_SHOWN = 3;
const PLAYS_ON = { expected: 'the end', actual: 'more play' };
/** Only a batch is longer. */
export const ENDLESS_ROLLS = 20_000;

const rollsIn = (play: Play) =>
  sessionsOf(play).reduce((rolls, session) => rolls + session.rolls, 0);
const hasFailed = ({ ending }: Play) => 'message' in ending && ending.type !== 'unsupported';

/** Plays a short session, and looks for the answers that then end the program. */
export async function findEnd(setup: Setup): Promise<[Play, ...Play[]]> {
  const { solution, whole, isBatch, exercise } = setup;
  const mix = exercise.tally &&
    isBatch && { then: gamesOf('7, 2, 4 4, 4 7'), mostRolls: 2 * rollsIn(whole) };
  if (isBatch && !exercise.tally) await playGames(setup, [], 2);
  return findExit(solution, {
    ...scriptOf(setup, [isBatch ? solution.win : solution.craps], 2),
    ...mix,
  });
}

/** It comes last, since the run of any other check may show a crash. */
export function runs(
  { solution, whole, exercise }: Setup,
  firstRuns: readonly Play[],
  exits: readonly [Play, ...Play[]],
): Verdict {
  const own = solution.program.dice === 'own';
  // A first run that broke off after a die, and not after a guess, counts too.
  const afterDie = firstRuns.filter((play) => lastGap(play).length === 0);
  const failed = [
    ...solution.plays.filter((play) => !play.script.isOdd),
    ...afterDie,
    ownCrashIn(exits) ?? [],
  ]
    .flat()
    // With its own dice, a session can last any number of games.
    .filter((play) => hasFailed(play) && !(own && play.ending.type === 'flooded'));
  const [shortest] = failed.sort(
    (a, b) =>
      rollsIn(a) - rollsIn(b) || JSON.stringify(a.script).localeCompare(JSON.stringify(b.script)),
  );
  if (shortest) return breakdown(shortest);
  const ends = exits.at(-1)?.ending.type === 'exited';
  const [first] = exits;
  const reply = first.turns.at(-1)?.asked.filter(isChoice) ?? [];
  const prompt = reply[0]?.prompt ?? '';
  const no = choicesIn(prompt).find((choice) => /^no?$/i.test(choice));
  if (!ends && no && reply.every((asked) => asked.key === reply[0]?.key) && exits.length > 1)
    return fail(`It does not end after "${no}" is typed at ${quoted(prompt)}.`, first, PLAYS_ON);
  const isSeen = (play: Play) =>
    play.ending.type === 'exited' && (play === whole || !play.script.isOdd);
  if (ends || solution.plays.some(isSeen)) return PASS;
  const endless = solution.plays.findLast((play) => isCut(play) && rollsIn(play) >= ENDLESS_ROLLS);
  if (endless && !solution.dialogue.asks('bet') && !exercise.tally) {
    const message = `It plays on without end: after ${formatNumber(rollsIn(endless))} rolls it has neither asked anything nor stopped.`;
    return fail(message, endless, { ...PLAYS_ON, rolls: 3 });
  }
  const asked = lastGap(first).at(-1);
  if (!asked) return skip('It was not seen to end.');
  return skip(`No answer was found that ends it at ${quoted(asked.prompt)}.`);
}

/** Why a search for a first roll found none: the program's fault, or else what stopped the grader. */
export function neverRolls(plays: readonly Play[]): Verdict {
  const [first] = plays as [Play];
  const crash = ownCrashIn(plays);
  if (crash) return breakdown(crash);
  const furthest = plays.reduce((best, play) =>
    questionsIn(play) > questionsIn(best) ? play : best,
  );
  const { ending } = furthest;
  const gap = lastGap(furthest);
  const asked = gap.at(-1);
  const noGame = (message: string, play: Play, actual: string) =>
    fail(message, play, { expected: 'a game', actual });
  if (ending.type === 'unsupported') return skip(ending.message);
  if (!asked && !first.hasWrittenFiles)
    return noGame('It ends before it has rolled any dice.', first, 'the end');
  if (!asked) return skip('It wrote files, and ended without a roll that the grader could see.');
  const isMute =
    gap.every(({ prompt }) => prompt === gap[0]?.prompt) &&
    gap.slice(1).every(({ key }) => key.endsWith('+'));
  const line = linesIn(asked.prompt).findLast(shapeOf) ?? '';
  if (ending.type === 'stopped' && gap.every(({ key }) => key === asked.key) && asksForName(line))
    return noGame(
      'It asks for the name over and over, and never plays.',
      furthest,
      'the question again',
    );
  if (ending.type === 'stopped' && isMute && (asksForName(line) || !mayAsk(line))) {
    const message =
      'It goes on reading, and neither asks nor plays: read one line for each answer, not all of the input.';
    return noGame(message, furthest, 'a wait for more input');
  }
  const last = 'message' in ending ? ` After "${asked.answer}": ${ending.message}` : '';
  return skip(
    `The grader found no answer to ${quoted(asked.prompt)} that leads to a roll. An exercise file can give the answers.${last}`,
  );
}

const questionsIn = (play: Play) =>
  new Set(lastGap(play).map(({ prompt }) => shapeOf(prompt))).size;

/** A limit that it went over tells its author little, so this says where it is stuck. */
function breakdown(play: Play): Verdict {
  const { ending, steps } = play;
  const limit = 'message' in ending ? ending.message : '';
  if (ending.type === 'crashed')
    return fail(limit, play, { expected: 'a run to the end', actual: 'crashed' });
  const lines = linesIn(printed(steps.slice(-1)));
  const line = ending.type === 'flooded' ? lines.slice(0, -1).findLast(shapeOf) : undefined;
  const rounds = lines.flatMap((each, at) => (shapeOf(each) === shapeOf(line ?? '') ? at : []));
  const start = `${lines.slice(0, rounds[ROUNDS_SHOWN]).join('\n')}\n[and so on, without end]\n`;
  const [asked, turn] = [lastGap(play).at(-1), sessionsOf(play).at(-1)?.turns.at(-1)];
  const place = asked
    ? ` It gets no further after "${asked.answer}" is typed: a loop that checks an answer must read a new one each time round.`
    : turn
      ? ` It gets no further after a roll of ${sumOf(turn.roll)}: the loop for the point must roll again each time round, and stop at the point or a 7.`
      : '';
  const what = line ? `A loop never ends: it prints ${quoted(line)} over and over.` : limit;
  const shown = line ? { ...play, steps: steps.with(-1, { type: 'output', text: start }) } : play;
  return fail(what + place, shown, { expected: 'a run to the end', actual: 'no end' });
}
