// The checks of what a program asks, and of what it does with the answers.
import { money } from '../../../transcript/judge/findings.js';
import { SETTINGS, type Asked, type Played } from '../play/player.js';
import { showsStatistics } from '../read/statistics.js';
import { BET, NAME, session, visit, type Script } from '../script.js';
import type { Trial } from '../trial.js';
import { fail, PASS, skip, type Verdict } from '../verdict.js';
import type { Tried } from './definition.js';

const NO_PLAY = skip('The program did not get as far as a game.');
const NO_END = skip('The program did not get to the end of a session.');
const SETTING_WORDS = { name: 'the name', balance: 'the money', bet: 'the bet' };

const about = ({ asked }: Played, topic: Asked['topic']) =>
  asked.filter((each) => each.topic === topic);
const beforePlay = (played: Played, topic: Asked['topic']) =>
  about(played, topic).filter(({ inPlay }) => !inPlay);
const isYes = (answer: string | null) => /^y/i.test(answer ?? '');

export const runs: Tried = {
  title: 'It runs to the end',
  readsDialogue: true,
  scripts: () => [session('2, 3')],
  judge({ ending, sessions, wentOn, script }, { habits }) {
    const last = sessions.at(-1) as Played;
    const asked = last.asked.at(-1);
    if ('message' in ending) {
      const isUnsure = asked?.topic === 'guess' && last.draws === 0;
      if (isUnsure) return skip('It stopped after a question that the grader did not understand.');
      // With fair dice, a session can last any number of games.
      const isLong = habits.hasOwnDice && ending.type === 'flooded' && last.hasPlayed;
      return isLong ? NO_END : fail(ending.message, 'a run to the end', ending.type);
    }
    const replies = about(last, 'replay');
    if (script.visits.length === 1 && replies.length > 0 && (wentOn || asked?.answer === null)) {
      return fail(
        `It does not end after "${replies[0]?.answer}" is typed at the question for a replay.`,
        'the end',
        wentOn ? 'more play' : 'the question again',
      );
    }
    if (ending.type === 'exited') {
      const isRefusal =
        asked?.topic === 'guess' || asked?.topic === 'aside' || asked?.topic === 'bet';
      return last.hasPlayed || sessions.length > 1
        ? PASS
        : isRefusal
          ? NO_PLAY
          : fail('It ends before it has rolled any dice.', 'a game', 'the end');
    }
    if (asked?.answer === null)
      return skip('It kept asking a question that the grader could not answer.');
    return habits.assignment === 'one-game' ? PASS : NO_END;
  },
};

export const name: Tried = {
  title: 'Any name is taken',
  readsDialogue: true,
  scripts: () =>
    [NAME, 'Mary Ann Lee', ''].map((typed) =>
      session('2, 3', { name: typed }, typed === NAME ? undefined : 'name'),
    ),
  async judge({ sessions: [first], ending, script }, exam) {
    const typed = first.visit.name;
    const asked = about(first, 'name');
    if (script.aim !== 'name') {
      if (!first.hasPlayed) return NO_PLAY;
      return asked.length > 0
        ? PASS
        : fail('It never reads the name of the player.', 'a question for the name', 'none', {
            rolls: 1,
          });
    }
    const usual = await exam.try(session('2, 3'));
    if (!usual?.sessions[0].hasPlayed || asked.length === 0) return NO_PLAY;
    const what = typed === '' ? 'an empty name' : `the name "${typed}"`;
    const advice = 'read the whole line, and take whatever it holds';
    if (asked.length > 1)
      return fail(
        `It does not take ${what}, and waits for another: ${advice}.`,
        'the next question',
        'a wait for the name',
        { rolls: 0 },
      );
    if (!first.hasPlayed || (ending.type === 'crashed' && usual.ending.type !== 'crashed')) {
      return fail(
        `It ${ending.type === 'crashed' ? 'crashes' : 'does not play'} after ${what}: ${advice}.`,
        'a game',
        ending.type,
      );
    }
    const isCut =
      usual.sessions[0].text.includes(NAME) &&
      !first.text.toLowerCase().includes(typed.toLowerCase());
    return isCut
      ? fail(`It keeps only a part of ${what}: ${advice}.`, typed, 'a part of it', { rolls: 1 })
      : PASS;
  },
};

