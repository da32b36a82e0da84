// Answers the questions for the name, the money and the bet.
import { linesIn, statementsIn } from '../read/text.js';
import { NAME } from '../script.js';
import { askedAbout, SETTINGS, type Played, type Wait } from './played.js';
import type { Prompt, Setting } from './prompt.js';

/** The one-game exercise says nothing of money, so a program may have any limits. */
const OTHER_BETS = ['5', '10', '1', '100'];

/** What a vague question must be about: the answer just refused, or the next in the usual order. */
export function settingMeant(
  { kind }: Prompt,
  isRefusal: boolean,
  { session, habits, steps }: Wait,
): Setting | null {
  const { asked, hasPlayed, visit } = session;
  const last = asked.at(-1);
  const open = SETTINGS.find((setting) => setting === last?.topic);
  const wasBad = open === 'bet' && visit.badBets?.includes(Number(last?.answer)) === true;
  const isFresh = !steps.slice(last?.step).some(({ type }) => type === 'draw');
  const mayRefuse = open !== 'name' || (kind === 'unknown' && last?.answer !== NAME);
  if (open && isFresh && hasPlayed === last?.inPlay && mayRefuse && (wasBad || isRefusal))
    return open;
  if (last?.topic === 'replay') return kind === 'amount' ? 'balance' : 'name';
  if (hasPlayed) return kind === 'amount' ? 'bet' : null;
  if (kind === 'unknown' && habits.assignment === 'one-game') return null;
  const due =
    kind === 'amount' || askedAbout(session, 'balance').length > 0 ? SETTINGS.slice(1) : SETTINGS;
  return (
    due.find((setting) => askedAbout(session, setting).length === 0) ??
    (kind === 'amount' ? 'bet' : null)
  );
}

/**
 * "Enter your betting budget" and "Enter the bet to start with" speak of both stakes. Where two
 * questions were taken for one stake and none for the other, they ask in the usual order.
 */
export function stakesMistaken({ asked }: Played): [shape: string, Setting][] {
  const [first, ...later] = asked.filter(
    ({ topic, inPlay }) => !inPlay && (topic === 'balance' || topic === 'bet'),
  );
  const second = later[0]?.prompt;
  if (!first || !second || later.some(({ topic }) => topic !== first.topic)) return [];
  if (second.refuses || second.shape === '' || second.shape === first.prompt.shape) return [];
  return [
    [first.prompt.shape, 'balance'],
    [second.shape, 'bet'],
  ];
}

/** `text` is what was printed since the last answer. Null gives up. */
export function answerFor(
  setting: Setting,
  text: string,
  { session, habits, steps, repeats }: Wait,
): string | null {
  const { visit, hasPlayed } = session;
  if (setting === 'bet' && habits.assignment === 'one-game' && !habits.hasOwnDice) {
    const lastDraw = steps.findLastIndex(({ type }) => type === 'draw');
    const refused = askedAbout(session, 'bet').filter(({ step }) => step > lastDraw).length;
    if (refused > 0) return OTHER_BETS[refused - 1] ?? null;
  }
  if (hasPlayed && repeats > 2) return null;
  const times = hasPlayed ? 0 : askedAbout(session, setting).length;
  if (setting === 'name') return [visit.name, NAME][times] ?? null;
  if (setting === 'balance')
    return times <= askedAbout(session, 'bet').length + 1 ? String(visit.balance) : null;
  if (!hasPlayed) return [...(visit.badBets ?? []), visit.bet].map(String)[times] ?? null;
  const balance = statementsIn(linesIn(text), 'balance').at(-1)?.amount ?? Infinity;
  const wasRefused = session.asked.at(-1)?.topic === 'bet' && !/\d[^]*\n[^]*\d/.test(text);
  return String(Math.max(1, Math.min(visit.bet, wasRefused && balance >= visit.bet ? 1 : balance)));
}
