// Reads what a program is waiting for, from the last things that it printed.
import { topicOf } from '../../../transcript/read/questions.js';
import { looksLikeStatistic } from '../../../transcript/read/statistics.js';
import { has } from '../../../transcript/read/tokens.js';
import { linesIn, shapeOf, statementsIn, tokenize } from '../read/text.js';

export type Setting = 'name' | 'balance' | 'bet';

/** A yes or no, or a menu, with what to type to go on playing and what to stop. */
export interface Choice {
  readonly kind: 'choice';
  readonly go: string;
  readonly stop: string;
  /** Whether "y" and "n" should mean just that. */
  readonly isYesOrNo: boolean;
}

type Request =
  | Choice
  | { readonly kind: Setting | 'amount' | 'unknown' }
  /** It has one answer, whatever the session. */
  | { readonly kind: 'aside'; readonly answer: string };

export type Prompt = Request & {
  /** The last line that was printed. */
  readonly line: string;
  readonly shape: string;
  /** Whether it has words that turn down an answer. */
  readonly refuses: boolean;
};

const LINES_BACK = 3;
const YES_OR_NO =
  /\b(?:y|yes)\b.{0,30}\b(?:n|no)\b|\b(?:n|no)\b\W{1,3}(?:or\W{1,3})?(?:y|yes)\b|\(y\)es|\[y\]es|['"(]y(?:es)?['")]|\b[sjo]\/n\b/i;
const TRUE_OR_FALSE = /\btrue\b.{0,30}\bfalse\b/i;
const QUESTION =
  /^\W*(?:\w+, )?(?:do|would|are|shall|should|will|want|wanna|ready|continue|keep|is)\b(?! you please).*\?/i;
const PAUSE =
  /\b(?:press|hit|push|tap)\W+(?:the\W+)?(?:enter|return|any|a key)|\benter\W{1,3}to\b/i;
const KEY_TO_ROLL =
  /\b(?:press|type|enter|hit)\W+(?!name|bet|money|cash)(\w{1,5})\W+(?:and \w+ \w+ )?to (?:roll|throw|start|continue|begin)/i;
const DETOUR =
  /\b(?:rules|instructions?|help|tutorial|how to|log|file|save|change|odds|side bet|different|seed)\b/i;
const GO = /\b(?:play|start|new|roll|begin|yes|continue|again|replay|run|auto\w*|simulat\w+)\b/i;
const STOP = /\b(?:quit|exit|no|stop|leave|end|cash out|walk away)\b/i;
const OPTION =
  /(?:^|[\s,([])['"]?(\d|[a-z])['"]?(?:[).:\]]|\s*[-=]|\s(?:to|for))\s*([a-z][a-z -]*?)(?=\s+(?:or\s+)?\S(?:[).:]|\s(?:to|for)\b)|[^a-z -]|$)/gi;

export function readPrompt(text: string): Prompt {
  const lines = linesIn(text);
  const last = lines.at(-1) ?? '';
  const refuses = lines.slice(-2).some((line) => has(tokenize(line), 'invalid'));
  return { ...requestIn(lines), line: last, shape: shapeOf(last), refuses };
}

function requestIn(lines: readonly string[]): Request {
  // A question that took a left-over line may stand before the real one, so go from the end.
  for (const [back, line] of lines.slice(-LINES_BACK).reverse().entries()) {
    if (back > 0 && isReport(line)) break;
    for (const clause of line.split(/(?<=[:?!>]|\D\.)\s+(?=\p{Lu})/u).reverse()) {
      const request = requestOf(clause, line, lines);
      if (request) return request;
    }
    const menu = back === 0 ? menuIn(lines) : null;
    if (menu) return menu;
  }
  return { kind: 'unknown' };
}

/** "Ada bets $46" and "Maximum balance: 92" ask nothing, whatever unknown question follows. */
function isReport(line: string): boolean {
  const tokens = tokenize(line);
  if (!has(tokens, 'number') || has(tokens, 'ask', 'invalid', '?') || PAUSE.test(line))
    return false;
  const amounts = [...statementsIn([line], 'bet'), ...statementsIn([line], 'balance')];
  return amounts.length > 0 || looksLikeStatistic(tokens);
}

function requestOf(clause: string, line: string, lines: readonly string[]): Request | null {
  const tokens = tokenize(clause);
  const topic = topicOf(tokens);
  const isRetry =
    /\b(?:try|enter|type|input|choose)\b[^.?!]{0,20}\bagain\b/i.test(clause) &&
    !/play/i.test(clause);
  if (YES_OR_NO.test(clause) || TRUE_OR_FALSE.test(clause))
    return yesOrNo(lines.slice(/[a-z]{5}/i.test(line) ? -1 : -2).join(' '));
  if (PAUSE.test(clause) && !/\bname\b|\b(?:default|amount)\b/i.test(line))
    return { kind: 'aside', answer: '' };
  const key = KEY_TO_ROLL.exec(clause)?.[1];
  if (key) return menuIn([line]) ?? { kind: 'aside', answer: key };
  if (/\b(?:user ?|nick)?name\b|\bwho\b|call you/i.test(clause)) return { kind: 'name' };
  if (/\bhow many (?:games|rounds|times)/i.test(clause)) return { kind: 'aside', answer: '1000' };
  if (/\bhow many players|number of players/i.test(clause)) return { kind: 'aside', answer: '1' };
  if (/\bage\b|how old/i.test(clause)) return { kind: 'aside', answer: '30' };
  const isAmount = /\bhow (?:much|many)|\bamount\b|\bbet (?:between|from) \W?\d/i.test(clause);
  if (
    !isAmount &&
    ((topic === 'replay' && !isRetry && !has(tokens, 'balance')) || QUESTION.test(clause))
  ) {
    return menuIn(lines) ?? yesOrNo(line);
  }
  const isOption = /^\W?\w[).\]]\s/.test(line) || /\b(?:choice|option|select\w*)\b/i.test(clause);
  if (isOption && menuIn(lines)) return null;
  if (topic === 'bet' || (has(tokens, 'bet') && !has(tokens, 'bring'))) {
    return {
      kind: /\bstart(?:ing)? (?:balance|bankroll|money|with)|\b(?:bet|gamble) with\b/i.test(clause)
        ? 'balance'
        : 'bet',
    };
  }
  if (has(tokens, 'bring', 'start') && (topic === 'balance' || isAmount))
    return { kind: 'balance' };
  return topic === 'balance' || isAmount ? { kind: 'amount' } : null;
}

function yesOrNo(question: string): Request {
  const [yes, no] = keysIn(question);
  const asked = question.split(/(?<=[.!])\s+/).findLast((part) => part.includes('?')) ?? question;
  const isReplay = /again|replay|\b(?:another|new|different) (?:game|simulation)/i.test(asked);
  if (DETOUR.test(asked) && !isReplay) {
    return { kind: 'aside', answer: /\bknow\b|familiar|skip/i.test(asked) ? yes : no };
  }
  if (/\bsure\b|\bconfirm|\bcorrect\b|statistics|stats/i.test(asked) && !isReplay)
    return { kind: 'aside', answer: yes };
  const isToStop =
    /\b(?:quit|exit|stop|leave|cash out|walk away)\b[^?]*\?/i.test(asked) && !GO.test(asked);
  return isToStop
    ? { kind: 'choice', go: no, stop: yes, isYesOrNo: false }
    : { kind: 'choice', go: yes, stop: no, isYesOrNo: yes.startsWith('y') };
}

/** What to type for a yes and for a no. */
function keysIn(question: string): readonly [string, string] {
  if (TRUE_OR_FALSE.test(question)) return ['true', 'false'];
  // As in "1 for yes" or "1) Yes", and then as in "Yes = 1" or "Yes (1)".
  for (const spell of [
    (word: string) => String.raw`(?<![\w$])(\d)\W{1,4}(?:(?:for|if|is) \W?)?${word}\b`,
    (word: string) => String.raw`\b${word}\W{1,4}(?:(?:press|type|enter) \W?)?(\d)\b`,
  ]) {
    const [yes, no] = ['yes', 'no'].map((word) => new RegExp(spell(word), 'i').exec(question)?.[1]);
    if (yes && no) return [yes, no];
  }
  const [, only] = /\b(\d)\W{1,2}(?:for|if) \W?yes\b/i.exec(question) ?? [];
  if (only) return [only, only === '0' ? '1' : '0'];
  const [, quit] = /(?<![\w$])(-?\d+)\W{1,3}to (?:quit|exit|stop|end)\b/i.exec(question) ?? [];
  if (quit && !YES_OR_NO.test(question)) return [quit === '1' ? '0' : '1', quit];
  if (/\byes\b/i.test(question) && !/\by\b/i.test(question)) return ['yes', 'no'];
  return [/\b([sjo])\/n\b/i.exec(question)?.[1]?.toLowerCase() ?? 'y', 'n'];
}

function menuIn(lines: readonly string[]): Choice | null {
  const options = lines
    .slice(-8)
    .flatMap((line) =>
      [...line.replace(/[([](\p{L})[)\]](?=\p{L})/gu, '$1) $1').matchAll(OPTION)].map(
        ([, key = '', words = '']) => ({ key, words }),
      ),
    );
  const go = options.find(
    ({ words }) => GO.test(words) && !DETOUR.test(words) && !STOP.test(words),
  );
  const stop = options.findLast(({ words }) => STOP.test(words));
  if (!go || (!stop && options.length < 2)) return null;
  return { kind: 'choice', go: go.key, stop: stop?.key ?? go.key, isYesOrNo: false };
}
