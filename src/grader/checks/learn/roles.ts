// What is each number for? On craps for ever, change one answer, and count the games again.
import { sumOf } from '../../../core/roll.js';
import { keyOf, type Asked, type Role } from '../dialogue.js';
import { choicesIn } from '../guesses.js';
import { isCut, type Override, type Play, type Session } from '../play.js';
import { movesOf, rerun } from '../rerun.js';
import { numbersIn, printed } from '../screen.js';
import { gamesOf, NAME } from '../script.js';
import type { Solution } from '../solution.js';

const MOST_ROLLS_ASKED_FOR = 800;
const MOST_ROLLS_PRINTED = 1_200_000;

const has = (questions: readonly Asked[], key: string) => questions.some((one) => one.key === key);

/** The questions that follow the planned games and the first craps. */
export const askedBetween = ({ plan, turns }: Session) =>
  turns
    .slice(0, Math.min(plan.games.flat().length + 1, turns.length - 1))
    .flatMap(({ asked }) => asked);

const askedIn = (session: Session) => [...session.opening, ...askedBetween(session)];

/** Ends the run at the first refusal, or question that is not asked between the first games too. */
export const oneSession: Override = ({ key }, before, session) =>
  session.rolls > session.plan.games.flat().length + 1 &&
  (before.at(-1)?.key === key || !has(askedBetween(session), key))
    ? null
    : undefined;

/** Whether it plays game after game without a word. */
export const isSilent = ({ rolls, turns }: Play) =>
  rolls > 20 && turns.slice(9, 20).every(({ text }) => text === '');

/** A batch that the time limit cuts short has not ended. */
export const hasEnded = (play: Play) =>
  !isCut(play) && play.ending.type !== 'hung' && play.turns.length < MOST_ROLLS_ASKED_FOR;

/** One win, and then craps for as long as it goes on. */
export async function playOut(solution: Solution): Promise<Play> {
  await takeShortCut(solution);
  const plays: Play[] = [];
  const losses = gamesOf('2, 3, 12, 4 7').filter((game) => solution.canRoll(game));
  const tries = losses.flatMap((craps, at) =>
    (at === 0 ? [[solution.win], []] : [[]]).map((games) => ({ games, then: [craps] })),
  );
  for (const [at, planned] of tries.entries()) {
    const script = { ...planned, isOdd: true };
    const short = await solution.play({ ...script, mostRolls: MOST_ROLLS_ASKED_FOR }, oneSession);
    const asks = short.turns.slice(2).some(({ asked }) => asked.length > 0);
    const mostRolls = Math.min(solution.mostRolls, isSilent(short) ? Infinity : MOST_ROLLS_PRINTED);
    const mayBeBatch = !hasEnded(short) && !asks && at === 0;
    const play = mayBeBatch ? await solution.play({ ...script, mostRolls }, oneSession) : short;
    plays.push(short);
    solution.craps = planned.then[0] ?? solution.craps;
    if (hasEnded(play)) return play;
    if (asks) break;
  }
  solution.craps = losses[0] ?? solution.craps;
  return plays[0] ?? solution.play({ games: [], isOdd: true });
}

/** "Quit?" also leads to dice, by way of a replay. The other answer gets there sooner. */
async function takeShortCut(solution: Solution): Promise<void> {
  const played = solution.plays.findLast(({ rolls }) => rolls > 1);
  if (!played) return;
  const { opening, turns } = played;
  const gap =
    turns.find(({ asked }) => asked.length > 2 && asked.some(({ key }) => key === opening[0]?.key))
      ?.asked ?? [];
  const fork = gap.find(({ prompt }) => choicesIn(prompt).length === 2);
  const other = fork && choicesIn(fork.prompt).find((choice) => choice !== fork.answer);
  if (!fork || !other || opening.length < 2) return;
  const script = { games: [solution.craps, solution.craps], isOdd: true };
  const play = await solution.play(script, ({ key }, before) =>
    key === fork.key && !has(before, key) ? other : undefined,
  );
  const [first, second] = play.turns;
  if (first && second && has(first.asked, fork.key) && first.asked.length < gap.length)
    solution.dialogue.set(fork.key, { answers: [other] });
}

