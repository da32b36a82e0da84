// The prompts are the assignment's, to the letter.
import type { Config } from '../../core/config.js';
import { MAX_AMOUNT } from '../../core/money.js';
import { isWhole } from '../../core/roll.js';
import { parseAmount } from '../../text/amount.js';
import { printable } from '../../text/printable.js';
import { configFromFlags, type SessionFlags } from '../flags.js';
import { UsageError } from '../status.js';
import { writeLines } from '../terminal.js';
import type { Answers } from './answers.js';

const WELCOME = 'Welcome to SimCraps!';
/** The first question for an amount, and the one after a bad answer. */
const PROMPTS = {
  balance: (between: string): [string, string] => [
    'Enter the amount of money you will bring to the table: ',
    `Invalid amount! Please enter a whole number of dollars ${between}: `,
  ],
  bet: (between: string): [string, string] => [
    `Enter the bet amount ${between}: `,
    `Invalid bet! Please enter a bet ${between}: `,
  ],
};

type Range = readonly [min: number, max: number];

/** The balances that the other flags leave open. */
export function balanceRange({ bet = 1, floor = 0, target }: SessionFlags): Range {
  const min = Math.max(bet, floor + 1);
  const max = target === undefined ? MAX_AMOUNT : target - 1;
  if (min <= max) return [min, max];
  const flag = min === bet ? `--bet ${bet}` : `--floor ${floor}`;
  const ceiling = target === undefined ? `the limit of ${MAX_AMOUNT}` : `--target ${target}`;
  throw new UsageError(`no balance fits both ${flag} and ${ceiling}`);
}

/** Asks for whatever the flags do not give. */
export async function askConfig(
  answers: Answers,
  flags: SessionFlags & { readonly name?: string },
): Promise<Config> {
  if (flags.name !== undefined) await writeLines([WELCOME]);
  const name =
    flags.name ?? (await answer(answers, `${WELCOME} Enter your user name: `, 'name')).trim();
  await writeLines([`Hello ${printable(name)}!`]);
  const balance = flags.balance ?? (await askAmount(answers, 'balance', balanceRange(flags)));
  const bet = flags.bet ?? (await askAmount(answers, 'bet', [1, balance]));
  return { ...configFromFlags({ ...flags, balance, bet }), name };
}

export async function askReplay(answers: Answers): Promise<boolean> {
  for (;;) {
    const reply = ((await answers.ask("Replay? Enter 'y' or 'n': ")) ?? 'n').trim().toLowerCase();
    if (reply === 'y' || reply === 'n') return reply === 'y';
  }
}

async function askAmount(answers: Answers, flag: keyof typeof PROMPTS, range: Range) {
  const [first, again] = PROMPTS[flag](`between $${range[0]} and $${range[1]}`);
  for (let prompt = first; ; prompt = again) {
    const amount = parseAmount(await answer(answers, prompt, flag));
    if (isWhole(amount, ...range)) return amount;
  }
}

async function answer(answers: Answers, prompt: string, flag: string): Promise<string> {
  const reply = await answers.ask(prompt);
  if (reply !== null) return reply;
  throw new UsageError(`the input ended before the ${flag} was given: type it, or pass --${flag}`);
}
