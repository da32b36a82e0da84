// What follows a session: the answers to a replay, and what a second session keeps of the first.
import { STATISTICS, type Statistic } from '../../assignment.js';
import type { Role } from '../dialogue.js';
import { scriptOf, type Exam } from '../exam.js';
import { choicesIn, exitsAt, otherCase } from '../guesses.js';
import { lastGap, type Play, type Session } from '../play.js';
import { quoted, valueAt } from '../screen.js';
import { NAME } from '../script.js';
import { fail, PASS, skip, type Verdict } from '../verdict.js';
import type { Money } from './money.js';
import { figuresAfter, MEANINGS, type Statistics } from './statistics.js';

const SETTINGS: Partial<Record<Role, string>> = {
  name: 'the name',
  money: 'the money',
  bet: 'the bet',
};
const NO_REPLAY = skip('No second session could be played.');

const repliesIn = ({ turns }: Session) =>
  turns.at(-1)?.asked.filter(({ role }) => role === 'replay') ?? [];

const settingsIn = ({ opening }: Session) => opening.flatMap(({ role }) => role ?? []).join();

/** Where the first reply led. */
function sequelOf({ sessions, ending }: Play): string {
  if (repliesIn(sessions[0]).length > 1) return 'the question again';
  if (sessions.length > 1) return 'a new session';
  if (ending.type === 'crashed') return 'a crash';
  return ending.type === 'hung' || ending.type === 'flooded' ? 'a loop that never ends' : 'the end';
}

export async function replay(exam: Exam): Promise<Verdict> {
  const { solution, whole } = exam;
  const session = scriptOf(exam, whole.script.games, 2);
  const replying = (reply: string) =>
    solution.try({
      ...session,
      replies: [reply],
      next: { ...session, then: [], games: [solution.craps] },
      isOdd: true,
    });
  const usual = await solution.try(session);
  const [asked] = repliesIn(usual.sessions[0]);
  if (!asked) {
    const message =
      'It ends without reading an answer to "Replay?": if the question is printed, a line left over from the last number may be answering it.';
    const isWhole = usual.sessions[0].rolls >= 2 + 2 * session.games.length;
    return isWhole && usual.ending.type === 'exited' && lastGap(usual).length === 0
      ? fail(message, usual, { expected: 'a question for a replay', actual: 'the end' })
      : skip('The program did not get to the end of a session.');
  }
  const choices = choicesIn(asked.prompt);
  const yes = solution.dialogue.withRole('replay')?.answers.at(-1) ?? 'y';
  const first = await replying(yes);
  // A guess that leads nowhere shows nothing, but a key that the question offers does.
  if (sequelOf(first) !== 'a new session' && !(choices.includes(yes) && /^y/i.test(yes)))
    return skip(`The grader found no answer to ${quoted(asked.prompt)} that starts a new session.`);
  const no = exitsAt(asked.prompt).find((exit) => exit.toLowerCase() !== yes.toLowerCase()) ?? 'n';
  const isLetter = /^\p{L}$/u.test(yes);
  // Whether a plain no ends it is another check's to judge.
  const ends =
    isLetter &&
    (sequelOf(await replying(no)) === 'the end' ||
      sequelOf(await replying(otherCase(no))) === 'the end');
  const trials = [
    [yes, 'a new session'],
    ...(isLetter
      ? [
          [otherCase(yes), 'a new session'],
          [choices.includes('q') ? 'z' : 'q', 'the question again'],
        ]
      : []),
    ...(ends ? [no, otherCase(no)].map((reply) => [reply, 'the end']) : []),
  ] as [string, string][];
  for (const [reply, expected] of trials) {
    const play = await replying(reply);
    const actual = sequelOf(play);
    if (actual !== expected)
      return fail(
        `"${reply}" at the question for a replay should lead to ${expected}, but leads to ${actual}.`,
        play,
        { expected, actual },
      );
  }
  const [old, next] = first.sessions as [Session, Session];
  const missing = old.opening.flatMap(({ role }) =>
    role && !next.opening.some((again) => again.role === role) ? (SETTINGS[role] ?? []) : [],
  );
  if (missing.length > 0 && first.ending.type !== 'crashed') {
    const words = missing.join(' or ');
    const message = `A replay does not read ${words}: it should ask for the name, the money and the bet again. If a question is printed but does not wait, the rest of the last line is answering it, as in Java when nextLine() follows next() or nextInt().`;
    return fail(message, first, {
      expected: 'all three questions',
      actual: `no answer read for ${words}`,
    });
  }
  if (next.rolls > 0) return PASS;
  const does = first.ending.type === 'crashed' ? 'crashes' : 'stops';
  return fail(`A replay ${does} before its first game.`, first, {
    expected: 'a new session',
    actual: first.ending.type,
  });
}

/** A session after a replay is held against the same session on its own, so no other fault counts. */
export async function reset(
  exam: Exam,
  money: Money,
  statistics: Statistics,
  isWrong: (name: Statistic) => boolean,
): Promise<Verdict> {
  const { solution, bet } = exam;
  const yes = solution.dialogue.withRole('replay')?.answers.at(-1) ?? 'y';
  // It leaves every statistic above those of the next, and ends on a short bet.
  const first = {
    ...money.planned('7, 4 9 4, 2, 3, 12, 2, 3', 3),
    money: 2 * bet + Math.ceil(bet / 3),
  };
  const isNamed =
    exam.whole.sessions[0].turns.some(({ text }) => text.includes(NAME)) ||
    (await solution.try(money.planned('2', 2))).sessions[0].lead.includes(NAME);
  const lower = Math.ceil(bet * 0.8);
  for (const games of ['2', '7']) {
    const next = {
      ...money.planned(games, 2),
      ...(isNamed && { name: 'Grace' }),
      money: 2 * lower,
      bet: lower,
    };
    const [play, single] = await Promise.all([
      solution.try({ ...first, replies: [yes], next, isOdd: true }),
      solution.try(next),
    ]);
    const [[alone], [, second]] = [single.sessions, play.sessions];
    if (!second?.rolls || settingsIn(second) !== settingsIn(alone) || !alone.isOver)
      return NO_REPLAY;
    const carried = (what: string, expected: number | string, actual: number | string) =>
      fail(
        `After a replay, ${what} ${actual}, but the same session on its own gives ${expected}: start everything afresh.`,
        play,
        { expected, actual },
      );
    const unpaid = money.wrongIn(single)
      ? null
      : money.wrongIn(play, 'After a replay, start everything afresh. ', second);
    if (second.rolls !== alone.rolls)
      return carried('the number of rolls is', alone.rolls, second.rolls);
    if (unpaid?.counterexample)
      return carried('a balance is', unpaid.counterexample.expected, unpaid.counterexample.actual);
    // A count that no game resets is that statistic's fault, though a replay shows it too.
    for (const name of STATISTICS.filter((each) => !isWrong(each))) {
      const [expected, actual] = [alone, second].map((session) =>
        valueAt(statistics.places.get(name) ?? '', figuresAfter(session)),
      );
      if (expected !== undefined && actual !== undefined && actual !== expected)
        return carried(`"${MEANINGS[name][0]}" is`, expected, actual);
    }
    const calls = ({ turns }: Session) => turns.some(({ text }) => text.includes(NAME));
    if (isNamed && calls(second) && !calls(alone))
      return carried('the player is called', 'Grace', NAME);
  }
  return statistics.places.size > 0 || exam.exercise.statistics.length === 0
    ? PASS
    : skip('It prints no statistics that could be compared.');
}
