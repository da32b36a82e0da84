import { expect } from 'vitest';
import { ciphered } from './checks/cipher.js';
import { recorded } from './checks/recorded.js';
import { check, messages } from './checks/verdicts.js';
import { open } from './run/support.js';

/** The faults that no wording can hide. */
export const OF_PLAY = ['dice', 'comeOut', 'point', 'tally', 'betRange', 'balance', 'betCap'];

export const build = async (path) => recorded((await open(path)).program);

/** In a cipher, no pass becomes a fault, and the faults of dice, rules and money are still found. */
export async function expectInCipher(program, options, fails, open = []) {
  const found = messages(await check(ciphered(program), options), 'fail');
  const unexpected = Object.entries(found).filter(([id]) => ![...fails, ...open].includes(id));
  expect(unexpected).toEqual([]);
  expect(fails.filter((id) => OF_PLAY.includes(id) && !found[id])).toEqual([]);
}
