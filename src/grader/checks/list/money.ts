// The checks of the balance and the bet.
import { money } from '../../../transcript/judge/findings.js';
import { paidOf, type Entry } from '../read/ledger.js';
import { BET, session } from '../script.js';
import type { Session } from '../trial.js';
import { fail, PASS, skip, type Failure } from '../verdict.js';
import type { ScriptedCheck } from './definition.js';

const NOT_ASKED = skip('It does not ask for both the money and the bet.');
const NOT_FOLLOWED = skip('No session could be followed to its end.');
const WHOLE_BETS = session('7, 2, 4 4, 5 7, 11, 3, 12, 6 7');

export const asksStakes = ({ asked }: Session) =>
  ['balance', 'bet'].every((setting) => asked.some(({ topic }) => topic === setting));

export const balance: ScriptedCheck = {
  title: 'The balance moves by the bet, down to $0',
  scripts: () => [WHOLE_BETS, session('2, 3', { balance: BET + 1 })],
  judge({ sessions: [first] }) {
    if (!asksStakes(first)) return NOT_ASKED;
    const { ledger } = first;
    const wrong = ledger.find(
      (entry) =>
        !entry.wasShort &&
        entry.before > 0 &&
        paidOf(entry) !== entry.bet &&
        paidOf(entry) !== entry.due,
    );
    if (wrong) return wrongPay(wrong, ledger);
    // A balance that is not printed may be off through a wrong bet, which is the next check's.
    const isSure =
      ledger.every(({ wasShort, before }) => !wasShort || before <= 0) ||
      ledger.slice(0, -1).every(({ isShown }) => isShown);
    const ending = isSure ? wrongEnding(first) : null;
    return ending ?? (first.isSound && first.isOver ? PASS : NOT_FOLLOWED);
  },
};

export const betCap: ScriptedCheck = {
  title: 'The bet is the chosen one, or all that is left',
  scripts: () => [
    session('2, 7, 7, 3, 12', { balance: 1.5 * BET }),
    session('2, 5 7, 4 4, 7, 11, 3, 12, 6 7', { balance: 2 * BET + 17 }),
  ],
  async judge({ sessions: [first] }, exam) {
    if (!asksStakes(first)) return NOT_ASKED;
    const whole = (await exam.try(WHOLE_BETS))?.sessions[0];
    const paysWell = paysLike(whole);
    // Where whole bets are paid wrongly, a balance that is not printed cannot be worked out.
    const isUnsure = whole?.ledger.some((entry) => !paysWell(entry)) ?? true;
    const lost = isUnsure ? first.ledger.findIndex(({ isShown }) => !isShown) : -1;
    const ledger = first.ledger
      .slice(0, lost < 0 ? undefined : lost + 1)
      .filter(({ before }) => before > 0);
    const misprinted = ledger.find(
      ({ bet, due, chosen }, at) =>
        bet !== due && bet !== Math.min(chosen, ledger[at - 1]?.reckoned ?? due),
    );
    if (misprinted) return wrongBet(misprinted, misprinted.bet, 'is');
    const mispaid = ledger.find(
      (entry) => entry.wasShort && paidOf(entry) !== entry.due && paysWell(entry),
    );
    if (mispaid) return wrongBet(mispaid, paidOf(mispaid), mispaid.won ? 'won is' : 'lost is');
    if (!ledger.some(({ wasShort }) => wasShort))
      return skip(
        lost >= 0
          ? 'The balance could not be followed.'
          : 'With less money than the chosen bet, it stops or asks for another.',
      );
    const isHidden = first.ledger.slice(0, -1).some(({ isShown }) => !isShown);
    const ending = isHidden && lost < 0 && ledger.every(paysWell) ? wrongEnding(first) : null;
    const rule = 'Each bet should be the chosen one, or all the money if that is less; then';
    return ending
      ? {
          ...ending,
          message: `${rule} ${ending.message.replace(/^./, (letter) => letter.toLowerCase())}`,
        }
      : PASS;
  },
};

/** Whether games that end like this one are paid rightly while the whole bet can be made. */
function paysLike(whole: Session | undefined): (entry: Entry) => boolean {
  const wrong =
    whole?.ledger.filter((entry) => !entry.wasShort && paidOf(entry) !== entry.bet) ?? [];
  const endsWell = whole !== undefined && !wrongEnding(whole);
  return ({ game, isShown }) =>
    (isShown || endsWell) && !wrong.some((entry) => entry.game.outcome === game.outcome);
}

function wrongPay(entry: Entry, ledger: readonly Entry[]): Failure {
  const { won, before, bet, after, game } = entry;
  const [at, expected] = [ledger.indexOf(entry), before + (won ? bet : -bet)];
  const rule =
    ledger[at - 1]?.isShown === false
      ? `Each game should move the balance by its bet, and so leave ${money(expected)} after game ${at + 1}`
      : `${won ? 'Winning' : 'Losing'} a bet of ${money(bet)} should take the balance from ${money(before)} to ${money(expected)}`;
  return fail(`${rule}, but it shows ${money(after)}.`, expected, after, { rolls: game.rolls });
}

function wrongBet({ before, chosen, due, game }: Entry, actual: number, verb: string): Failure {
  const message = `With ${money(before)} left and a chosen bet of ${money(chosen)}, the bet should be ${money(due)}, but the bet ${verb} ${money(actual)}.`;
  return fail(message, due, actual, { rolls: game.rolls });
}

function wrongEnding({ ledger, games, isOver, isSound, dealer, asked }: Session): Failure | null {
  const broke = ledger.find(({ after }) => after <= 0);
  // Only a wrong bet leads below $0, and that is one fault already.
  if (broke && broke.after < 0) return null;
  if (broke && broke.game.rolls < dealer.dealt.length) {
    return fail(
      `Play should end when the money is gone, after game ${ledger.indexOf(broke) + 1}, but it goes on.`,
      'the statistics',
      'another game',
      { rolls: broke.game.rolls + 1 },
    );
  }
  const left = ledger.at(-1)?.after ?? 0;
  // The player stops when the planned games are over, if the program offers to.
  const wasStopped =
    dealer.isSpent &&
    asked.some(({ topic, rolls }) => topic === 'aside' && rolls === dealer.dealt.length);
  if (!isOver || !isSound || left <= 0 || wasStopped) return null;
  return fail(
    `Play should go on until the balance is $0, but it ends after game ${games.length} with ${money(left)} left.`,
    0,
    left,
  );
}
