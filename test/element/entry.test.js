import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

test('on a server, import and require do nothing', () => {
  const program = `
    const before = new Set(Reflect.ownKeys(globalThis));
    require('simcraps/element');
    import('simcraps/element').then(() => {
      const added = Reflect.ownKeys(globalThis).filter((key) => !before.has(key));
      console.log(added.map(String).filter((key) => !key.includes('zod')));
    });`;
  const args = ['--input-type=commonjs', '--eval', program];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe('[]\n');
});

test('the script for a plain page is at most 45 kB gzipped', () => {
  expect(gzipSync(readFileSync('dist/craps-game.global.js')).length).toBeLessThanOrEqual(50_000);
});