export const betRange: Tried = {
  title: 'A bet is from $1 to the balance',
  readsDialogue: true,
  scripts: () => [
    session('2, 3'),
    session('2', { balance: 250, bet: 250, badBets: [0, -2, 251, 0] }, 'betRange'),
    session('2, 3', { balance: 2, bet: 1 }, 'betRange'),
    session('2', { balance: 2500, bet: 2500 }, 'betRange'),
  ],
  async judge({ sessions: [first], ending, script }, exam) {
    const { balance, bet, badBets = [] } = first.visit;
    const asked = beforePlay(first, 'bet');
    const last = asked.at(-1);
    const again = about(first, 'bet').find(({ inPlay, answer }) => inPlay && answer !== null);
    const range = `from $1 to ${money(balance)}`;
    if (!last)
      return first.hasPlayed
        ? fail('It never asks for the bet.', 'a question for the bet', 'none', { rolls: 1 })
        : NO_PLAY;
    if (last.answer === null) {
      return fail(
        `A bet of ${money(bet)} is refused, but any bet ${range} should be taken.`,
        'a game',
        'the question again',
      );
    }
    if (badBets.includes(Number(last.answer))) {
      if (!first.hasPlayed && !(await exam.try(session('2, 3')))?.sessions[0].hasPlayed)
        return NO_PLAY;
      const what = first.hasPlayed
        ? 'is taken'
        : ending.type === 'crashed'
          ? 'crashes the program'
          : 'ends the session';
      const which = asked.length > 1 ? ', typed after another wrong bet,' : '';
      const hint = session('2', { balance, bet, badBets: [Number(last.answer)] }, 'betRange');
      return fail(
        `A bet of ${money(Number(last.answer))}${which} ${what}: ask again until the bet is ${range}.`,
        'the question again',
        first.hasPlayed ? 'a game' : 'the end',
        { rolls: 1, hint },
      );
    }
    if (again && script.aim !== 'betRange') {
      return fail(
        'It asks for a bet between games: ask once, and use that bet for the whole session.',
        'the next game',
        'a question for the bet',
        { rolls: again.rolls },
      );
    }
    return first.hasPlayed ? PASS : NO_PLAY;
  },
};

const replying = (...replies: string[][]): Script => ({
  visits: replies.map((some) => visit('2, 3', { replies: some, bet: BET })) as [
    ReturnType<typeof visit>,
  ],
  aim: 'replay',
});

export const replay: Tried = {
  title: 'It offers a replay',
  readsDialogue: true,
  scripts: () => [replying(['y'], ['N']), replying(['q', 'Y'], ['n'])],
  async judge(trial, exam) {
    if (trial.script.aim !== 'replay') return NO_END;
    const usual = await exam.try(session('2, 3'));
    const endsWell = usual?.ending.type === 'exited';
    for (const [at, played] of trial.sessions.entries()) {
      const verdict = judgeReplies(trial, at, endsWell);
      if (verdict) return verdict;
      const next = trial.sessions[at + 1];
      const missing = SETTINGS.filter(
        (setting) => next && about(played, setting).length > 0 && about(next, setting).length === 0,
      );
      if (missing.length > 0 && trial.ending.type !== 'crashed') {
        const words = missing.map((setting) => SETTING_WORDS[setting]).join(' or ');
        return fail(
          `A replay does not read ${words}: it should ask for the name, the money and the bet again.`,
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
  const replies = about(played, 'replay');
  if (replies.length === 0) {
    const isDone = played.hasPlayed && (played.isSound || showsStatistics(played.text));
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
        : 'message' in ending
          ? 'a crash'
          : 'the end';
    const wantsMore = at + 1 < script.visits.length;
    const due =
      answer === 'q' &&
      played.visit.replies?.includes('q') &&
      replies[index]?.prompt.kind === 'choice' &&
      wantsMore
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
