// A bet is refused if it is asked for again before any die, and taken if dice follow it.
import { dollars } from '../../../text/numbers.js';
import type { Asked } from '../dialogue.js';
import { playGames, type Setup } from '../setup.js';
import { hasRolled, type Play } from '../play.js';
import { numbersIn } from '../screen.js';
import { fail, PASS, skip, type Verdict } from '../verdict.js';

const QUESTION = 'a question for the bet';

const isBet = ({ role }: Asked) => role === 'bet';

/** `fixed` is the money of a program that does not ask for it, if that is known. */
export async function betRange(setup: Setup, fixed: number | undefined): Promise<Verdict> {
  const { solution, exercise, bet } = setup;
  const isOnce = exercise.bet === 'once';
  const usual = await playGames(setup, isOnce ? [] : [solution.craps], 2);
  const { opening, turns } = usual;
  if (!solution.dialogue.asks('bet')) {
    const isKnown = opening.every(({ role }) => role) && turns[0]?.asked.length === 0;
    return isKnown && solution.program.dice === 'loaded'
      ? fail('It never asks for the bet.', usual, { expected: QUESTION, actual: 'none', rolls: 1 })
      : skip('The grader could not tell which question is for the bet.');
  }
  if (isOnce && turns.length > 1 && turns[0]?.asked.some(isBet)) {
    const message =
      'It asks for a bet between games: ask once, and use that bet for the whole session.';
    return fail(message, usual, { expected: 'the next game', actual: QUESTION, rolls: 2 });
  }
  const [low, high] = solution.dialogue.asks('money') ? [250, 2500] : [fixed, fixed];
  const betting = (money: number | undefined, good: number) =>
    solution.try({ games: [solution.win], money: money ?? 0, bet: good, isOdd: true });

  /** `firstBets` are all bad, but for those before `from`, each of which is lost. */
  async function refuses(money: number | undefined, firstBets: number[], from = 0) {
    const games = [...firstBets.slice(0, from).map(() => solution.craps), solution.win];
    const play = await solution.try({ games, money: money ?? 0, firstBets, bet, isOdd: true });
    const rolls = from * solution.craps.length;
    const gap = from === 0 ? play.opening : (play.turns[rolls - 1]?.asked ?? []);
    const typed = gap.filter(isBet).map(({ answer }) => Number(answer ?? NaN));
    const bad = typed.at(-1) ?? NaN;
    const balance = money && money - from * bet;
    const what = firstBets.slice(from).includes(bad) && outcomeOf(play, rolls, bad, balance);
    if (!what) return null;
    const range = `from $1 to ${balance ? dollars(balance) : 'the balance'}`;
    const which = typed.length > 1 ? ', typed after another wrong bet,' : '';
    const message = `A bet of ${bad < 0 ? `-${dollars(-bad)}` : dollars(bad)}${which} ${what}: ask again until the bet is ${range}.`;
    const actual = what === 'is taken' ? 'a game' : 'no game';
    return fail(message, play, { expected: 'the question again', actual });
  }

  function outcomeOf({ turns, ending }: Play, rolls: number, bad: number, balance = NaN) {
    const text = turns[rolls]?.text;
    // A bet that is cut down to the balance is no bet of more than the balance.
    const isCutDown = !isOnce && bad > balance && numbersIn(text ?? '').includes(2 * balance);
    if (text !== undefined) return isCutDown ? null : 'is taken';
    if (ending.type === 'crashed') return 'crashes the program';
    if (ending.type === 'hung' || ending.type === 'flooded')
      return 'starts a loop that reads no new bet and never ends';
    // Before each game, a bet of 0 may be the way to leave.
    return isOnce && ending.type === 'exited' ? 'ends the session' : null;
  }

  async function takes(money: number | undefined, good: number, neighbour: number) {
    const play = await betting(money, good);
    const last = play.opening.at(-1);
    if (hasRolled(play) || last?.role !== 'bet' || last.answer !== null) return null;
    // A table may have limits of its own, which are not off by one.
    if (!isOnce && !hasRolled(await betting(money, neighbour))) return null;
    const message = `A bet of ${dollars(good)} is refused, but any bet from $1 to ${money ? dollars(money) : 'the balance'} should be taken.`;
    return fail(message, play, { expected: 'a game', actual: 'the question again' });
  }

  // Each kind of bad bet comes first once, as the first question may have a check of its own.
  const over = low ? [low + 1] : [];
  const fault =
    (await refuses(low, [0, -2, ...over, 0])) ??
    (await refuses(low, [-2, ...over, -2])) ??
    (await refuses(high, [(high ?? 10 ** 8) + 1])) ??
    (low && !isOnce ? ((await refuses(low, over)) ?? (await refuses(low, [bet, low], 1))) : null) ??
    (await takes(low, 1, 2)) ??
    (high ? await takes(high, high, high - 1) : null);
  if (fault) return fault;
  return low && (await betting(low, 1)).opening.some(isBet)
    ? PASS
    : skip('Its money is not known, so the highest bet could not be tried.');
}
