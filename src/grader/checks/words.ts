// All the English that the experiments know. Words may order guesses, name a number, or withhold a
// pass. None of them is evidence of a fault.
import type { Statistic } from '../assignment.js';

const asks = (pattern: RegExp, unless: RegExp) => (line: string) =>
  pattern.test(line) && !unless.test(line);

export const asksForName = asks(/\b(user ?|nick)?name\b|call you/i, /\b(money|bet|much|many)\b/i);
export const asksForEnter = asks(
  /\b(press|hit|push|tap)\W+(the )?(enter|return|any|a key)|\benter\W{1,3}(to|rolls)\b/i,
  /\b(name|amount|bet|wager|number|type)\b/i,
);
export const asksToQuit = asks(/\b(quit|exit|stop|leave|cash out)\b[^?]*\?/i, /\b(play|again)\b/i);

/** Whether a line may be a question, and so may have an answer that was not found. */
export const mayAsk = (line: string) =>
  /[?:>]\W*$|\b(enter|type|press|input|choose)\b|[^ -~]/i.test(line);

/** Whether the text says in so many words that the player won, or lost. Null if it does not. */
export function saysWon(text: string): boolean | null {
  const says = (verbs: string) =>
    new RegExp(
      String.raw`(?<!\b(if|or|and|to|when) )\b(you|player) (${verbs})\b(?! (if|on|when|by))`,
      'i',
    ).test(text);
  const [won, lost] = [says('wins?|won'), says('loo?ses?|lost')];
  return won === lost ? null : won;
}

/** The console game's words for a 7 that comes before the point. */
export const saysSevenOut = (text: string) => /\b(crap|seven)[ -]out\b/i.test(text);

const LABELS: readonly (readonly [Statistic, RegExp])[] = [
  ['maxWinStreak', /^(?=.*(streak|in a row|consecutive)).*(win|won)/i],
  ['maxLossStreak', /^(?=.*(streak|in a row|consecutive)).*lo(o?s|st)/i],
  ['naturals', /natural/i],
  ['craps', /craps/i],
  ['maxRolls', /rolls|throws/i],
  ['maxBalance', /balance|money|bankroll|peak/i],
  ['gamesWon', /\b(won|wins?)\b/i],
  ['gamesLost', /\b(lost|loo?sses|loo?ses?)\b/i],
  ['gamesPlayed', /played|total games/i],
  ['maxBalanceGame', /\bgame\b/i],
];

/** What a figure's label calls it. The words before the number come first. */
export function statisticNamed(label: string): Statistic | undefined {
  const names = label.split('#').map((words) => LABELS.find(([, named]) => named.test(words)));
  return names.find(Boolean)?.[0];
}

/** Whether a label calls its figure the wins, the losses or the rate of all the games. */
export const namesTally = asks(
  /\b(wins?|won|winning|lost|loo?s(s|ses|es?|ing))\b/i,
  /roll|throw|first|come|point|natural|craps|seven|streak|row|average|mean|expect|theor|exact|should|length|ratio|odds|\$/i,
);

/** Whether a label calls its figure a part of the games. */
export const namesPart = (label: string) =>
  /roll|throw|first|come|point|natural|craps|seven/i.test(label);
