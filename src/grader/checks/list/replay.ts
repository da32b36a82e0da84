// What follows a session: the answers to a replay, and what a second session keeps of the first.
import { STATISTICS, type Statistic } from '../../assignment.js';
import type { Role } from '../dialogue.js';
import { scriptOf, type Setup } from '../setup.js';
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
function sequelOf(play: Play): string {
  const { replays, ending } = play;
  if (repliesIn(play).length > 1) return 'the question again';
  if (replays.length > 0) return 'a new session';
  if (ending.type === 'crashed') return 'a crash';
  return ending.type === 'hung' || ending.type === 'flooded' ? 'a loop that never ends' : 'the end';
}

export async function replay(setup: Setup): Promise<Verdict> {
  const { solution, whole } = setup;
  const session = scriptOf(setup, whole.script.games, 2);
  const replying = (reply: string) =>
    solution.try({
      ...session,
      replies: [reply],
      next: { ...session, then: [], games: [solution.craps] },
      isOdd: true,
    });
  const usual = await solution.try(session);
  const [asked] = repliesIn(usual);
  if (!asked) {
    const message =
      'It ends without reading an answer to "Replay?": if the question is printed, a line left over from the last number may be answering it.';
    const isWhole = usual.rolls >= 2 + 2 * session.games.length;
    return isWhole && usual.ending.type === 'exited' && lastGap(usual).length === 0
      ? fail(message, usual, { expected: 'a question for a replay', actual: 'the end' })
      : skip('The program did not get to the end of a session.');
  }
  const choices = choicesIn(asked.prompt);
  const yes = solution.dialogue.answerFor('replay') ?? 'y';
  const first = await replying(yes);
  // A guess that leads nowhere shows nothing, but a key that the question offers does.
  if (sequelOf(first) !== 'a new session' && !(choices.includes(yes) && /^y/i.test(yes)))
    return skip(`The grader found no answer to ${quoted(asked.prompt)} that starts a new session.`);
  const no = exitsAt(asked.prompt).find((exit) => exit.toLowerCase() !== yes.toLowerCase()) ?? 'n';
  const sequels: [reply: string, sequel: string][] = [[yes, 'a new session']];
  if (/^\p{L}$/u.test(yes)) {
    sequels.push([otherCase(yes), 'a new session']);
    sequels.push([choices.includes('q') ? 'z' : 'q', 'the question again']);
    // Whether a plain no ends it is another check's to judge.
    const ends = async (reply: string) => sequelOf(await replying(reply)) === 'the end';
    if ((await ends(no)) || (await ends(otherCase(no))))
      sequels.push([no, 'the end'], [otherCase(no), 'the end']);
  }
  for (const [reply, expected] of sequels) {
    const play = await replying(reply);
    const actual = sequelOf(play);
    const message = `"${reply}" at the question for a replay should lead to ${expected}, but leads to ${actual}.`;
    if (actual !== expected) return fail(message, play, { expected, actual });
  }
  const [next] = first.replays as [Session];
  const missing = first.opening.flatMap(({ role }) =>
    role && !next.opening.some((again) => again.role === role) ? (SETTINGS[role] ?? []) : [],
  );
  if (missing.length > 0 && first.ending.type !== 'crashed') {
    const words = missing.join(' or ');
    const message = `A replay does not read ${words}: it should ask for the name, the money and the bet again. If a question is printed but does not wait, the rest of the last line is answering it, as in Java when nextLine() follows next() or nextInt().`;
    const actual = `no answer read for ${words}`;
    return fail(message, first, { expected: 'all three questions', actual });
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
  setup: Setup,
  money: Money,
  statistics: Statistics,
  isWrong: (name: Statistic) => boolean,
): Promise<Verdict> {
  const { solution, bet } = setup;
  const yes = solution.dialogue.answerFor('replay') ?? 'y';
  // It leaves every statistic above those of the next, and ends on a short bet.
  const start = 2 * bet + Math.ceil(bet / 3);
  const first = { ...money.planned('7, 4 9 4, 2, 3, 12, 2, 3', 3), money: start };
  const calls = ({ turns }: Session) => turns.some(({ text }) => text.includes(NAME));
  const isNamed =
    calls(setup.whole) || (await solution.try(money.planned('2', 2))).lead.includes(NAME);
  const lower = Math.ceil(bet * 0.8);
  for (const games of ['2', '7']) {
    const next = {
      ...money.planned(games, 2),
      ...(isNamed && { name: 'Grace' }),
      money: 2 * lower,
      bet: lower,
    };
    const [play, alone] = await Promise.all([
      solution.try({ ...first, replies: [yes], next, isOdd: true }),
      solution.try(next),
    ]);
    const [second] = play.replays;
    if (!second?.rolls || settingsIn(second) !== settingsIn(alone) || !alone.isOver)
      return NO_REPLAY;
    const carried = (what: string, expected: number | string, actual: number | string) => {
      const message = `After a replay, ${what} ${actual}, but the same session on its own gives ${expected}: start everything afresh.`;
      return fail(message, play, { expected, actual });
    };
    const unpaid = money.wrongIn(alone) ? null : money.wrongIn(play, '', second);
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
    if (isNamed && calls(second) && !calls(alone))
      return carried('the player is called', 'Grace', NAME);
  }
  return statistics.places.size > 0 || setup.exercise.statistics.length === 0
    ? PASS
    : skip('It prints no statistics that could be compared.');
}
