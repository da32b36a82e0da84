// The checks of what a program asks, and of what it does with the answers.
import { money } from '../../../transcript/judge/findings.js';
import { describeEndless, describeEndlessRead, isEndless } from '../endless.js';
import { askedAbout, isGuess, type Asked, type Played } from '../play/played.js';
import { NAME, session } from '../script.js';
import { fail, NO_END, NO_PLAY, notUnderstood, PASS } from '../verdict.js';
import type { ScriptedCheck } from './definition.js';

const beforePlay = (played: Played, topic: Asked['topic']) =>
  askedAbout(played, topic).filter(({ inPlay }) => !inPlay);

export const runs: ScriptedCheck = {
  title: 'It runs to the end',
  readsDialogue: true,
  scripts: () => [session('2, 3')],
  judge(trial, { habits }) {
    const { steps, ending, sessions, wentOn, script } = trial;
    const last = sessions.at(-1) as Played;
    const asked = last.asked.at(-1);
    if ('message' in ending) {
      const hasRolledSince = steps.slice(asked?.step).some(({ type }) => type === 'draw');
      if (asked && isGuess(asked) && !hasRolledSince) return notUnderstood(asked);
      // With fair dice, a session can last any number of games.
      const isLong = habits.hasOwnDice && ending.type === 'flooded' && last.hasPlayed;
      if (isLong) return NO_END;
      return isEndless(ending)
        ? fail(describeEndless(trial, ending.message), 'a run to the end', 'no end')
        : fail(ending.message, 'a run to the end', ending.type);
    }
    const [reply] = askedAbout(last, 'replay');
    if (script.visits.length === 1 && reply && (wentOn || asked?.answer === null)) {
      if (isGuess(reply)) return notUnderstood(reply);
      return fail(
        `It does not end after "${reply.answer}" is typed at the question for a replay.`,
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
    const endlessRead = describeEndlessRead(last);
    if (endlessRead) return fail(endlessRead, 'a game', 'a wait for more input');
    if (asked?.answer === null) return notUnderstood(asked);
    return habits.assignment === 'one-game' ? PASS : NO_END;
  },
};

export const name: ScriptedCheck = {
  title: 'Any name is taken',
  readsDialogue: true,
  scripts: () =>
    [NAME, 'Mary Ann Lee', ''].map((typed) =>
      session('2, 3', { name: typed }, typed === NAME ? undefined : 'name'),
    ),
  async judge({ sessions: [first], ending, script }, exam) {
    const typed = first.visit.name;
    const asked = askedAbout(first, 'name');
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

export const betRange: ScriptedCheck = {
  title: 'A bet is from $1 to the balance',
  readsDialogue: true,
  scripts: () => [
    session('2, 3'),
    // Each kind of bad bet comes first once, as the first question may have a check of its own.
    session('2', { balance: 250, bet: 250, badBets: [0, -2, 251, 0] }, 'betRange'),
    session('2, 3', { balance: 2, bet: 1, badBets: [-2] }, 'betRange'),
    session('2', { balance: 2500, bet: 2500, badBets: [2501] }, 'betRange'),
  ],
  async judge({ sessions: [first], ending, script }, exam) {
    const { balance, bet, badBets = [] } = first.visit;
    const asked = beforePlay(first, 'bet');
    const last = asked.at(-1);
    const again = askedAbout(first, 'bet').find(({ inPlay, answer }) => inPlay && answer !== null);
    const range = `from $1 to ${money(balance)}`;
    if (!last)
      return first.hasPlayed
        ? fail('It never asks for the bet.', 'a question for the bet', 'none', { rolls: 1 })
        : NO_PLAY;
    if (last.answer === null) {
      // After a yes or no, it may have played unseen, and be asking for the bet of a replay.
      const since = first.asked.slice(first.asked.indexOf(asked[0] as Asked));
      if (since.some(({ prompt }) => prompt.kind === 'choice')) return NO_PLAY;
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
          : isEndless(ending)
            ? 'starts a loop that reads no new bet and never ends'
            : 'ends the session';
      const which = asked.length > 1 ? ', typed after another wrong bet,' : '';
      const hint = session('2', { balance, bet, badBets: [Number(last.answer)] }, 'betRange');
      return fail(
        `A bet of ${money(Number(last.answer))}${which} ${what}: ask again until the bet is ${range}.`,
        'the question again',
        first.hasPlayed ? 'a game' : isEndless(ending) ? 'no end' : 'the end',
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
