import type { Fault } from '../cases/fault.js';
import { isObject } from '../core/errors.js';
import type { Roll } from '../core/roll.js';
import { fields, parse } from '../core/schema.js';
import { isWon, outcomeOf, type GameRolls } from '../cases/games.js';
import { copyRolls } from '../cases/session.js';
import { attempt, noResult, wrongRollCount, type Attempt } from './attempt.js';
import { checkFunction, optionFields, type VerifyOptions } from './options.js';
import { casesToTry, randomGame } from '../cases/random.js';
import { shrink } from '../cases/shrink.js';
import { gameShrinker } from '../cases/shrinkers.js';
import { smallGames } from '../cases/small.js';
import { failed, plain, wrongFields, type Verdict } from './verdict.js';
import { listRolls, NEXT_ROLL_RULE, ROLL_RULES, ruleToGoOn } from './wording.js';

/** Whether a game was won, alone or with the number of its rolls. */
export type OwnGameResult =
  boolean | { readonly won: boolean; readonly rollCount?: number | undefined };

/** Somebody's own game. It calls `nextRoll` for each roll, which throws once the game is over. */
export type OwnGame = (nextRoll: () => Roll) => OwnGameResult | PromiseLike<OwnGameResult>;

interface Answer {
  readonly won: unknown;
  readonly rollCount?: unknown;
}

const COUNT_RULE = 'Every roll counts, the first and last too.';
const optionsSchema = fields(optionFields);

/**
 * Tries somebody's game on every short game and many random ones. It must take exactly the game's
 * rolls, and tell who won.
 * @throws `CrapsError` `INVALID_ARGUMENT`, as a rejection.
 */
export async function verifyGame(
  play: OwnGame,
  options: VerifyOptions = {},
): Promise<Verdict<{ readonly rolls: readonly Roll[] }>> {
  checkFunction('play', play);
  const { seed, runs, timeoutMs } = parse(optionsSchema, options, 'INVALID_ARGUMENT', 'options');
  const checked = new Set(['won']);

  async function judge(game: GameRolls): Promise<Fault | null> {
    const tried = await attempt(game, timeoutMs, play, readAnswer);
    if (tried.ending.type === 'returned' && 'rollCount' in tried.ending.value) {
      checked.add('rollCount');
    }
    return faultIn(tried, game, checked.has('rollCount'));
  }

  for (const input of casesToTry(smallGames(), randomGame, { seed, runs })) {
    const fault = await judge(input);
    if (!fault) continue;
    const least = await shrink({ input, fault }, gameShrinker, judge);
    const opening = `With the rolls ${listRolls(least.input)}:`;
    return failed({ rolls: copyRolls(least.input) }, least.fault, [opening, ...least.fault.lesson]);
  }
  return { ok: true, checked: [...checked], runs, seed };
}

function readAnswer(result: unknown): Answer {
  if (!isObject(result) || !('won' in result)) return { won: plain(result) };
  const won = plain(result.won);
  return result.rollCount === undefined ? { won } : { won, rollCount: plain(result.rollCount) };
}

function faultIn(
  { asked, ending }: Attempt<Answer>,
  game: GameRolls,
  countsRolls: boolean,
): Fault | null {
  const rule = ROLL_RULES[outcomeOf(game)];
  const overrun = `${rule} ${NEXT_ROLL_RULE}`;
  if (ending.type !== 'returned') return noResult(ending, asked, game, overrun);
  if (asked < game.length) return wrongRollCount(asked, game, ruleToGoOn([game], asked));
  if (asked > game.length) return wrongRollCount(asked, game, overrun);
  const { won, rollCount } = ending.value;
  const right = { won: isWon(game), rollCount: game.length };
  if (won !== right.won) {
    const why = typeof won === 'boolean' ? rule : 'Return true or false, or { won, rollCount }.';
    return wrongFields(['won'], right, { won }, () => why);
  }
  if (!countsRolls || rollCount === game.length) return null;
  return wrongFields(['rollCount'], right, { rollCount }, () => COUNT_RULE);
}
