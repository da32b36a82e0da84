import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { shellQuote } from '../../src/cli/shell-quote.js';

test.each(['', 'a b', '~', '*', "é'!\\", '\u001b[2J\n\t1', "\u202e'€😀"])(
  'the seed %j is one printable word for the shell',
  (seed) => {
    expect(shellQuote(seed)).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(String(execFileSync('bash', ['-c', `printf '<%s>' ${shellQuote(seed)}`]))).toBe(
      `<${seed}>`,
    );
  },
);
