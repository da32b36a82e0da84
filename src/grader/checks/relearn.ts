// The survey is read by the rules, so a program that gets the point wrong hides its words there.
import { CRAPS, type GameRolls } from '../../cases/games.js';
import { decide, POINTS, type Outcome } from '../../core/rules.js';
import type { Total } from '../../core/roll.js';
import type { Program } from '../program.js';
import { sightingsOf } from './dice/sightings.js';
import type { Study } from './dice/study.js';
import type { Sample } from './dice/survey.js';
import { dealerOf } from './play/dealer.js';
import { play, startOfPlay } from './play/play.js';
import type { Habits } from './play/played.js';
import { printed, sentencesIn, shapeOf } from './read/text.js';
import { isOutcome, learnWording, type Turn, type Wording } from './read/wording.js';
import { session } from './script.js';
import { readTrial } from './trial.js';

const ONE_ROLL_GAMES = {
  simulation: ['7, 2, 11, 3, 7, 12, 11, 2, 3, 12'],
  'one-game': ['7', '2', '7', '2', '7', '2', '7', '2'],
};

/** The wording of the study or, if that cannot tell both a win and a loss, that of games of one roll. */
export async function relearnWording(
  program: Program,
  habits: Habits,
  { wording, loading }: Study,
  [sample]: readonly Sample[],
): Promise<Wording> {
  if (wording.sides === 2 || !sample || !loading) return wording;
  const canRoll = (game: GameRolls) => game.every((roll) => loading.drawsFor(roll, true));
  const runs: Turn[][] = [];
  let lead = '';
  for (const totals of ONE_ROLL_GAMES[habits.assignment]) {
    const dialogue = await play(program, session(totals), habits, ({ games }) =>
      dealerOf(games.filter(canRoll), canRoll(CRAPS) ? CRAPS : null, loading),
    );
    const [first] = readTrial(dialogue, wording, habits.assignment).sessions;
    runs.push(first.games.flatMap(({ turns }) => turns));
    lead = printed(dialogue.steps.slice(startOfPlay(first), first.dealer.dealt[0]?.step));
  }
  const opening = untilDecided(sightingsOf(sample), oneSided(runs.flat()));
  const learnt = learnWording([opening, ...runs], lead);
  return learnt.sides > wording.sides ? learnt : wording;
}

const shapesIn = ({ text }: Turn) => sentencesIn(text).map(shapeOf);

/** The sentences that follow only a natural, or only craps. */
function oneSided(turns: readonly Turn[]): ReadonlySet<string> {
  const after = (outcome: Outcome) =>
    turns.filter(({ total }) => decide(POINTS, null, total as Total) === outcome).flatMap(shapesIn);
  const [wins, losses] = [new Set(after('natural')), new Set(after('craps'))];
  return new Set([...wins, ...losses].filter((shape) => wins.has(shape) !== losses.has(shape)));
}

/** The rolls of the first game that decide nothing, which show what is printed whoever wins. */
function untilDecided(turns: readonly Turn[], results: ReadonlySet<string>): readonly Turn[] {
  const point = turns[0]?.total as Total;
  const end = turns.findIndex(
    (turn, at) =>
      isOutcome(decide(POINTS, at === 0 ? null : point, turn.total as Total)) ||
      shapesIn(turn).some((shape) => results.has(shape)),
  );
  return end < 0 ? turns : turns.slice(0, end);
}
