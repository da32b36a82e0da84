// The survey opens with a long game, so a program that cannot end one shows none of its words there.
import { CRAPS, type GameRolls } from '../../cases/games.js';
import { decide, POINTS } from '../../core/rules.js';
import type { Total } from '../../core/roll.js';
import type { Program } from '../program.js';
import { sightingsOf } from './dice/sightings.js';
import type { Study } from './dice/study.js';
import type { Sample } from './dice/survey.js';
import { dealerOf } from './play/dealer.js';
import { play, startOfPlay } from './play/play.js';
import type { Habits } from './play/played.js';
import { printed } from './read/text.js';
import { isOutcome, learnWording, type Turn, type Wording } from './read/wording.js';
import { session } from './script.js';
import { readTrial } from './trial.js';

const ONE_ROLL_GAMES = { simulation: ['7, 2, 11, 3, 7, 12, 11, 2, 3, 12'], 'one-game': ['7', '2'] };

/** The wording of the study or, if the survey saw no game end, that of games of one roll. */
export async function relearnWording(
  program: Program,
  habits: Habits,
  { wording, loading }: Study,
  [sample]: readonly Sample[],
): Promise<Wording> {
  if (wording.isLegible || !sample || !loading || sample.dialogue.ending.type === 'exited')
    return wording;
  const canRoll = (game: GameRolls) => game.every((roll) => loading.drawsFor(roll, true));
  const runs = [untilDecided(sightingsOf(sample))];
  let lead = '';
  for (const totals of ONE_ROLL_GAMES[habits.assignment]) {
    const dialogue = await play(program, session(totals), habits, ({ games }) =>
      dealerOf(games.filter(canRoll), canRoll(CRAPS) ? CRAPS : null, loading),
    );
    const [first] = readTrial(dialogue, wording, habits.assignment).sessions;
    runs.push(first.games.flatMap(({ turns }) => turns));
    lead = printed(dialogue.steps.slice(startOfPlay(first), first.dealer.dealt[0]?.step));
  }
  const learnt = learnWording(runs, lead);
  return learnt.isLegible ? learnt : wording;
}

/** The rolls of the first game that decide nothing, which show what is printed whoever wins. */
function untilDecided(turns: readonly Turn[]): readonly Turn[] {
  const end = turns.findIndex(({ total }, at) =>
    isOutcome(decide(POINTS, at === 0 ? null : (turns[0]?.total as Total), total as Total)),
  );
  return end < 0 ? turns : turns.slice(0, end);
}
