// Follows the money. Each game is held against the balance that the program itself had before it.
import { isWin } from '../../../core/rules.js';
import { has } from '../../../transcript/read/tokens.js';
import type { Played } from '../play/played.js';
import type { Game } from './games.js';
import { mentions, numbersOf, sentencesIn, shapeOf, statementsIn, tokenize } from './text.js';
import type { Wording } from './wording.js';

export interface Entry {
  readonly game: Game;
  readonly won: boolean;
  readonly before: number;
  readonly chosen: number;
  /** The right bet. */
  readonly due: number;
  /** The bet as printed, or else the right one. */
  readonly bet: number;
  /** The balance as printed, or else as `bet` leaves it. */
  readonly after: number;
  /** The balance as the bets alone leave it, which a program may hold but print wrongly. */
  readonly reckoned: number;
  readonly isShown: boolean;
  /** Whether the balance has been under the chosen bet by now. */
  readonly wasShort: boolean;
}

/** The amount in "Your balance went up by $46" or "Balance +46" is what was paid. */
const CHANGE = /\b(?:by|added|taken|deducted|subtracted|removed|gained)\b|[+-]\$?\d/i;

/** An entry for each game, up to the first that broke the rules. */
export function readLedger(
  played: Played,
  lead: string,
  games: readonly Game[],
  wording: Wording,
): Entry[] {
  const { balance, bet: planned } = played.visit;
  // Some programs take the bet off the balance while it is on the table.
  const holdsBet = balance - planned !== planned && mentions(lead, balance - planned);
  const entries: Entry[] = [];
  let [before, wasShort, announcement] = [balance, false, lead];
  for (const game of games) {
    if (!game.outcome) break;
    const rollsBefore = game.rolls - game.turns.length;
    const asked = played.asked.findLast(
      ({ topic, rolls }) => topic === 'bet' && rolls <= rollsBefore,
    );
    const chosen = asked?.inPlay ? Number(asked.answer) : planned;
    const due = Math.min(chosen, before);
    const bets = betsIn(announcement, wording);
    const bet = bets.includes(due) ? due : (bets.at(-1) ?? due);
    const won = isWin(game.outcome);
    const expected = before + (won ? bet : -bet);
    announcement = game.turns.at(-1)?.text ?? '';
    const forms = holdsBet ? [expected, expected - Math.min(chosen, expected)] : [expected];
    const shown = balanceIn(announcement, game, { before, bet, forms }, wording);
    const after = shown ?? expected;
    wasShort ||= before < chosen;
    entries.push({
      game,
      won,
      before,
      chosen,
      due,
      bet,
      after,
      reckoned: (entries.at(-1)?.reckoned ?? balance) + (won ? bet : -bet),
      isShown: shown !== undefined,
      wasShort,
    });
    before = after;
  }
  return entries;
}

export const paidOf = ({ won, before, after }: Entry) => (won ? after - before : before - after);

function betsIn(text: string, wording: Wording): number[] {
  return sentencesIn(text).flatMap((sentence) => {
    const slot = wording.bets.get(shapeOf(sentence));
    return slot === undefined ? [] : (numbersOf(sentence)[slot] ?? []);
  });
}

/** `forms` are the numbers that may stand for the right balance, which is the first. */
function balanceIn(
  text: string,
  { told }: Game,
  { before, bet, forms }: { before: number; bet: number; forms: number[] },
  wording: Wording,
): number | undefined {
  const sentences = sentencesIn(text).map((sentence) =>
    wording.play.has(shapeOf(sentence)) ? sentence : '',
  );
  const amounts = sentences.flatMap((sentence, at) => {
    const tokens = tokenize(sentence);
    if (has(tokens, 'max', 'aside', 'start')) return [];
    const isChange = has(tokens, 'win', 'lose') || CHANGE.test(sentence);
    return statementsIn([sentence], 'balance')
      .map(({ amount }) => amount)
      .filter((amount) => amount !== before || at >= (told?.at ?? 0))
      .filter((amount) => Math.abs(amount) !== bet || !isChange);
  });
  const isRight = (form: number) =>
    amounts.includes(form) ||
    ((amounts.length === 0 || (form !== bet && form > 12)) && mentions(sentences.join('\n'), form));
  return forms.some(isRight) ? forms[0] : amounts[0];
}
