// Answers a yes or no, or a menu: before play, between games, or for a replay.
import { showsStatistics } from '../read/statistics.js';
import { linesIn, printed, statementsIn } from '../read/text.js';
import { askedAbout, type Reply, type Wait } from './played.js';
import type { Choice, Prompt } from './prompt.js';

const OWN_GAMES = 40;
const IN_FULL: Partial<Record<string, string>> = { y: 'yes', n: 'no' };

/** `isLast` says that no session is planned after this one. */
export function choose(
  choice: Choice & Prompt,
  isLast: boolean,
  { session, habits, steps, repeats }: Wait,
): Reply {
  const { asked, dealer, hasPlayed, visit } = session;
  const { assignment, betweenGames, hasOwnDice } = habits;
  const replies = askedAbout(session, 'replay');
  const plain = isLast ? choice.stop : choice.go;
  if (replies.length === 0) {
    const since = printed(steps.slice(asked.findLast(({ topic }) => topic !== 'aside')?.step));
    const hasEnded = hasPlayed && assignment === 'simulation' && showsStatistics(since);
    const isSpent = !hasOwnDice
      ? dealer.isSpent
      : assignment === 'one-game'
        ? asked.length > OWN_GAMES
        : statementsIn(linesIn(since), 'balance').some(({ amount }) => amount <= 0);
    if (!hasPlayed || (!hasEnded && !isSpent)) {
      return ['aside', [choice.go, 'yes', 'Y'][repeats] ?? null];
    }
    const isBetween = assignment === 'simulation' && !hasEnded && betweenGames.has(choice.shape);
    if (isBetween && repeats === 0) return ['aside', choice.stop];
  } else {
    const isAgain = choice.refuses || replies.some(({ prompt }) => prompt.shape === choice.shape);
    const wasOdd = !/^(?:y|n|yes|no|true|false|\d)$/i.test(replies.at(-1)?.answer ?? '');
    // A main menu may follow the question for a replay.
    if (!isAgain && !wasOdd && asked.at(-1)?.topic === 'replay' && !choice.isYesOrNo)
      return ['aside', plain];
  }
  const planned = choice.isYesOrNo ? (visit.replies ?? []) : [];
  const untried = [plain, IN_FULL[plain], plain.toUpperCase()].find(
    (spelling) => spelling && replies.every(({ answer }) => answer !== spelling),
  );
  return ['replay', planned[replies.length] ?? untried ?? null];
}
