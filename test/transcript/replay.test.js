import { expect, test } from 'vitest';
import { readTranscript } from '../../src/transcript/read/reader.js';

test.each([
  ['Play again? (y/n) y', true],
  ['Replay (y/n) yes', true],
  ['Play again (y/n)? y', true],
  ['Play again? (y)es or (n)o: y', true],
  ['Play again? (y/n) n', false],
])('the answer is read in %s', (line, playsAgain) => {
  const types = [];
  readTranscript(`Rolled a 7\nYou win!\n${line}\n`, ({ type }) => types.push(type));
  expect(types.includes('playAgain')).toBe(playsAgain);
});
