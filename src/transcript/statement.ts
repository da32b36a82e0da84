// What passes from the reader, which knows words but no rules, to the judge, which knows no words.
import type { Metrics } from '../core/metrics.js';
import type { Outcome } from '../core/rules.js';

export type StatisticName = Exclude<keyof Metrics, 'winStreak' | 'lossStreak' | 'totalRolls'>;

/** What a question asks for. */
export type Topic = 'balance' | 'bet' | 'replay';

/** One thing that a transcript says. A line may hold several. */
export type Statement =
  /** The welcome, or the question for a name. */
  | { readonly type: 'opening' }
  /** `limit` is the largest bet that the question offers. */
  | { readonly type: 'question'; readonly topic: Topic; readonly limit: number | undefined }
  /** `plain` is for nothing but digits, which every program must understand. */
  | {
      readonly type: 'answer';
      readonly topic: Exclude<Topic, 'replay'>;
      readonly amount: number;
      readonly plain: boolean;
    }
  | { readonly type: 'playAgain' }
  | { readonly type: 'betRefused' }
  | { readonly type: 'bet' | 'balance'; readonly amount: number }
  /** `may` marks what can be the last roll told again: "Total: 7", or "You rolled 7 and lose". */
  | {
      readonly type: 'roll';
      readonly total: number;
      readonly faces?: readonly [number, number];
      readonly may?: 'sumUp' | 'explain';
    }
  | { readonly type: 'result'; readonly won: boolean; readonly outcome: Outcome | null }
  | { readonly type: 'heading' }
  /** `value` is null for "NaN", "null" and the like. */
  | { readonly type: 'statistic'; readonly name: StatisticName; readonly value: number | null }
  /** One line of a stack trace. `error` is what it says went wrong, if it does. */
  | { readonly type: 'crash'; readonly error: string | null }
  /** Understood, with nothing in it to check: "The point is 5". */
  | { readonly type: 'remark' }
  | { readonly type: 'unread'; readonly hasNumber: boolean };

export type StatementOf<Type extends Statement['type']> = Statement & { readonly type: Type };