/** Gives each question its role, and returns the run of `playOut` as the roles have it. */
export async function findRoles(solution: Solution, usual: Play): Promise<Play> {
  const { dialogue } = solution;
  const isGuess = ({ answer, prompt }: Asked) =>
    answer === NAME || (Number(answer) > 0 && !choicesIn(prompt).includes(answer ?? ''));
  const roles = new Map<string, Role | 'amount' | 'echo' | 'free'>();
  for (const key of new Set(askedIn(usual).map((asked) => asked.key))) {
    const own = (each: Asked) => each.key === key;
    const asked = usual.opening.findLast(own) ?? askedBetween(usual).findLast(own);
    if (!asked || !isGuess(asked) || !dialogue.has(key)) continue;
    const effect = asked.answer === NAME ? 'name' : await effectOf(solution, usual, asked);
    const isIdle = effect === 'echo' || effect === 'free' || effect === 'name';
    const shorter = isIdle && (await withoutRefusal(solution, usual, asked));
    if (shorter) return findRoles(solution, shorter);
    if (effect) roles.set(key, effect);
  }
  const having = (...wanted: string[]) =>
    [...roles].flatMap(([key, role]) => (wanted.includes(role) ? key : []));
  const isAgain = (key: string) => has(askedBetween(usual), key);
  const isOpening = (key: string) => has(usual.opening, key);
  const isInGame = (key: string) =>
    solution.plays.some(
      ({ turns: [first] }) => first && sumOf(first.roll) === 4 && has(first.asked, key),
    );
  // Where the count of games does not tell, the bet is the amount that comes again, or else the last.
  const amounts = having('amount', 'money', 'bet');
  const bets = amounts.filter((key) => isAgain(key) && roles.get(key) !== 'money');
  const [bet = having('amount').at(-1)] = [...having('bet'), ...bets].filter(isOpening);
  const [money] = [...having('money'), ...having('amount')].filter(
    (key) => key !== bet && !isAgain(key),
  );
  const [name] = [...having('name'), ...having('echo'), ...having('free')].filter(
    (key) => isOpening(key) && !isAgain(key) && !isInGame(key),
  );
  const give = (role: Role, ...keys: (string | undefined)[]) => {
    for (const question of keys.map((key) => dialogue.get(key ?? ' '))) {
      if (question) Object.assign(question, { role, answers: question.answers.slice(-1) });
    }
  };
  give('bet', bet, ...bets.filter((key) => !isOpening(key)));
  give(bet === undefined && roles.get(money ?? ' ') === 'money' ? 'games' : 'money', money);
  // A number that was asked for only later was asked for again, after one that was refused.
  for (const [key, { answers }] of bet === undefined ? [] : dialogue) {
    if (Number(answers[0]) > 0 && !has(askedIn(usual), key)) dialogue.delete(key);
  }
  give('games', ...having('games'));
  if (name !== undefined && (await takesName(solution, usual, name))) give('name', name);
  return usual;
}

const firstNumbersIn = ({ steps }: Play) => numbersIn(printed(steps).slice(0, 5000)).slice(0, 60);

async function effectOf(solution: Solution, usual: Play, { key, answer }: Asked) {
  const number = Number(answer);
  for (const other of [Math.floor(number / 2), number * 2].filter((each) => each > 0)) {
    const isAnswered = (one: Asked) => one.key === key && one.answer === String(other);
    const play = await solution.play(usual.script, (asked, gap, session) =>
      asked.key === key && !gap.some(isAnswered) ? String(other) : oneSession(asked, gap, session),
    );
    if (play.rolls === 0 || play.opening.length > usual.opening.length) continue;
    if (play.opening.length < usual.opening.length) return 'free';
    const grows = Math.sign(play.rolls - usual.rolls) * Math.sign(other - number);
    if (play.rolls - usual.rolls === other - number) return 'games';
    if (grows !== 0) return grows > 0 ? 'money' : 'bet';
    const old = firstNumbersIn(usual);
    const changed = firstNumbersIn(play).filter((value, at) => value !== old[at]);
    if (changed.length === 0) return 'free';
    return changed.every((value) => value === other) ? 'echo' : 'amount';
  }
  return null;
}

/** If play starts without an answer, it was refused, and the next one is what the question wants. */
async function withoutRefusal(
  solution: Solution,
  usual: Play,
  refused: Asked,
): Promise<Play | null> {
  const { opening } = usual;
  const next = opening[opening.indexOf(refused) + 1];
  if (!opening.includes(refused) || !next || next.key === refused.key) return null;
  const taken = opening.findLast(({ key }) => key === next.key);
  const kept = opening.filter(
    (asked) => asked === taken || (asked !== refused && asked.key !== next.key),
  );
  const answers = kept.map(({ answer }) => answer);
  const play = await solution.play(
    { games: [], isOdd: true },
    (_, gap) => answers[gap.length] ?? null,
  );
  const shorter = play.opening;
  if (shorter.length !== answers.length || !isCut(play)) return null;
  for (const { key } of opening) solution.dialogue.delete(key);
  solution.dialogue.learn(shorter);
  return solution.play(usual.script, oneSession);
}

/** Types a name in place of a number. Questions that then hold the name are the same questions. */
async function takesName({ dialogue, run }: Solution, usual: Play, key: string): Promise<boolean> {
  const { opening, turns } = usual;
  const reads = [...opening, ...turns.flatMap(({ asked }) => asked)];
  const own = opening.findLast((asked) => asked.key === key) as Asked;
  if (own.answer === NAME) return true;
  const moves = movesOf(usual).slice(0, 200);
  const named = moves.map((move) =>
    move === usual.steps[own.step] ? { ...move, text: NAME } : move,
  );
  const { steps, isSameCourse } = await rerun(run, named);
  if (!isSameCourse) return false;
  const texts = steps.reduce(
    (all, step) =>
      step.type === 'answer' ? [...all, ''] : all.with(-1, `${all.at(-1) ?? ''}${printed([step])}`),
    [''],
  );
  for (const [at, text] of texts.entries()) {
    const question = dialogue.get(reads[at]?.key ?? ' ');
    if (question && /\p{L}/u.test(reads[at]?.prompt ?? ''))
      dialogue.set(keyOf(text, undefined, NAME), question);
  }
  (dialogue.get(key) ?? { answers: [] }).answers = [NAME];
  return true;
}
