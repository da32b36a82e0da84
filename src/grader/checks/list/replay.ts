import { isEndless } from '../endless.js';
import { askedAbout, isGuess, SETTINGS } from '../play/played.js';
import { showsStatistics } from '../read/statistics.js';
import { session, visit, type Script, type Visit } from '../script.js';
import type { Trial } from '../trial.js';
import { fail, NO_END, notUnderstood, PASS, skip, type Verdict } from '../verdict.js';
import type { ScriptedCheck } from './definition.js';

const SETTING_WORDS = { name: 'the name', balance: 'the money', bet: 'the bet' };

const isYes = (answer: string | null) => /^y/i.test(answer ?? '');

const replying = (...replies: string[][]): Script => ({
  visits: replies.map((some) => visit('2, 3', { replies: some })) as [Visit],
  aim: 'replay',
});

const YES_THEN_NO = replying(['y'], ['N']);

export const replay: ScriptedCheck = {
  title: 'It offers a replay',
  readsDialogue: true,
  scripts: () => [YES_THEN_NO, replying(['q', 'Y'], ['n'])],
  async judge(trial, exam) {
    if (trial.script.aim !== 'replay') return NO_END;
    // A question in unknown words is known to ask for a replay only once "y" has led straight to one.
    const [first, second] = (await exam.try(YES_THEN_NO))?.sessions ?? [];
    const [reply, more] = first ? askedAbout(first, 'replay') : [];
    if (reply && isGuess(reply) && (more || !second)) return notUnderstood(reply);
    const usual = await exam.try(session('2, 3'));
    const endsWell = usual?.ending.type === 'exited';
    for (const [at, played] of trial.sessions.entries()) {
      const verdict = judgeReplies(trial, at, endsWell);
      if (verdict) return verdict;
      const next = trial.sessions[at + 1];
      const missing = SETTINGS.filter(
        (setting) =>
          next && askedAbout(played, setting).length > 0 && askedAbout(next, setting).length === 0,
      );
      if (missing.length > 0 && trial.ending.type !== 'crashed') {
        const words = missing.map((setting) => SETTING_WORDS[setting]).join(' or ');
        return fail(
          `A replay does not read ${words}: it should ask for the name, the money and the bet again. If a question is printed but does not wait, the rest of the last line is answering it, as in Java when nextLine() follows next() or nextInt().`,
          'all three questions',
          `no answer read for ${words}`,
        );
      }
      if (next && !next.hasPlayed)
        return fail(
          `A replay ${trial.ending.type === 'crashed' ? 'crashes' : 'stops'} before its first game.`,
          'a new session',
          trial.ending.type,
        );
    }
    return PASS;
  },
};

/** `endsWell` says that a plain no ends the program, which is another check's to judge. */
function judgeReplies(
  { sessions, script, ending, wentOn }: Trial,
  at: number,
  endsWell: boolean,
): Verdict | null {
  const played = sessions[at] as Trial['sessions'][0];
  const replies = askedAbout(played, 'replay');
  if (replies.length === 0) {
    const isDone = played.hasPlayed && (played.isSound || showsStatistics(played.text));
    if (isDone && ending.type === 'crashed') return skip('It crashes before it reads an answer.');
    if (ending.type !== 'exited' || !isDone) return NO_END;
    return fail(
      'It ends without reading an answer to "Replay?": if the question is printed, a line left over from the last number may be answering it.',
      'a question for a replay',
      'the end',
    );
  }
  const hasNext = at + 1 < sessions.length || wentOn;
  for (const [index, { answer }] of replies.entries()) {
    const isAskedAgain = index + 1 < replies.length;
    const next = isAskedAgain
      ? 'the question again'
      : hasNext
        ? 'a new session'
        : isEndless(ending)
          ? 'a loop that never ends'
          : 'message' in ending
            ? 'a crash'
            : 'the end';
    const wantsMore = at + 1 < script.visits.length;
    const due =
      answer === 'q' && played.visit.replies?.includes('q') && wantsMore
        ? 'the question again'
        : wantsMore
          ? 'a new session'
          : 'the end';
    if (due === 'the end' && !endsWell) return null;
    if (next !== due) {
      return fail(
        `"${answer}" at the question for a replay should lead to ${due}, but leads to ${next}${isYes(answer) && next === 'the end' ? ' of the program' : ''}.`,
        due,
        next,
      );
    }
    if (wentOn && !isAskedAgain && at + 1 === sessions.length) {
      return fail(
        'A replay plays on without asking for the name, the money and the bet again.',
        'all three questions',
        'more play',
      );
    }
  }
  return null;
}
